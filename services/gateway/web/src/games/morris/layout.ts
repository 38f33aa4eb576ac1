import type { Layout } from "../men/MenBoard";
import { centreOf } from "../shared/grid";
import { POINTS } from "./position";

/** The points stand on a grid from 0 to 7. Around it is a margin, and above and below that a tray for men in hand. */
export const FRAME = { x: -0.35, y: -1.2, width: 7.7, height: 9.4 };
export const TRAY_Y = { top: -0.72, bottom: 7.72 };
export const WITHOUT_TRAYS = "-0.1 -0.1 7.2 7.2";

/** How far from a point a finger may land. */
const REACH = 0.75;
const TRAY_SLOTS = 9;

/** `hand` is the man to be placed next, which a press anywhere on its tray takes up. */
export function layoutFor(flipped: boolean, mostInHand = 0, hand?: string): Layout {
  function locate(place: string) {
    const [point = "", side, index] = place.split(":");
    if (!index) return centreOf({ files: 7, ranks: 7, flipped }, point);
    const x = 0.5 + (6 * Number(index)) / (Math.max(TRAY_SLOTS, mostInHand) - 1);
    return { x, y: (side === "1") === flipped ? TRAY_Y.bottom : TRAY_Y.top };
  }
  return {
    viewBox: `${FRAME.x} ${FRAME.y} ${FRAME.width} ${FRAME.height}`,
    places: POINTS,
    locate,
    placeAt({ x, y }) {
      if (hand && Math.abs(y - locate(hand).y) < 0.45) return hand;
      const distance = (point: string) => Math.hypot(locate(point).x - x, locate(point).y - y);
      const nearest = POINTS.reduce((best, point) => (distance(point) < distance(best) ? point : best));
      return distance(nearest) < REACH ? nearest : null;
    },
  };
}
