/** The drawing's units: squares are one apart, and the centre of the top left one is 0, 0. */

import type { Point } from "../shared/grid";
import { type Block, SIZE, type Square } from "./maze";

const LAST = SIZE - 1;
const MARGIN = 0.76;
export const VIEW_BOX = `${-MARGIN} ${-MARGIN} ${LAST + 2 * MARGIN} ${LAST + 2 * MARGIN}`;
export const SQUARE_WIDTH = 0.8;
/** A finger needs more than the groove that is drawn, so the rims of the squares count as groove too. */
const GROOVE_REACH = 0.24;

const within = (value: number, most: number) => Math.min(most, Math.max(0, Math.round(value)));

export const centreOf = ({ file, rank }: Square, bottom: number): Point =>
  bottom === 0 ? { x: file, y: LAST - rank } : { x: LAST - file, y: rank };

export const centreOfBlock = ({ file, rank }: Block, bottom: number) =>
  centreOf({ file: file + 0.5, rank: rank + 0.5 }, bottom);

const exactlyAt = ({ x, y }: Point, bottom: number): Square =>
  bottom === 0 ? { file: x, rank: LAST - y } : { file: LAST - x, rank: y };

export function squareNear(point: Point, bottom: number): Square {
  const { file, rank } = exactlyAt(point, bottom);
  return { file: within(file, LAST), rank: within(rank, LAST) };
}

export function blockNear(point: Point, upright: boolean, bottom: number): Block {
  const { file, rank } = exactlyAt(point, bottom);
  return { file: within(file - 0.5, LAST - 1), rank: within(rank - 0.5, LAST - 1), upright };
}

/** The block that lies in the groove at this point, or null if the point is in no groove. */
export function blockInGroove(point: Point, bottom: number): Block | null {
  const centre = centreOfBlock(blockNear(point, false, bottom), bottom);
  const [across, down] = [Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)];
  return Math.min(across, down) <= GROOVE_REACH ? blockNear(point, across < down, bottom) : null;
}

export function isOnBlock(point: Point, block: Block, bottom: number): boolean {
  const centre = centreOfBlock(block, bottom);
  const [across, down] = [Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)];
  return (block.upright ? across : down) <= GROOVE_REACH && Math.max(across, down) <= (1 + SQUARE_WIDTH) / 2;
}

export function isOnSquare(point: Point, square: Square, bottom: number): boolean {
  const centre = centreOf(square, bottom);
  return Math.max(Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)) <= SQUARE_WIDTH / 2;
}
