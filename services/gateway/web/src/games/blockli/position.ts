import { isBlock } from "./maze";

/** As docs/games.md describes it. */
export interface BlockliView {
  turn: number;
  pawns: readonly string[];
  blocks: readonly (readonly string[])[];
  in_hand: readonly number[];
  pawn_moves: readonly string[];
  race: readonly number[];
  repetition_warning: boolean;
}

const START_SQUARES = ["e1", "e9"];

/** What stands on the board. */
export interface Layout {
  pawns: readonly string[];
  blocks: readonly { name: string; side: number }[];
  /** The last block's name, or the squares that the last pawn move left and reached. */
  lastMove: readonly string[];
}

export function layoutAfter(moves: readonly string[]): Layout {
  const pawns = [...START_SQUARES];
  const blocks: { name: string; side: number }[] = [];
  let lastMove: string[] = [];
  for (const [ply, move] of moves.entries()) {
    const side = ply % 2;
    if (isBlock(move)) {
      blocks.push({ name: move, side });
      lastMove = [move];
    } else {
      lastMove = [pawns[side] ?? move, move];
      pawns[side] = move;
    }
  }
  return { pawns, blocks, lastMove };
}

/** Only the spelling is checked: the league says best why a move is illegal. */
export function readMove(typed: string): string | null {
  const move = typed.toLowerCase().replace(/\s/g, "");
  return isBlock(move) || /^[a-i][1-9]$/.test(move) ? move : null;
}
