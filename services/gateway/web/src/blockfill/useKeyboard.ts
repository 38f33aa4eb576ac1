import { useLayoutEffect, useRef } from "preact/hooks";
import { actionOf, bindings } from "./controls";
import type { Key } from "./engine/types";
import type { Session } from "./session";

const TYPING = "input:not([type=radio], [type=range]), textarea, select, dialog";

/** Ctrl+R still reloads, unless the player plays with Ctrl. */
function isShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  const plays = (modifier: string) => Object.values(bindings.peek()).some((codes) => codes.join().includes(modifier));
  return metaKey || (ctrlKey && !plays("Control")) || (altKey && !plays("Alt"));
}

/** Gives the session each press and release with its timestamp. The system's key repeat plays no part. */
export function useKeyboard(session: Session, restart: () => void): void {
  const latestRestart = useRef(restart);
  latestRestart.current = restart;
  useLayoutEffect(() => {
    const pressed = new Map<string, Key>();
    function release(code: string, atMs: number) {
      const key = pressed.get(code);
      pressed.delete(code);
      if (key && ![...pressed.values()].includes(key)) session.input(key, false, atMs, "keyboard");
    }
    function onDown(event: KeyboardEvent) {
      const target = event.target instanceof Element ? event.target : null;
      if (!event.isTrusted || target?.closest(TYPING) || isShortcut(event)) return;
      if (event.code === "Escape") return session.stop();
      const action = actionOf(event.code);
      // Presses that come just after the end must not scroll the page.
      if (!action || (action !== "restart" && !session.isRunning && !target?.matches(".blockfill-stage"))) return;
      event.preventDefault();
      if (event.repeat) return;
      if (action === "restart") return latestRestart.current();
      pressed.set(event.code, action);
      session.input(action, true, event.timeStamp, "keyboard");
    }
    function releaseAll({ timeStamp }: Event) {
      for (const code of pressed.keys()) release(code, timeStamp);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("keydown", onDown, { signal });
    addEventListener("keyup", (event) => release(event.code, event.timeStamp), { signal });
    // A key that goes up in another window, or under a menu, is never heard of.
    for (const name of ["blur", "contextmenu", "visibilitychange"]) addEventListener(name, releaseAll, { signal });
    return () => listening.abort();
  }, [session]);
}
