import type { Chess } from "chessops/chess";
import type { SquareName } from "chessops/types";
import { makeSquare } from "chessops/util";
import { useState } from "preact/hooks";
import { BoardCursor } from "../shared/BoardCursor";

const onBoard = (index: number) => Math.min(7, Math.max(0, index));

interface Props {
  position: Chess;
  flipped: boolean;
  onSelect(square: SquareName): void;
  onCancel(): void;
}

export function KeyboardCursor({ position, flipped, onSelect, onCancel }: Props) {
  const [[column, row], setPlace] = useState<[number, number]>([4, 6]);
  const square = flipped ? row * 8 + 7 - column : (7 - row) * 8 + column;
  const piece = position.board.get(square);
  return (
    <BoardCursor
      label="Chess board. Arrow keys choose a square, Enter picks up or puts down."
      spoken={`${makeSquare(square)}, ${piece ? `${piece.color} ${piece.role}` : "empty"}`}
      onStep={(right, down) => setPlace([onBoard(column + right), onBoard(row + down)])}
      onSelect={() => onSelect(makeSquare(square))}
      onCancel={onCancel}
    >
      <div class="chess-cursor" style={{ translate: `${column * 100}% ${row * 100}%` }} />
    </BoardCursor>
  );
}
