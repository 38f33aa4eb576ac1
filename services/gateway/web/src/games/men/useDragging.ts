import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Point, pointerIn } from "../shared/grid";
import type { Drag } from "./Men";
import type { Entry } from "./useEntry";

/** In board units. A finger that wobbles less than this has tapped. */
const DRAG_FROM = 0.2;

type BoardPointer = TargetedPointerEvent<SVGSVGElement>;

/** Turns taps and drags into choices. `canCarry` says whether the man may be dragged on from the last place entered. */
export function useDragging(entry: Entry, placeAt: (point: Point) => string | null, canCarry: boolean) {
  const press = useRef<{ place: string; at: Point; again: boolean } | null>(null);
  const [dragged, setDragged] = useState<Drag | null>(null);
  const inHand = canCarry ? entry.entered.at(-1) : undefined;
  const release = () => {
    press.current = null;
    setDragged(null);
  };

  const handlers = {
    onPointerDown(event: BoardPointer) {
      if (!event.isPrimary || event.button !== 0) return;
      const at = pointerIn(event.currentTarget, event);
      const place = placeAt(at);
      if (!place) return;
      press.current = { place, at, again: place === inHand };
      event.currentTarget.setPointerCapture(event.pointerId);
      if (place !== inHand) entry.choose(place);
    },
    onPointerMove(event: BoardPointer) {
      const start = press.current;
      if (!event.isPrimary || !start || start.place !== inHand) return;
      const at = pointerIn(event.currentTarget, event);
      if (dragged || Math.hypot(at.x - start.at.x, at.y - start.at.y) > DRAG_FROM) setDragged({ place: inHand, at });
    },
    onPointerUp(event: BoardPointer) {
      if (!event.isPrimary) return;
      const start = press.current;
      release();
      if (!start || start.place !== inHand) return;
      const place = placeAt(pointerIn(event.currentTarget, event));
      if (place && (place === inHand ? start.again && !dragged : entry.next.includes(place))) entry.choose(place);
    },
    onPointerCancel: release,
    onContextMenu(event: Event) {
      event.preventDefault();
      // On a touch screen this is a long press, which may be the start of a drag.
      if (!(event instanceof PointerEvent && event.pointerType === "touch")) entry.cancel();
    },
  };
  return { drag: dragged?.place === inHand ? dragged : null, handlers };
}
