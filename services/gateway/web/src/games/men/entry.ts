// Morris and checkers enter a move alike: place by place, along one of the legal moves.

/** A legal move and the places that are clicked for it, the man's own first. No route is the start of another. */
export interface Route {
  move: string;
  places: string[];
}

export const placesOf = (move: string | null | undefined) => move?.split(/[-x]/) ?? [];

const routesAlong = (routes: Route[], entered: string[]) =>
  routes.filter(({ places }) => entered.every((place, index) => places[index] === place));

export const nextPlaces = (routes: Route[], entered: string[]) => [
  ...new Set(routesAlong(routes, entered).flatMap(({ places }) => places[entered.length] ?? [])),
];

export const completedMove = (routes: Route[], entered: string[]) =>
  routesAlong(routes, entered).find(({ places }) => places.length === entered.length)?.move;

/** What is entered after a click on `place`. Once the man has moved, a stray click does not lose the steps so far. */
export function afterChoosing(routes: Route[], entered: string[], place: string): string[] {
  if (nextPlaces(routes, entered).includes(place)) return [...entered, place];
  if (entered.length > 1) return place === entered[0] ? [] : entered;
  return place !== entered[0] && nextPlaces(routes, []).includes(place) ? [place] : [];
}

/** The legal move that was typed, with any separators or none. */
export function typedMove(legal: string[], typed: string): string | null {
  const bare = (text: string) => text.toLowerCase().replace(/[-x×:\s]/g, "");
  return legal.find((move) => bare(move) === bare(typed)) ?? null;
}
