import { cellNamed } from "./grid";
import { shapeOf } from "./shapes";

export const PASS = "pass";
const TURN_ORDER = [0, 1, 1, 0];
const TYPED = /^(?:(\d)\s*:)?((?:[\s,]*[a-i](?:1\d|2[01]|[1-9]))+)$/;

export const sideAt = (ply: number) => TURN_ORDER[ply % TURN_ORDER.length] ?? 0;

/** None for a pass. */
export const cellsOf = (move: string): string[] => move.match(/[a-i]\d+/g) ?? [];

const shapeOn = (cells: readonly string[]) => shapeOf(cells.map((name) => cellNamed(name)));

export function placing(rung: number, cells: readonly string[]): string {
  const rank = (name: string) => Number(name.slice(1));
  return `${rung}:${cells.toSorted((a, b) => rank(a) - rank(b) || a.localeCompare(b))}`;
}

/** Short enough for the move list: the shape and its first cell, such as "L3 e2". */
export function notate(move: string): string {
  const cells = cellsOf(move);
  return move === PASS ? "Pass" : `${shapeOn(cells) ?? "?"} ${cells[0]}`;
}

/** Cells may come in any order. Without a ladder index, they mean the oldest transaction of their shape. */
export function readMove(ladder: readonly string[], typed: string): string | null {
  const text = typed.trim().toLowerCase();
  if (text === PASS) return PASS;
  const [, index, names] = TYPED.exec(text) ?? [];
  if (!names) return null;
  const cells = cellsOf(names);
  const rung = index ? Number(index) : ladder.indexOf(shapeOn(cells) ?? "");
  return rung < 0 ? null : placing(rung, cells);
}

/** The cells of the last move, and of the one before if the same side made both. */
export function latestCells(moves: readonly string[]): string[] {
  const inARow = moves.length > 1 && sideAt(moves.length - 1) === sideAt(moves.length - 2);
  return moves.slice(inARow ? -2 : -1).flatMap(cellsOf);
}
