import { type ComponentChildren, createPortal } from "preact";
import { useState } from "preact/hooks";
import { BoardCursor } from "../shared/BoardCursor";
import type { Point } from "../shared/grid";
import { Men } from "./Men";
import type { Man } from "./tracking";
import { useDragging } from "./useDragging";
import type { Entry } from "./useEntry";

export interface Layout {
  viewBox: string;
  /** Where the keyboard's cursor can go. */
  places: string[];
  locate(place: string): Point;
  placeAt(point: Point): string | null;
}

interface Props {
  name: string;
  layout: Layout;
  men: Man[];
  path?: string[];
  entry: Entry;
  canCarry: boolean;
  /** Where the keyboard's cursor begins. */
  home: string;
  /** What the player has to do now, or null for someone who is not playing. */
  prompt: string | null;
  controls: HTMLElement | null;
  /** The board and its marks, under the men. */
  children: ComponentChildren;
}

/** Men on a board, moved by tap, drag or keyboard. */
export function MenBoard({ name, layout, men, path, entry, canCarry, home, prompt, controls, children }: Props) {
  const { viewBox, places, locate, placeAt } = layout;
  const { drag, handlers } = useDragging(entry, placeAt, canCarry);
  const [cursor, setCursor] = useState(home);
  const under = men.find((man) => man.place === cursor);
  const standing = under ? `${under.side === 0 ? "white" : "black"} ${under.king ? "king" : "man"}` : "empty";
  const over = drag && placeAt(drag.at);
  return (
    <>
      <svg
        class={entry.next.length > 0 ? "men-board active" : "men-board"}
        viewBox={viewBox}
        aria-hidden="true"
        {...handlers}
      >
        {children}
        {places.map((place) => (
          <circle
            key={place}
            class={`place${entry.next.includes(place) ? " open" : ""}${place === over ? " over" : ""}`}
            data-place={place}
            cx={locate(place).x}
            cy={locate(place).y}
            r={0.47}
          />
        ))}
        <Men men={men} locate={locate} path={path} drag={drag} />
      </svg>
      <BoardCursor
        label={`${name} board. Arrow keys move the cursor, Enter chooses, Escape starts the move again.`}
        spoken={`${cursor}, ${standing}${entry.next.includes(cursor) ? ", can be chosen" : ""}`}
        onStep={(right, down) => setCursor(neighbour(layout, cursor, right, down))}
        onSelect={() => entry.choose(cursor)}
        onCancel={entry.cancel}
      >
        <svg class="men-board" viewBox={viewBox} aria-hidden="true">
          <Marks kind="cursor-halo" at={[cursor]} locate={locate} radius={0.46} />
          <Marks kind="cursor" at={[cursor]} locate={locate} radius={0.46} />
        </svg>
      </BoardCursor>
      {controls &&
        prompt !== null &&
        createPortal(
          <div class="men-prompt">
            <p role="status">{prompt}</p>
            {entry.entered.length > 1 && (
              <button type="button" class="button small" onClick={entry.cancel}>
                Start again
              </button>
            )}
          </div>,
          controls,
        )}
    </>
  );
}

export function Marks(props: { kind: string; at: string[]; radius: number; locate: Layout["locate"] }) {
  return (
    <g class={`marks ${props.kind}`}>
      {props.at.map((place) => (
        <circle key={place} data-at={place} cx={props.locate(place).x} cy={props.locate(place).y} r={props.radius} />
      ))}
    </g>
  );
}

/** The nearest place in that direction. One in a straight line is preferred. */
function neighbour({ places, locate }: Layout, from: string, right: number, down: number): string {
  const ahead = places.flatMap((place) => {
    const [x, y] = [locate(place).x - locate(from).x, locate(place).y - locate(from).y];
    const along = x * right + y * down;
    return along > 0 ? { place, distance: along + 3 * Math.abs(x * down + y * right) } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.place ?? from;
}
