/** A place in an SVG's own units. */
export interface Point {
  x: number;
  y: number;
}

/** Squares named as in chess, each one unit wide, drawn from (0, 0) at the top left. */
export interface Grid {
  files: number;
  ranks: number;
  /** Seen from the second side, with rank 1 at the top. */
  flipped: boolean;
}

export function centreOf({ files, ranks, flipped }: Grid, square: string): Point {
  const x = square.charCodeAt(0) - 97 + 0.5;
  const y = ranks - Number(square.slice(1)) + 0.5;
  return flipped ? { x: files - x, y: ranks - y } : { x, y };
}

/** Null outside the grid. */
export function squareAt({ files, ranks, flipped }: Grid, { x, y }: Point): string | null {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  if (column < 0 || column >= files || row < 0 || row >= ranks) return null;
  return String.fromCharCode(97 + (flipped ? files - 1 - column : column)) + (flipped ? row + 1 : ranks - row);
}

export function pointerIn(svg: SVGSVGElement, { clientX, clientY }: MouseEvent): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return { x, y };
}
