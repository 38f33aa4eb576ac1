import type { Room, ScoreReport } from "../api/generated";

export const SIDES = [0, 1] as const;

const winsNeeded = (bestOf: number) => Math.floor(bestOf / 2) + 1;

/** Games won by each side. */
export const tally = (winners: number[]) => SIDES.map((side) => winners.filter((each) => each === side).length);

export const isFinal = (score: number[], bestOf: number) => Math.max(0, ...score) === winsNeeded(bestOf);

export const leaderOf = ([first = 0, second = 0]: number[]) => (first > second ? 0 : 1);

/** Every final score with which this side wins, the clearest first. */
export function winningScores(side: number, bestOf: number): number[][] {
  const needed = winsNeeded(bestOf);
  return Array.from({ length: needed }, (_, lost) => (side === 0 ? [needed, lost] : [lost, needed]));
}

/** The winner's games first, as in "3–1". */
export const winnerFirst = (score: number[]) => score.toSorted((a, b) => b - a).join("–");

/** " 3–1", or nothing in a match of one game. */
export const margin = (room: Room, score: number[]) =>
  room.best_of > 1 && score.length > 0 ? ` ${winnerFirst(score)}` : "";

/** The score that a side has sent in and that the other can accept. */
export const standingReport = (room: Room, side: number): ScoreReport | undefined =>
  room.reports.findLast((report) => report.side === side && report.standing);
