import { stored } from "../lib/stored";

/** The ticks that had been played when each block was mined. */
export type Splits = number[];

/** By the number of blocks. */
export const practiceBests = stored<Record<number, Splits>>("blockfill.practice-bests", {});

/** Ticks behind the best run, or negative if ahead. It grows once the next block is overdue. Null if nothing tells. */
export function behind(splits: Splits, best: Splits, ticks: number): number | null {
  const [mined, minedInBest, nextInBest] = [splits.at(-1), best[splits.length - 1], best[splits.length]];
  const atLast = mined && minedInBest ? mined - minedInBest : null;
  const overdue = nextInBest ? ticks - nextInBest : 0;
  return overdue > Math.max(atLast ?? 0, 0) ? overdue : atLast;
}

/** Whether it is the best so far. */
export function keepIfBest(splits: Splits): boolean {
  const bests = practiceBests.peek();
  const faster = (splits.at(-1) ?? 0) < (bests[splits.length]?.at(-1) ?? Number.POSITIVE_INFINITY);
  if (faster) practiceBests.value = { ...bests, [splits.length]: splits };
  return faster;
}
