import { ACTIONS } from "./controls";
import type { Key } from "./engine/types";
import type { Session } from "./session";

/** Strokes on a grid of 24. The other buttons have words. */
const PICTURES: Partial<Record<Key, string>> = {
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  soft_drop: "M12 5v14M6 13l6 6 6-6",
  hard_drop: "M12 3v12M6 10l6 6 6-6M5 20h14",
  clockwise: "M19 13a7 7 0 1 1-7-7h5M14 2.5 17.5 6 14 9.5",
  anticlockwise: "M5 13a7 7 0 1 0 7-7H7M10 2.5 6.5 6 10 9.5",
};

/** Buttons that act like keys: on touching, and for as long as they are held. */
export function TouchPad({ session }: { session: Session }) {
  return (
    <fieldset class="blockfill-pad" aria-label="Touch controls" onContextMenu={(event) => event.preventDefault()}>
      {ACTIONS.map(([key, name]) => {
        if (key === "restart") return null;
        const release = (event: PointerEvent) => session.input(key, false, event.timeStamp, "touch");
        return (
          <button
            key={key}
            type="button"
            class={key === "hard_drop" ? "button primary" : "button"}
            style={{ gridArea: key }}
            aria-label={name}
            onPointerDown={(event) => session.input(key, true, event.timeStamp, "touch")}
            onPointerUp={release}
            onPointerLeave={release}
            onPointerCancel={release}
          >
            {PICTURES[key] ? (
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={PICTURES[key]} />
              </svg>
            ) : (
              name
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
