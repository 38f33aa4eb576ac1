import { useState } from "preact/hooks";
import { useKeys } from "../lib/useKeys";

export interface Replay {
  /** How many moves the board shows. */
  ply: number;
  atEnd: boolean;
  goTo(ply: number): void;
}

/** Looking back through a game. A new move brings a player back to the present; a spectator stays where they are. */
export function useReplay(length: number, followsMoves: boolean): Replay {
  const [chosen, setChosen] = useState<{ ply: number; of: number } | null>(null);
  const overtaken = followsMoves && chosen !== null && chosen.of !== length;
  // Forgotten, or a take-back that restores the length would return to it.
  if (overtaken) setChosen(null);
  const ply = chosen && !overtaken ? Math.min(chosen.ply, length) : length;
  const goTo = (target: number) => setChosen(target >= length ? null : { ply: Math.max(0, target), of: length });
  useKeys({
    ArrowLeft: () => goTo(ply - 1),
    ArrowRight: () => goTo(ply + 1),
    ArrowUp: () => goTo(0),
    ArrowDown: () => goTo(length),
    Home: () => goTo(0),
    End: () => goTo(length),
  });
  return { ply, atEnd: ply === length, goTo };
}
