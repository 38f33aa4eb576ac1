import { signal } from "@preact/signals";
import type { PositionProps } from "../games/game";

/**
 * The views of one match that have been seen or fetched. Each is filed under the moves that led to it, so one that was
 * taken back is never shown for the move that replaced it.
 */
export class PastViews {
  private readonly known = signal<ReadonlyMap<string, unknown>>(new Map());

  /** The first view of a position stands: a fetched one may be from after a take-back that is not yet heard of. */
  remember(positions: PositionProps[]): void {
    const found = positions
      .filter(({ view }) => view != null)
      .map(({ moves, view }) => [moves.join(" "), view] as const);
    if (found.length > 0) this.known.value = new Map([...found, ...this.known.peek()]);
  }

  /** The position after `ply` of the latest one's moves or, until that is known, the next one that is. */
  nearest(latest: PositionProps, ply: number): PositionProps {
    for (let length = ply; length < latest.moves.length; length++) {
      const moves = latest.moves.slice(0, length);
      const view = this.known.value.get(moves.join(" "));
      if (view !== undefined) return { moves, view };
    }
    return { moves: latest.moves, view: latest.view };
  }
}
