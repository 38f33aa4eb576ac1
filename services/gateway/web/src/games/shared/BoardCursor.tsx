import "./shared.css";
import type { ComponentChildren } from "preact";

const STEPS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  /** Names the board and its keys. */
  label: string;
  /** What is under the cursor, for a screen reader. */
  spoken: string;
  onStep(right: number, down: number): void;
  onSelect(): void;
  onCancel(): void;
  /** Further actions, by `event.key`. */
  keys?: Record<string, () => void>;
  /** The cursor's picture, laid over the board while it has the focus. */
  children?: ComponentChildren;
}

/** Reached by Tab only, so that after a click on the board the arrow keys still step through the game. */
export function BoardCursor({ label, spoken, onStep, onSelect, onCancel, keys, children }: Props) {
  function handleKey(event: KeyboardEvent) {
    const step = STEPS[event.key];
    const actions: Props["keys"] = { Enter: onSelect, " ": onSelect, Escape: onCancel, ...keys };
    const action = step ? () => onStep(...step) : actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
    <div class="board-cursor" role="application" aria-label={label} tabIndex={0} onKeyDown={handleKey}>
      <div>{children}</div>
      <span class="spoken" aria-live="polite">
        {spoken}
      </span>
    </div>
  );
}
