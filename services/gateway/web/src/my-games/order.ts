import type { Match } from "../api/generated";
import { isOutOf } from "../match/kinds";

type Running = Pick<Match, "turn" | "sides" | "clock">;

export const isTurnOf = (match: Running, playerId: string | null) =>
  playerId !== null &&
  match.turn !== null &&
  !isOutOf(match, playerId) &&
  Boolean(match.sides[match.turn]?.player_ids.includes(playerId));

const deadlineOf = (match: Running) => match.clock?.deadline_ms ?? Number.MAX_SAFE_INTEGER;

/** The player's own moves first, and within each half the earliest deadline. */
export function byUrgency<M extends Running>(matches: readonly M[], playerId: string | null): M[] {
  const waits = (match: M) => (isTurnOf(match, playerId) ? 0 : 1);
  return matches.toSorted((a, b) => waits(a) - waits(b) || deadlineOf(a) - deadlineOf(b));
}
