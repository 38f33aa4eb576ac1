import type { Man } from "../men/tracking";

export interface CheckersView {
  turn: number;
  men: string[][];
  kings: string[][];
  legal: string[];
}

export const SQUARES = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));

/** The square before each landing. In a capture a piece stands on it, since even a king lands right behind. */
export function jumpedSquares(path: string[]): string[] {
  return path.slice(1).map((to, index) => {
    const back = (axis: number) =>
      to.charCodeAt(axis) - Math.sign(to.charCodeAt(axis) - (path[index] ?? to).charCodeAt(axis));
    return String.fromCharCode(back(0), back(1));
  });
}

/** The pieces once one has gone along `path`. Those that it jumped stay until the move is `complete`. */
export function piecesAfter(view: CheckersView, path: string[], complete: boolean): Man[] {
  const of = (squares: string[][], king: boolean) =>
    squares.flatMap((own, side) => own.map((place) => ({ side, place, king })));
  const jumped = jumpedSquares(path);
  const to = path.at(-1);
  return [...of(view.men, false), ...of(view.kings, true)].flatMap((man): Man | [] => {
    if (to && man.place === path[0]) {
      return { ...man, place: to, king: man.king || to.endsWith(man.side === 0 ? "8" : "1") };
    }
    if (!jumped.includes(man.place)) return man;
    return complete ? [] : { ...man, jumped: true };
  });
}
