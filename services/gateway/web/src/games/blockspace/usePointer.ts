import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pointerIn } from "../shared/grid";
import { isOnBoard } from "./grid";
import type { Cell } from "./shapes";
import type { Hand } from "./useHand";

const LONG_CLICK_MS = 400;
const [LEFT, RIGHT] = [0, 2];
/** A piece dragged from the ladder rides this many cells above the finger, where it can be seen. */
const LIFT = 2;

interface Touch {
  /** From the finger to the piece. */
  offset: Cell;
  /** The cell that it came down on, until it leaves that cell. */
  resting: Cell | null;
}

/** Handlers for the whole board. A mouse carries the piece and places it; a finger only positions it. */
export function usePointer(hand: Hand, field: RefObject<SVGSVGElement | null>) {
  const touch = useRef<Touch | null>(null);
  const longClick = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  useEffect(() => () => clearTimeout(longClick.current), []);

  function cellUnder(event: PointerEvent): Cell | null {
    const point = field.current && pointerIn(field.current, event);
    const cell = point && { x: Math.floor(point.x), y: Math.floor(point.y) };
    return cell && isOnBoard(cell) ? cell : null;
  }

  /** Whether a right click was under way and had not yet become a long one. */
  function endRightClick(): boolean {
    const short = longClick.current !== undefined;
    clearTimeout(longClick.current);
    longClick.current = undefined;
    return short;
  }

  return {
    onPointerDown(event: PointerEvent) {
      const cell = cellUnder(event);
      if (event.button === RIGHT) {
        endRightClick();
        longClick.current = setTimeout(() => endRightClick() && hand.mirror(), LONG_CLICK_MS);
      } else if (event.pointerType !== "mouse" && event.isPrimary) {
        const offset = cell ? { x: hand.at.x - cell.x, y: hand.at.y - cell.y } : { x: 0, y: -LIFT };
        touch.current = { offset, resting: cell };
      }
    },
    onPointerMove(event: PointerEvent) {
      const cell = cellUnder(event);
      if (!cell || !hand.held || !event.isPrimary) return;
      if (event.pointerType === "mouse") return hand.moveTo(cell);
      if (!touch.current) return;
      const { offset, resting } = touch.current;
      if (resting?.x === cell.x && resting.y === cell.y) return;
      touch.current.resting = null;
      hand.moveTo({ x: cell.x + offset.x, y: cell.y + offset.y });
    },
    onPointerUp(event: PointerEvent) {
      const cell = cellUnder(event);
      if (event.button === RIGHT) {
        if (endRightClick()) hand.rotate();
      } else if (event.pointerType !== "mouse") {
        if (touch.current?.resting) hand.moveTo(touch.current.resting);
        touch.current = null;
      } else if (event.button === LEFT && cell) {
        hand.moveTo(cell);
        hand.place(cell);
      }
    },
    onContextMenu(event: MouseEvent) {
      if (hand.held) event.preventDefault();
    },
  };
}
