import { Chess, castlingSide, normalizeMove } from "chessops/chess";
import { makeSanAndPlay, parseSan } from "chessops/san";
import { type Color, isNormal, type Move, type Role } from "chessops/types";
import { kingCastlesTo, makeUci, opposite, parseUci } from "chessops/util";

export interface Replay {
  position: Chess;
  sans: string[];
}

const MOST_REMEMBERED = 32;
const remembered = new Map<string, Replay>();

/** The game after these UCI moves. The board, the move list and the sounds all ask, so recent answers are kept. */
export function replay(moves: readonly string[]): Replay {
  const key = moves.join(" ");
  const known = remembered.get(key);
  if (known) return known;
  const position = Chess.default();
  const sans = moves.map((uci) => {
    const move = parseUci(uci);
    return move ? makeSanAndPlay(position, normalizeMove(position, move)) : uci;
  });
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const result = { position, sans };
  remembered.set(key, result);
  return result;
}

/** UCI as the league stores it, where castling is the king's two steps. Null for an illegal move. */
function canonical(position: Chess, move: Move | undefined): string | null {
  if (!move || !isNormal(move) || !position.isLegal(move)) return null;
  const wing = castlingSide(position, move);
  return makeUci(wing ? { from: move.from, to: kingCastlesTo(position.turn, wing) } : move);
}

/** Reads UCI or SAN, forgiving lower-case pieces. "bxc3" is the pawn's capture wherever that is legal. */
export function readMove(position: Chess, typed: string): string | null {
  const text = typed.trim();
  const san = text
    .replace(/[0o]/g, "O")
    .replace(/^O-?O-?O/, "O-O-O")
    .replace(/^OO/, "O-O");
  return (
    canonical(position, parseUci(text.toLowerCase().replace(/[- =]/g, ""))) ??
    canonical(position, parseSan(position, san)) ??
    canonical(position, parseSan(position, san.charAt(0).toUpperCase() + san.slice(1)))
  );
}

export const colourOf = (side: number): Color => (side === 0 ? "white" : "black");

const VALUES: [Role, number][] = [
  ["queen", 9],
  ["rook", 5],
  ["bishop", 3],
  ["knight", 3],
  ["pawn", 1],
];

/** The pieces that a side has more of than the other, and its lead in pawns' worth (negative when behind). */
export function materialLead({ board }: Chess, colour: Color): { surplus: Role[]; points: number } {
  const surplus: Role[] = [];
  let points = 0;
  for (const [role, value] of VALUES) {
    const more = board.pieces(colour, role).size() - board.pieces(opposite(colour), role).size();
    surplus.push(...Array<Role>(Math.max(0, more)).fill(role));
    points += more * value;
  }
  return { surplus, points };
}
