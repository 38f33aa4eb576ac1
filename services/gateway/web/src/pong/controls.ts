// The player's hand: keys push the paddle, and a mouse or a finger draws it along.
import type { Steer } from "./court";

const KEYS: Record<string, number> = {
  ...{ ArrowUp: -1, KeyW: -1, ArrowLeft: -1, KeyA: -1 },
  ...{ ArrowDown: 1, KeyS: 1, ArrowRight: 1, KeyD: 1 },
};
const TYPING = "input:not([type=checkbox]), textarea, select, dialog";
/** A tap moves the paddle a little, and a key that is held soon moves it at full speed. */
const FIRST_PACE = 0.3;
const TICKS_TO_FULL_PACE = 22;

export class Controls {
  private held: string[] = [];
  private heldTicks = 0;
  /** Across the field, from -0.5 to 0.5. Null while keys are in use. */
  private pointer: number | null = null;

  readonly steer: Steer = ({ paddles, rally: { setup } }, side, ticks) => {
    const way = KEYS[this.held.at(-1) ?? ""];
    if (!way) return this.pointer === null ? paddles[side].y : this.pointer * setup.pong_height;
    this.heldTicks += ticks;
    const pace = Math.min(1, FIRST_PACE + this.heldTicks / TICKS_TO_FULL_PACE);
    return paddles[side].y + way * pace * setup.pong_paddle_speed * ticks;
  };

  /** A mouse counts anywhere on the page, so that it can overshoot the field. */
  listen(field: HTMLElement): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const point = (event: PointerEvent) => {
      if (event.pointerType !== "mouse" && event.target !== field) return;
      const { left, top, width, height } = field.getBoundingClientRect();
      this.pointer = (height > width ? (event.clientX - left) / width : (event.clientY - top) / height) - 0.5;
    };
    const press = (event: KeyboardEvent) => {
      const typing = event.target instanceof Element && event.target.closest(TYPING);
      if (!KEYS[event.code] || typing || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (this.held.includes(event.code)) return;
      [this.held, this.heldTicks, this.pointer] = [[...this.held, event.code], 0, null];
    };
    const release = (code?: string) => {
      this.held = this.held.filter((each) => code !== undefined && each !== code);
    };
    addEventListener("pointerdown", point, { signal });
    addEventListener("pointermove", point, { signal });
    addEventListener("keydown", press, { signal });
    addEventListener("keyup", (event) => release(event.code), { signal });
    // A key that goes up in another window is never heard of.
    addEventListener("blur", () => release(), { signal });
    return () => {
      listening.abort();
      release();
    };
  }
}
