import { useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "../api/generated";
import type { GameModule } from "../games/game";
import { playSound } from "../lib/sound";
import { verdictFor } from "./outcome";

export function useMatchSounds(match: Match, seat: number | null, game: GameModule, shown: readonly string[]): void {
  const playing = match.status === "playing";
  const offered = seat !== null && match.draw_offer !== null && match.draw_offer !== seat;
  const last = useRef<{ ply: number; stored: number; playing: boolean; offered: boolean } | null>(null);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { ply: shown.length, stored: match.moves.length, playing, offered };
    if (!before) {
      if (playing && seat !== null && shown.length <= seat) playSound("start");
      return;
    }
    if (shown.length === before.ply + 1) playSound(game.soundOf(shown));
    if (playing && match.moves.length < before.stored) playSound("notice");
    if (offered && !before.offered) playSound("notice");
    if (before.playing && !playing) {
      const verdict = seat === null ? null : verdictFor(match, seat);
      playSound(verdict === "won" ? "win" : verdict === "lost" ? "loss" : "end");
    }
  });
}
