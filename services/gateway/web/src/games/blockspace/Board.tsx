import { createPortal } from "preact";
import { useRef } from "preact/hooks";
import { useKeys } from "../../lib/useKeys";
import type { BoardProps } from "../game";
import { BoardCursor } from "../shared/BoardCursor";
import { Coordinates, FIELD_VIEW_BOX, Field } from "./Field";
import { START_CELLS } from "./grid";
import { HandButtons } from "./HandButtons";
import { Ladder, Mempool } from "./Ladder";
import { cellsOf, latestCells, PASS, sideAt } from "./notation";
import { Stones } from "./Stones";
import { useHand } from "./useHand";
import { usePointer } from "./usePointer";
import type { BlockspaceView } from "./view";

const KEYS = "Digits pick a piece, arrow keys move it, R rotates, M mirrors, Enter places.";

export function Board(props: BoardProps) {
  const { moves, pending, bottom, seat, myTurn, controls, onMove } = props;
  const view = props.view as BlockspaceView;
  const root = useRef<HTMLDivElement>(null);
  const field = useRef<SVGSVGElement>(null);
  const hand = useHand(props);
  const { held, at } = hand;
  const handlers = usePointer(hand, field);

  function pickByKey(rung: number) {
    if (seat === null) return;
    hand.pick(rung);
    root.current?.querySelector<HTMLElement>(".board-cursor")?.focus({ preventScroll: true });
  }
  const digits = Object.fromEntries(view.ladder.map((_, rung) => [rung + 1, () => pickByKey(rung)]));
  useKeys({ ...digits, r: hand.rotate, m: hand.mirror, Escape: hand.putBack });

  const sent = cellsOf(pending ?? "");
  const stones = view.stones.map((own, side) => (side === view.turn ? [...own, ...sent] : own));
  const [orange, blue] = stones.map((own) => own.join(" ") || "nothing");
  return (
    <div ref={root} class={`blockspace ${held ? "holding" : ""}`} {...handlers}>
      <div class="blockspace-field">
        <svg ref={field} viewBox={FIELD_VIEW_BOX} role="img" aria-label={`Orange has ${orange}. Blue has ${blue}.`}>
          <Coordinates bottom={bottom} />
          <Field stones={stones} bottom={bottom} latest={latestCells(pending ? [...moves, pending] : moves)} />
          {held && (
            <g class="blockspace-held" style={{ translate: `${at.x}px ${at.y}px` }}>
              <Stones cells={held.piece} side={seat} look="held" />
            </g>
          )}
        </svg>
        <BoardCursor
          label={`Blockspace board. ${KEYS}`}
          spoken={held ? `${held.shape} on ${hand.covers.join(" ")}` : "Nothing in hand"}
          onStep={(right, down) => held && hand.moveTo({ x: at.x + right, y: at.y + down })}
          onSelect={() => hand.place()}
          onCancel={hand.putBack}
        />
      </div>
      <div class="blockspace-side">
        <Ladder
          view={view}
          seat={seat}
          hand={hand}
          leaving={pending && sent.length > 0 ? Number.parseInt(pending, 10) : null}
          onPickByKey={pickByKey}
        />
        <Mempool view={view} />
        {seat !== null && <HandButtons hand={hand} myTurn={myTurn} />}
      </div>
      {controls &&
        seat !== null &&
        createPortal(
          <div class="blockspace-controls">
            <p class="fine" role="status">
              {myTurn ? advice(seat, view, moves.length) : "You can pick a piece while you wait."}
            </p>
            <button type="button" class="button" disabled={!myTurn} onClick={() => onMove(PASS)}>
              Pass
            </button>
          </div>,
          controls,
        )}
    </div>
  );
}

function advice(seat: number, { stones }: BlockspaceView, ply: number): string {
  const turn = ply === 0 ? "" : sideAt(ply + 1) === seat ? "First of your two turns." : "Second of your two turns.";
  return stones[seat]?.length ? turn : `${turn} Your first piece must cover ${START_CELLS[seat]}.`;
}
