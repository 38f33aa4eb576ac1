import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Point, pointerIn } from "../shared/grid";
import { blockInGroove, blockNear, centreOfBlock, isOnBlock, isOnSquare, squareNear } from "./geometry";
import { type Block, squareName, squareNamed } from "./maze";
import type { Turn } from "./useTurn";

type BoardEvent = TargetedPointerEvent<SVGSVGElement>;

/** In squares. A press that strays less is a tap. */
const DRAG_FROM = 0.3;

interface Press {
  from: Point;
  holds: "pawn" | Block | null;
  strayed: boolean;
}

/** Taps, the mouse's hovering, and dragging the pawn or the previewed block. */
export function usePointer(turn: Turn, bottom: number) {
  const press = useRef<Press | null>(null);
  const [hover, setHover] = useState<Point | null>(null);
  const [draggedPawn, setDraggedPawn] = useState<Point | null>(null);
  const { pawn, preview } = turn;

  const targetAt = (point: Point) => turn.targets.find((name) => isOnSquare(point, squareNamed(name), bottom));
  const grooveAt = (point: Point) => (turn.mayBlock && !targetAt(point) ? blockInGroove(point, bottom) : null);
  const previewAt = (point: Point) => (preview && isOnBlock(point, preview, bottom) ? preview : null);

  function tap(point: Point) {
    if (previewAt(point)) turn.confirm();
    else if (grooveAt(point) || preview) turn.show(grooveAt(point));
    else turn.movePawn(squareNear(point, bottom));
  }

  function release() {
    press.current = null;
    setDraggedPawn(null);
  }

  const handlers = {
    onPointerDown(event: BoardEvent) {
      if (event.button !== 0 || !event.isPrimary || !pawn) return;
      const from = pointerIn(event.currentTarget, event);
      const onPawn = !preview && isOnSquare(from, pawn, bottom);
      press.current = { from, holds: onPawn ? "pawn" : previewAt(from), strayed: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: BoardEvent) {
      const point = pointerIn(event.currentTarget, event);
      if (event.pointerType === "mouse") setHover(point);
      if (!press.current || !event.isPrimary) return;
      const { from, holds } = press.current;
      press.current.strayed ||= Math.hypot(point.x - from.x, point.y - from.y) > DRAG_FROM;
      if (!press.current.strayed || !holds) return;
      if (holds === "pawn") return setDraggedPawn(point);
      const { x, y } = centreOfBlock(holds, bottom);
      turn.show(blockNear({ x: x + point.x - from.x, y: y + point.y - from.y }, holds.upright, bottom));
    },
    onPointerUp(event: BoardEvent) {
      if (!press.current || !event.isPrimary) return;
      const { from, holds, strayed } = press.current;
      release();
      if (!strayed) tap(from);
      else if (holds === "pawn") turn.movePawn(squareNear(pointerIn(event.currentTarget, event), bottom));
    },
    onPointerCancel: release,
    onPointerLeave: () => setHover(null),
  };

  const groove = hover && !draggedPawn && !previewAt(hover) ? grooveAt(hover) : null;
  const litTarget = draggedPawn ? squareName(squareNear(draggedPawn, bottom)) : hover && targetAt(hover);
  return {
    handlers,
    draggedPawn: pawn && draggedPawn,
    litTarget,
    hoveredBlock: groove && turn.allows(groove) ? groove : null,
    clickable: Boolean(litTarget || groove || (hover && previewAt(hover))),
  };
}
