/** The 9 × 21 cells: their names, and where each is drawn when side `bottom` is nearest. */

import { boundsOf, type Cell, type Piece } from "./shapes";

export const COLUMNS = 9;
export const ROWS = 21;
export const START_CELLS = ["e2", "e20"];
const FILES = "abcdefghi";

export function cellNamed(name: string, bottom = 0): Cell {
  const [file, rank] = [FILES.indexOf(name.charAt(0)), Number(name.slice(1))];
  return bottom === 0 ? { x: file, y: ROWS - rank } : { x: COLUMNS - 1 - file, y: rank - 1 };
}

export const cellName = ({ x, y }: Cell, bottom: number) =>
  bottom === 0 ? `${FILES.charAt(x)}${ROWS - y}` : `${FILES.charAt(COLUMNS - 1 - x)}${y + 1}`;

export const isOnBoard = ({ x, y }: Cell) => x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;

/** The nearest place to `wanted` at which the piece does not hang over an edge. */
export function keptOnBoard(piece: Piece, wanted: Cell): Cell {
  const { left, right, top, bottom } = boundsOf(piece);
  return {
    x: Math.min(COLUMNS - 1 - right, Math.max(0 - left, wanted.x)),
    y: Math.min(ROWS - 1 - bottom, Math.max(0 - top, wanted.y)),
  };
}
