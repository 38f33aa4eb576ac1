// The results that a director can give a game.
import type { EnterResultRequest, PairingGame, TournamentPairing, TournamentPlan } from "../../api/generated";
import { winningScores } from "../../rooms/scores";

export type Result = Required<Pick<EnterResultRequest, "places" | "absent" | "score">> & { race?: number[] };

/** One game, and the pairing that it belongs to. */
export interface Slot {
  pairing: TournamentPairing;
  game: PairingGame;
}

export const slotKey = ({ pairing, game }: Slot) => `${pairing.id} ${game.number} ${game.seeds}`;

export const slotName = ({ pairing, game }: Slot) =>
  pairing.games.length > 1 ? `${pairing.name}, game ${game.number}` : pairing.name;

const isLower = ({ stage }: TournamentPairing) => Number(stage === "lower");

/** As the public page shows them: group by group, the upper bracket before the lower, and each round from the top. */
export const inReadingOrder = ({ pairing: a }: Slot, { pairing: b }: Slot) =>
  a.phase - b.phase || a.group - b.group || isLower(a) - isLower(b) || a.round - b.round || a.row - b.row;

export const isOpen = ({ game }: Slot) => game.status === "waiting" || game.status === "playing";

/** Its result is a place for each entry, even if only two are in it. */
export const isHeat = ({ pairing, game }: Slot) => ["heat", "lobby"].includes(pairing.stage) || game.seeds.length > 2;

export const win = (side: number, score: number[] = []): Result => ({
  places: side === 0 ? [1, 2] : [2, 1],
  absent: [],
  score,
});

export const DRAW: Result = { places: [1, 1], absent: [], score: [] };

export function noShow(seeds: number[], absent: number[]): Result {
  const places = absent.length === seeds.length ? [] : seeds.map((seed) => (absent.includes(seed) ? 2 : 1));
  return { places, absent, score: [] };
}

/** None unless a game of this tournament is a series. */
export const scoresOf = (plan: TournamentPlan, side: number) =>
  plan.best_of > 1 ? winningScores(side, plan.best_of) : [];

/** Numbers in any order and with gaps, as places that run 1, 2, 2, 4. Null is absent, which comes last. */
export function heatResult(seeds: number[], numbers: (number | null)[]): Result {
  const absent = seeds.filter((_, index) => numbers[index] === null);
  const ranks = numbers.map((number) => number ?? Infinity);
  const places = ranks.map((rank) => 1 + ranks.filter((other) => other < rank).length);
  return { places: absent.length === seeds.length ? [] : places, absent, score: [] };
}

export const sameOutcome = (a: Result, b: Result) =>
  `${a.absent.toSorted()}` === `${b.absent.toSorted()}` && (a.absent.length > 0 || `${a.places}` === `${b.places}`);
