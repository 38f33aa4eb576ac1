import { useLayoutEffect } from "preact/hooks";

/** Page-wide shortcuts by `event.key`. They stay out of the way of fields, dialogs and the browser's own. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const action = actions[event.key];
      const taken = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (!action || taken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  });
}
