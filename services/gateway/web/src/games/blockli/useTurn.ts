import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../game";
import { type Block, blockName, blockNamed, objectionTo, type Square, squareName, squareNamed } from "./maze";
import type { BlockliView } from "./position";

/** What the player can do on the board now, whether by pointer, button or key. */
export interface Turn {
  /** The pawn's square, while it is the player's turn. */
  pawn: Square | null;
  targets: readonly string[];
  mayBlock: boolean;
  preview: Block | null;
  /** Why the previewed block cannot be set. */
  objection: string | null;
  allows(block: Block): boolean;
  show(block: Block | null): void;
  rotate(): void;
  confirm(): void;
  movePawn(to: Square): void;
}

export function useTurn({ view, moves, seat, myTurn, onMove }: BoardProps): Turn {
  const { pawns, blocks, in_hand, pawn_moves } = view as BlockliView;
  const [chosen, show] = useState<Block | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a preview belongs to one position
  useLayoutEffect(() => show(null), [moves.length]);

  const moving = myTurn && seat !== null;
  const mayBlock = moving && Boolean(in_hand[seat]);
  const preview = mayBlock ? chosen : null;
  const targets = moving && !preview ? pawn_moves : [];
  const squares = pawns.map(squareNamed);
  const judge = (block: Block) => objectionTo(block, blocks.flat().map(blockNamed), squares);
  const objection = preview && judge(preview);
  return {
    pawn: moving ? (squares[seat] ?? null) : null,
    targets,
    mayBlock,
    preview,
    objection,
    allows: (block) => mayBlock && !judge(block),
    show,
    rotate: () => preview && show({ ...preview, upright: !preview.upright }),
    confirm: () => preview && !objection && onMove(blockName(preview)),
    movePawn: (to) => targets.includes(squareName(to)) && onMove(squareName(to)),
  };
}
