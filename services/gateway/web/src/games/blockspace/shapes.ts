/** The 21 shapes, and turning them in the hand. */

/** As drawn: x runs to the right and y down. */
export interface Cell {
  x: number;
  y: number;
}

export type Piece = readonly Cell[];

const DRAWINGS: Record<string, string> = {
  I1: "#",
  I2: "##",
  I3: "###",
  L3: "##/#.",
  I4: "####",
  O4: "##/##",
  T4: "###/.#.",
  L4: "###/#..",
  S4: ".##/##.",
  F5: ".##/##./.#.",
  I5: "#####",
  L5: "####/#...",
  N5: "##../.###",
  P5: "###/##.",
  T5: "###/.#./.#.",
  U5: "#.#/###",
  V5: "#../#../###",
  W5: "#../##./.##",
  X5: ".#./###/.#.",
  Y5: "####/.#..",
  Z5: "##./.#./.##",
};

export const SHAPES = Object.keys(DRAWINGS);

export function boundsOf(piece: Piece) {
  const [xs, ys] = [piece.map(({ x }) => x), piece.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

export const shifted = (piece: Piece, by: Cell): Piece => piece.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
/** A quarter turn clockwise. */
export const rotated = (piece: Piece): Piece => piece.map(({ x, y }) => ({ x: 0 - y, y: x }));
export const mirrored = (piece: Piece): Piece => piece.map(({ x, y }) => ({ x: 0 - x, y }));

/** The cell nearest its middle is at 0, 0: the piece is held by it and turns about it. */
export function pieceOf(shape: string): Piece {
  const rows = DRAWINGS[shape]?.split("/") ?? [];
  const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [{ x, y }] : [])));
  const spread = (from: Cell) => cells.reduce((sum, { x, y }) => sum + (x - from.x) ** 2 + (y - from.y) ** 2, 0);
  const [grip] = cells.toSorted((a, b) => spread(a) - spread(b));
  return grip ? shifted(cells, { x: -grip.x, y: -grip.y }) : [];
}

/** Equal for pieces that differ only in where they lie. */
function pattern(piece: Piece): string {
  const { left, top } = boundsOf(piece);
  return String(piece.map(({ x, y }) => `${x - left}:${y - top}`).sort());
}

function orientations(piece: Piece): Piece[] {
  const halfTurns = [piece, rotated(rotated(piece))];
  return halfTurns.flatMap((each) => [each, rotated(each)]).flatMap((each) => [each, mirrored(each)]);
}

const SHAPE_BY_PATTERN = new Map(
  SHAPES.flatMap((shape) => orientations(pieceOf(shape)).map((piece) => [pattern(piece), shape] as const)),
);

export const shapeOf = (piece: Piece): string | undefined => SHAPE_BY_PATTERN.get(pattern(piece));
