import { boundsOf, type Cell, type Piece } from "./shapes";

/** Between a stone and the edge of its cell. The stroke that rounds the corners takes up most of it. */
const INSET = 0.17;
const CORE = 1 - 2 * INSET;

/** A box for each cell, stretched to the neighbours on its right and below, so that a piece is one body. */
function body(cells: Piece): string {
  const has = (x: number, y: number) => cells.some((cell) => cell.x === x && cell.y === y);
  const boxes = cells.flatMap(({ x, y }) => {
    const box = (width: number, height: number) => `M${x + INSET} ${y + INSET}h${width}v${height}h${-width}z`;
    const [right, below] = [has(x + 1, y), has(x, y + 1)];
    if (right && below && has(x + 1, y + 1)) return box(1 + CORE, 1 + CORE);
    return [box(right ? 1 + CORE : CORE, CORE), box(CORE, below ? 1 + CORE : CORE)];
  });
  return boxes.join("");
}

/** Discs for Orange and diamonds for Blue, so that colour is not all that tells them apart. */
export function emblem({ x, y }: Cell, side: number | null): string {
  const start = `M${x + 0.5} ${y + 0.5}`;
  if (side === null) return `${start}m-.1-.1h.2v.2h-.2z`;
  return start + (side === 0 ? "m0-.15a.15.15 0 0 0 0 .3.15.15 0 0 0 0-.3z" : "m0-.2.2.2-.2.2-.2-.2z");
}

/** Without a side, they are nobody's yet. */
export function Stones({ cells, side, look = "" }: { cells: Piece; side: number | null; look?: string }) {
  const outline = body(cells);
  return (
    <g class={`blockspace-stones side-${side ?? "none"} ${look}`}>
      <path class="rim" d={outline} />
      <path class="body" d={outline} />
      <path class="emblems" d={cells.map((cell) => emblem(cell, side)).join("")} />
    </g>
  );
}

/** One piece on its own. All are drawn to one scale, unless they stand too tall for it. */
export function PiecePicture({ piece, side }: { piece: Piece; side: number | null }) {
  const { left, right, top, bottom } = boundsOf(piece);
  const [width, height] = [5, Math.max(3, bottom - top + 1)];
  const corner = `${(left + right + 1 - width) / 2} ${(top + bottom + 1 - height) / 2}`;
  return (
    <svg viewBox={`${corner} ${width} ${height}`} aria-hidden="true">
      <Stones cells={piece} side={side} />
    </svg>
  );
}
