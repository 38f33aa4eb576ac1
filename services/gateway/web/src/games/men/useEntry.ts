import { useState } from "preact/hooks";
import type { BoardProps } from "../game";
import { afterChoosing, completedMove, nextPlaces, type Route } from "./entry";

export interface Entry {
  /** The places chosen so far. */
  entered: string[];
  /** The places that can be chosen now. Empty without the turn. */
  next: string[];
  choose(place: string): void;
  cancel(): void;
}

/** The move that is being entered. `picked` is a man that needs no click, because no other could move. */
export function useEntry({ moves, myTurn, onMove }: BoardProps, legal: Route[], picked?: string): Entry {
  const position = moves.join(" ");
  const [state, setState] = useState({ position, places: [] as string[] });
  const routes = myTurn ? legal : [];
  const chosen = myTurn && state.position === position ? state.places : [];
  const entered = myTurn && picked && chosen.length === 0 ? [picked] : chosen;
  return {
    entered,
    next: nextPlaces(routes, entered),
    choose(place) {
      const places = afterChoosing(routes, entered, place);
      const move = completedMove(routes, places);
      setState({ position, places: move ? [] : places });
      if (move) onMove(move);
    },
    cancel: () => setState({ position, places: [] }),
  };
}
