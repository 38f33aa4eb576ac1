/** Squares and blocks by name, and the ways that the blocks leave open. */

export const SIZE = 9;
const FILES = "abcdefghi";
const GOAL_RANKS = [SIZE - 1, 0];

/** Counted from 0 at a1. */
export interface Square {
  file: number;
  rank: number;
}

/** Its square is the one below and left of its centre. */
export interface Block extends Square {
  upright: boolean;
}

export const squareNamed = (name: string): Square => ({
  file: FILES.indexOf(name.charAt(0)),
  rank: Number(name.charAt(1)) - 1,
});
export const squareName = ({ file, rank }: Square) => `${FILES.charAt(file)}${rank + 1}`;
export const blockNamed = (name: string): Block => ({ ...squareNamed(name), upright: name.endsWith("v") });
export const blockName = (block: Block) => squareName(block) + (block.upright ? "v" : "h");
export const isBlock = (move: string) => /^[a-h][1-8][hv]$/.test(move);

/** The two steps that a block bars, each named by the point halfway between its squares. */
function barredSteps({ file, rank, upright }: Block): string[] {
  return [0, 1].map((along) => (upright ? `${file + 0.5},${rank + along}` : `${file + along},${rank + 0.5}`));
}

function hasPath(pawn: Square, goalRank: number | undefined, barred: ReadonlySet<string>): boolean {
  const reached = new Map([[squareName(pawn), pawn]]);
  // A map's iterator also visits what is added on the way.
  for (const { file, rank } of reached.values()) {
    if (rank === goalRank) return true;
    const neighbours = [-1, 1].flatMap((step) => [
      { file: file + step, rank },
      { file, rank: rank + step },
    ]);
    for (const next of neighbours) {
      const onBoard = Math.min(next.file, next.rank) >= 0 && Math.max(next.file, next.rank) < SIZE;
      const step = `${(file + next.file) / 2},${(rank + next.rank) / 2}`;
      if (onBoard && !barred.has(step)) reached.set(squareName(next), next);
    }
  }
  return false;
}

/** Why a block cannot be set among `others`, or null if it can. */
export function objectionTo(block: Block, others: readonly Block[], pawns: readonly Square[]): string | null {
  const barred = new Set(others.flatMap(barredSteps));
  if (barredSteps(block).some((step) => barred.has(step))) return "overlaps another block";
  if (others.some((other) => squareName(other) === squareName(block))) return "crosses another block";
  for (const step of barredSteps(block)) barred.add(step);
  const cutOff = pawns.findIndex((pawn, side) => !hasPath(pawn, GOAL_RANKS[side], barred));
  return cutOff < 0 ? null : `seals off ${cutOff === 0 ? "White" : "Black"} from the goal`;
}
