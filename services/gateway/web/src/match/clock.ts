import type { Clock, Match } from "../api/generated";
import { HOUR, stopwatch } from "../lib/format";

export const LOW_TIME_MS = 20_000;

/** Below this, `as_of_ms` lying ahead is only our estimate of the league's time being off. */
const HELD_FROM_MS = 1500;

export function remainingMs(clock: Clock, side: number, nowMs: number): number {
  const spent = clock.running_side === side ? Math.max(0, nowMs - clock.as_of_ms) : 0;
  return Math.max(0, (clock.remaining_ms[side] ?? 0) - spent);
}

/** Whether the clock waits for its player after an outage. */
export const isHeld = (clock: Clock, nowMs: number) =>
  clock.running_side !== null && clock.as_of_ms - nowMs > HELD_FROM_MS;

/** When the first move is due, while one is awaited. */
export const firstMoveDeadline = (clock: Clock | null) => (clock?.running_side === null ? clock.deadline_ms : null);

/** In correspondence every move has the full time, and the first move's runs like any other. */
export function timeForMove(match: Pick<Match, "clock" | "turn" | "initial_ms">, side: number, nowMs: number): number {
  const deadline = match.turn === side ? match.clock?.deadline_ms : null;
  return deadline ? Math.min(match.initial_ms, Math.max(0, deadline - nowMs)) : match.initial_ms;
}

/** Such as "23h 59m". Seconds matter only in the last hour. */
export function hoursLeft(ms: number): string {
  if (ms < HOUR) return stopwatch(ms);
  const minutes = Math.floor((ms % HOUR) / 60_000);
  return `${Math.floor(ms / HOUR)}h${minutes > 0 ? ` ${minutes}m` : ""}`;
}

/** A side's time once `ply` moves had been played. */
export function clockAfter(
  match: Pick<Match, "move_clocks_ms" | "move_sides" | "initial_ms">,
  side: number,
  ply: number,
): number {
  return (
    match.move_clocks_ms.findLast((_, index) => index < ply && match.move_sides[index] === side) ?? match.initial_ms
  );
}

export function clockDigits(ms: number): { whole: string; tenths: string } {
  return { whole: stopwatch(ms), tenths: ms < LOW_TIME_MS ? `.${Math.floor(ms / 100) % 10}` : "" };
}
