import { placesOf, type Route } from "../men/entry";
import type { Man } from "../men/tracking";

export interface MorrisView {
  turn: number;
  men: string[][];
  in_hand: number[];
  legal: string[];
}

/** The sixteen lines of three, each from end to end. */
export const LINES = [
  ...["a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "a4 b4 c4", "e4 f4 g4", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7"],
  ...["a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7"],
].map((line) => line.split(" "));

export const POINTS = [...new Set(LINES.flat())];

const handPlace = (side: number, index: number) => `hand:${side}:${index}`;

/** Where the man waits that the side to move places next, if it has one. */
export function nextFromHand({ turn, in_hand }: MorrisView): string | undefined {
  const count = in_hand[turn] ?? 0;
  return count > 0 ? handPlace(turn, count - 1) : undefined;
}

/** From, to, and after a mill the man removed. A placing comes from the hand. */
export function routeOf(view: MorrisView, move: string): Route {
  const hand = nextFromHand(view);
  return { move, places: hand ? [hand, ...placesOf(move)] : placesOf(move) };
}

/** All men, those in hand too, after as much of a route as is given. */
export function menAfter(view: MorrisView, [from, to, removed]: string[]): Man[] {
  const placed = view.men.flatMap((points, side) => points.map((place) => ({ side, place })));
  const waiting = view.in_hand.flatMap((count, side) =>
    Array.from({ length: count }, (_, index) => ({ side, place: handPlace(side, index), inHand: true })),
  );
  return [...placed, ...waiting]
    .filter((man) => man.place !== removed)
    .map((man) => (to && man.place === from ? { side: man.side, place: to } : man));
}

export const millsOf = (men: Man[]) =>
  LINES.filter((line) =>
    [0, 1].some((side) => line.every((point) => men.some((man) => man.side === side && man.place === point))),
  );
