import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../game";
import { cellName, keptOnBoard } from "./grid";
import { placing } from "./notation";
import { type Cell, mirrored, type Piece, pieceOf, rotated, shifted } from "./shapes";
import type { BlockspaceView } from "./view";

const MIDDLE: Cell = { x: 4, y: 10 };

interface Held {
  rung: number;
  shape: string;
  piece: Piece;
  /** How many stones the player had on picking it up. With more, it has been placed. */
  ownStones: number;
}

/** The piece in the player's hand. Nothing here knows where it fits: the league alone judges a placing. */
export interface Hand {
  held: Held | null;
  /** Where the cell that it is held by lies. */
  at: Cell;
  /** The names of the cells under it. */
  covers: string[];
  pick(rung: number): void;
  putBack(): void;
  moveTo(cell: Cell): void;
  rotate(): void;
  mirror(): void;
  place(at?: Cell): void;
}

export function useHand({ view, seat, bottom, myTurn, pending, onMove }: BoardProps): Hand {
  const { ladder, stones } = view as BlockspaceView;
  const [picked, setPicked] = useState<Held | null>(null);
  const [wanted, moveTo] = useState(MIDDLE);
  const ownStones = seat === null ? null : (stones[seat]?.length ?? 0);

  // A piece picked during the other side's turn stays in hand for as long as its shape is on the ladder.
  const stillThere = picked && ladder[picked.rung]?.shape === picked.shape;
  const rung = stillThere ? picked.rung : ladder.findIndex(({ shape }) => shape === picked?.shape);
  const kept = picked && rung >= 0 && picked.ownStones === ownStones ? { ...picked, rung } : null;
  const lost = picked !== null && kept === null;
  useLayoutEffect(() => {
    if (lost) setPicked(null);
  }, [lost]);

  const held = pending ? null : kept;
  const coveredAt = (cell: Cell) =>
    held ? shifted(held.piece, keptOnBoard(held.piece, cell)).map((each) => cellName(each, bottom)) : [];
  const turnBy = (turn: (piece: Piece) => Piece) => () => setPicked((old) => old && { ...old, piece: turn(old.piece) });
  return {
    held,
    at: held ? keptOnBoard(held.piece, wanted) : wanted,
    covers: coveredAt(wanted),
    pick(chosen) {
      const shape = ladder[chosen]?.shape;
      if (!shape || ownStones === null || pending || chosen === held?.rung) return;
      setPicked({ rung: chosen, shape, piece: pieceOf(shape), ownStones });
    },
    putBack: () => setPicked(null),
    moveTo,
    rotate: turnBy(rotated),
    mirror: turnBy(mirrored),
    place(at = wanted) {
      if (held && myTurn) onMove(placing(held.rung, coveredAt(at)));
    },
  };
}
