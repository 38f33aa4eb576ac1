// Shapes and kicks of the Super Rotation System. A facing counts quarter turns clockwise.

import type { Cell, Piece } from "../types";

export const WIDTH = 10;
export const VISIBLE_ROWS = 20;
export const HEIGHT = VISIBLE_ROWS + 4;

/** Each piece in the square that it turns in, top row first. */
const PICTURES: Record<Piece, string[]> = {
  I: ["....", "####", "....", "...."],
  J: ["#..", "###", "..."],
  L: ["..#", "###", "..."],
  O: ["##", "##"],
  S: [".##", "##.", "..."],
  T: [".#.", "###", "..."],
  Z: ["##.", ".##", "..."],
};

/** What is tried after (0, 0), by the facings before and after. */
type Kicks = Record<string, Cell[]>;

// biome-ignore format: a table
const KICKS: Kicks = {
  "0>1": [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  "1>0": [[1, 0], [1, -1], [0, 2], [1, 2]],
  "1>2": [[1, 0], [1, -1], [0, 2], [1, 2]],
  "2>1": [[-1, 0], [-1, 1], [0, -2], [-1, -2]],
  "2>3": [[1, 0], [1, 1], [0, -2], [1, -2]],
  "3>2": [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  "3>0": [[-1, 0], [-1, -1], [0, 2], [-1, 2]],
  "0>3": [[1, 0], [1, 1], [0, -2], [1, -2]],
};
// biome-ignore format: a table
const I_KICKS: Kicks = {
  "0>1": [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  "1>0": [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  "1>2": [[-1, 0], [2, 0], [-1, 2], [2, -1]],
  "2>1": [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  "2>3": [[2, 0], [-1, 0], [2, 1], [-1, -2]],
  "3>2": [[-2, 0], [1, 0], [-2, -1], [1, 2]],
  "3>0": [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  "0>3": [[-1, 0], [2, 0], [-1, 2], [2, -1]],
};
// biome-ignore format: a table
const HALF_TURN_KICKS: Kicks = {
  "0>2": [[0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  "2>0": [[0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  "1>3": [[1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  "3>1": [[-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
};

export function kicks(piece: Piece, from: number, to: number): Cell[] {
  const turn = `${from}>${to}`;
  return [[0, 0], ...(HALF_TURN_KICKS[turn] ?? (piece === "I" ? I_KICKS : KICKS)[turn] ?? [])];
}

function facings(picture: string[]): Cell[][] {
  const last = picture.length - 1;
  const turned = (cells: Cell[]) => cells.map(([x, y]): Cell => [y, last - x]);
  const first = picture.flatMap((row, line) =>
    [...row].flatMap((mark, x): Cell[] => (mark === "#" ? [[x, last - line]] : [])),
  );
  return [first, turned(first), turned(turned(first)), turned(turned(turned(first)))];
}

const SHAPES = new Map(Object.entries(PICTURES).map(([piece, picture]) => [piece, facings(picture)]));

/** Counted from the bottom left cell of the piece's square. */
export const shape = (piece: Piece, facing: number): Cell[] => SHAPES.get(piece)?.[facing] ?? [];

/** Centred, or left of centre, with its lowest cells in the first hidden row. */
export const spawn = (piece: Piece): Cell => [piece === "O" ? 4 : 3, VISIBLE_ROWS + 2 - PICTURES[piece].length];
