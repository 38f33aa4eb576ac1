import { createPortal } from "preact";
import { useRef, useState } from "preact/hooks";
import { useKeys } from "../../lib/useKeys";
import type { BoardProps } from "../game";
import { BoardCursor } from "../shared/BoardCursor";
import { BlockControls } from "./BlockControls";
import { blockNear, centreOf, centreOfBlock, squareNear, VIEW_BOX } from "./geometry";
import { type Block, blockName, type Square, squareName, squareNamed } from "./maze";
import { BlockBar, Coordinates, SquareFace, Target } from "./parts";
import { type BlockliView, layoutAfter } from "./position";
import { Scene } from "./Scene";
import { usePointer } from "./usePointer";
import { useTurn } from "./useTurn";

const MIDDLE: Block = { file: 4, rank: 4, upright: false };
const KEYS = "Arrow keys choose a square, Enter moves there. B previews a block, R rotates it, Enter sets it.";

export function Board(props: BoardProps) {
  const { moves, pending, bottom, seat, controls } = props;
  const view = props.view as BlockliView;
  const layout = layoutAfter(pending ? [...moves, pending] : moves);
  const turn = useTurn(props);
  const { preview, objection } = turn;
  const pointer = usePointer(turn, bottom);
  const root = useRef<HTMLDivElement>(null);
  const [chosenSquare, setChosenSquare] = useState<Square | null>(null);
  const cursor = chosenSquare ?? squareNamed(layout.pawns[seat ?? bottom] ?? "e1");

  function startBlock() {
    if (!turn.mayBlock) return;
    turn.show(preview ?? MIDDLE);
    root.current?.querySelector<HTMLElement>(".board-cursor")?.focus({ preventScroll: true });
  }

  function step(right: number, down: number) {
    const { x, y } = preview ? centreOfBlock(preview, bottom) : centreOf(cursor, bottom);
    const to = { x: x + right, y: y + down };
    if (preview) turn.show(blockNear(to, preview.upright, bottom));
    else setChosenSquare(squareNear(to, bottom));
  }

  function select() {
    if (preview) turn.confirm();
    else turn.movePawn(cursor);
    setChosenSquare(null);
  }

  useKeys({ b: startBlock, r: turn.rotate, Escape: () => turn.show(null) });

  const blocks = layout.blocks.map(({ name }) => name).join(", ") || "none";
  const underCursor = squareName(cursor) + (turn.targets.includes(squareName(cursor)) ? ", a legal move" : "");
  // A notice keeps to the half of the board that the preview is not in.
  const noticeAt = preview && centreOfBlock(preview, bottom).y > 4 ? "top" : "bottom";
  return (
    <div ref={root} class="blockli-board">
      <svg
        class={`blockli ${turn.pawn ? "handled" : ""} ${pointer.clickable ? "clickable" : ""}`}
        viewBox={VIEW_BOX}
        role="img"
        aria-label={`White on ${layout.pawns[0]}, Black on ${layout.pawns[1]}. Blocks: ${blocks}.`}
        {...pointer.handlers}
      >
        <Coordinates bottom={bottom} />
        <Scene
          key={bottom}
          layout={layout}
          bottom={bottom}
          dragged={pointer.draggedPawn && { side: view.turn, at: pointer.draggedPawn }}
        >
          {turn.targets.map((name) => (
            <Target key={name} name={name} bottom={bottom} lit={name === pointer.litTarget} />
          ))}
          {pointer.hoveredBlock && (
            <BlockBar key="hovered" block={pointer.hoveredBlock} bottom={bottom} look="hovered" />
          )}
          {preview && (
            <BlockBar key="preview" block={preview} bottom={bottom} look={objection ? "preview refused" : "preview"} />
          )}
        </Scene>
      </svg>
      <BoardCursor
        label={`Blockli board. ${KEYS}`}
        spoken={preview ? `Block ${blockName(preview)}` : underCursor}
        onStep={step}
        onSelect={select}
        onCancel={() => turn.show(null)}
      >
        <svg class="blockli-cursor" viewBox={VIEW_BOX} aria-hidden="true">
          {!preview && <SquareFace name={squareName(cursor)} bottom={bottom} look="cursor" />}
        </svg>
      </BoardCursor>
      <div class={`blockli-notices ${noticeAt}`} role="status">
        {objection && <p>This block {objection}.</p>}
        {view.repetition_warning && <p>If this position occurs once more, the game is drawn.</p>}
      </div>
      {controls && seat !== null && createPortal(<BlockControls turn={turn} onStart={startBlock} />, controls)}
    </div>
  );
}
