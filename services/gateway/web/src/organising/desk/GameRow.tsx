import { useState } from "preact/hooks";
import { useAction } from "../../api/useAction";
import { findGame } from "../../app/league";
import { winnerFirst } from "../../rooms/scores";
import { SeedName, seedName } from "../../tournaments/EntryName";
import { gameHref, unfinishedState } from "../../tournaments/pairing";
import { Refusal } from "../../ui/states";
import { Countdown } from "../../ui/time";
import { type Desking, enterResult } from "./desking";
import { ExtendDialog } from "./ExtendDialog";
import { needsRace, ResultDialog } from "./ResultDialog";
import { DRAW, isHeat, isOpen, type Result, type Slot, scoresOf, slotName, win } from "./results";

export function GameRow({ slot, ...desking }: Desking & { slot: Slot }) {
  const { tournament, seeds, desk } = desking;
  const { pairing, game } = slot;
  const [dialog, setDialog] = useState<"result" | "extend" | null>(null);
  const { busy, problem, run } = useAction();
  const close = () => setDialog(null);
  const open = isOpen(slot);
  const href = gameHref(game);
  const deadline = desk.deadlines.find((each) => each.pairing_id === pairing.id && each.number === game.number);
  const waits = desk.items.some((item) => item.pairing?.id === pairing.id && item.number === game.number);
  const hasDeadline = game.status === "waiting" ? Boolean(game.start_ms) : !tournament.plan.directed;
  // Where the league gets results by itself, one from the desk overrules the players, and is not given in passing.
  const quick = open && tournament.plan.directed && !isHeat(slot);
  const button = (label: string, text: string, result: Result) => (
    <button
      key={text}
      type="button"
      class="button small"
      aria-label={label}
      onClick={() => busy || run(() => enterResult(desking, slot, result))}
    >
      {text}
    </button>
  );
  function wins(side: number) {
    const name = seedName(seeds, game.seeds[side]);
    const scores = scoresOf(tournament.plan, side);
    if (scores.length === 0) return button(`Won: ${name}`, "Won", win(side));
    return scores.map((score) => button(`${winnerFirst(score)}: ${name}`, winnerFirst(score), win(side, score)));
  }
  return (
    <li class="desk-game" aria-label={slotName(slot)}>
      <div>
        <strong>{href ? <a href={href}>{slotName(slot)}</a> : slotName(slot)}</strong>
        <p class="fine">
          {open && deadline && !tournament.paused ? (
            <>
              <Countdown to={deadline.deadline_ms} /> left
              {deadline.awaited_seeds.length > 0 &&
                ` for ${deadline.awaited_seeds.map((seed) => seedName(seeds, seed)).join(" and ")}`}
            </>
          ) : waits ? (
            "Waits for a ruling"
          ) : (
            (unfinishedState(game) ?? sourceOf(slot))
          )}
        </p>
      </div>
      <div class="desk-sides">
        {game.seeds.map((seed, side) => (
          <div key={side} class={game.places[side] === 1 ? "won" : undefined}>
            <SeedName seeds={seeds} seed={seed} />
            <span class="row">
              {quick && <span class="fine">{findGame(tournament.plan.game)?.side_names[side]}</span>}
              {quick ? wins(side) : markOf(slot, side)}
            </span>
          </div>
        ))}
      </div>
      <div class="row end">
        {quick && findGame(tournament.plan.game) && !needsRace(tournament.plan, slot) && button("Draw", "Draw", DRAW)}
        {open && hasDeadline && (
          <button type="button" class="button small" onClick={() => setDialog("extend")}>
            {game.status === "waiting" ? "Postpone" : "Extend"}
          </button>
        )}
        {game.status !== "called-off" && !tournament.places_locked && (
          <button type="button" class="button small" onClick={() => setDialog("result")}>
            {quick ? "Other…" : open ? "Enter result" : "Correct"}
          </button>
        )}
      </div>
      {open && <Refusal problem={problem} />}
      {dialog === "result" && <ResultDialog slot={slot} onClose={close} {...desking} />}
      {dialog === "extend" && <ExtendDialog slot={slot} onClose={close} {...desking} />}
    </li>
  );
}

function sourceOf({ game }: Slot): string {
  return game.voided ? "Voided elsewhere" : game.entered_by ? "Entered at the desk" : "Played";
}

function markOf(slot: Slot, side: number): string {
  const { status, seeds, places, absent, score } = slot.game;
  if (status !== "finished") return "";
  if (absent.includes(seeds[side] ?? 0)) return "No-show";
  if (isHeat(slot)) return `Place ${places[side]}`;
  if (score.length > 0) return String(score[side]);
  return places[side] !== 1 ? "Lost" : places[1 - side] === 1 ? "Drew" : "Won";
}
