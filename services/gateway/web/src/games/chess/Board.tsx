import { Chessground } from "chessground";
import type { Api } from "chessground/api";
import type { Config } from "chessground/config";
import type { Key } from "chessground/types";
import { chessgroundDests } from "chessops/compat";
import { makeBoardFen } from "chessops/fen";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps, PositionProps } from "../game";
import { KeyboardCursor } from "./KeyboardCursor";
import { PromotionPicker } from "./PromotionPicker";
import { colourOf, readMove, replay } from "./position";

const ANIMATION_MS = 180;

function positionConfig(moves: readonly string[]): Config {
  const { position } = replay(moves);
  const last = moves.at(-1);
  return {
    fen: makeBoardFen(position.board),
    turnColor: position.turn,
    check: position.isCheck(),
    lastMove: last ? ([last.slice(0, 2), last.slice(2, 4)] as Key[]) : undefined,
  };
}

function useChessground(initial: Config) {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api | null>(null);
  const config = useRef(initial);
  useLayoutEffect(() => {
    if (!element.current) return;
    const enabled = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    ground.current = Chessground(element.current, {
      animation: { enabled, duration: ANIMATION_MS },
      ...config.current,
    });
    return () => ground.current?.destroy();
  }, []);
  return { element, ground };
}

export function Preview({ moves }: PositionProps) {
  const { element, ground } = useChessground({
    ...positionConfig(moves),
    viewOnly: true,
    coordinates: false,
    drawable: { visible: false },
  });
  useLayoutEffect(() => ground.current?.set(positionConfig(moves)), [ground, moves]);
  return (
    <div class="chess-board">
      <div ref={element} />
    </div>
  );
}

export function Board({ moves, bottom, seat, myTurn, onMove }: BoardProps) {
  const [promotion, setPromotion] = useState<{ from: Key; to: Key } | null>(null);
  const { position } = replay(moves);

  function handleMove(from: Key, to: Key, premove: boolean) {
    const plain = readMove(position, from + to);
    const queening = readMove(position, `${from}${to}q`);
    if (plain) onMove(plain);
    // A premove is made to save time, so it does not stop to ask.
    else if (queening && premove) onMove(queening);
    else if (queening) setPromotion({ from, to });
    else show();
  }

  const latest = useRef(handleMove);
  latest.current = handleMove;
  const { element, ground } = useChessground({
    ...positionConfig(moves),
    orientation: colourOf(bottom),
    disableContextMenu: true,
    movable: { free: false, events: { after: (from, to, { premove }) => latest.current(from, to, premove) } },
  });

  function show() {
    setPromotion(null);
    ground.current?.set({
      ...positionConfig(moves),
      movable: {
        color: seat === null ? undefined : colourOf(seat),
        dests: myTurn ? chessgroundDests(position) : new Map(),
      },
    });
    if (seat === null) ground.current?.cancelMove();
    if (myTurn) ground.current?.playPremove();
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new position or turn may reset the board
  useLayoutEffect(show, [moves.join(), seat, myTurn]);
  useLayoutEffect(() => ground.current?.set({ orientation: colourOf(bottom) }), [ground, bottom]);

  return (
    // Chessground remembers where it is, and would not notice that the page has shifted.
    <div class="chess-board" onPointerDownCapture={() => ground.current?.state.dom.bounds.clear()}>
      <div ref={element} />
      <KeyboardCursor
        position={position}
        flipped={bottom === 1}
        onSelect={(square) => ground.current?.selectSquare(square)}
        onCancel={() => ground.current?.cancelMove()}
      />
      {promotion && (
        <PromotionPicker
          square={promotion.to}
          colour={position.turn}
          flipped={bottom === 1}
          onPick={(letter) => onMove(promotion.from + promotion.to + letter)}
          onCancel={show}
        />
      )}
    </div>
  );
}
