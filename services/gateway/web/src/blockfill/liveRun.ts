import type { Engine, Game, Key, KeyEvent, Setup } from "./engine/types";
import type { Splits } from "./pace";
import { tickAt } from "./ticks";

/** A game against the real clock. Its tick follows from the time alone, however often or late it is looked at. */
export class LiveRun {
  readonly game: Game;
  readonly events: KeyEvent[] = [];
  readonly splits: Splits = [];
  /** When tick 0 begins, on the clock of `performance.now()`. */
  startMs = Number.POSITIVE_INFINITY;

  constructor(
    readonly engine: Engine,
    setup: Setup,
  ) {
    this.game = engine.start(setup);
  }

  catchUp(nowMs: number): void {
    const tick = tickAt(nowMs - this.startMs);
    while (this.game.status === "playing" && this.game.tick < tick) {
      this.game.advance(this.game.tick + 1);
      this.noteSplits();
    }
  }

  /** Acts at once, in the tick of its timestamp. If a frame has shown a later one already, then in that. */
  input(key: Key, down: boolean, atMs: number): void {
    this.catchUp(atMs);
    if (this.game.status !== "playing" || this.game.keysDown.has(key) === down) return;
    this.events.push({ tick: this.game.tick, key, down });
    this.game.key(key, down);
    this.noteSplits();
  }

  private noteSplits(): void {
    const { mined, setup, tick } = this.game;
    while (this.splits.length < Math.min(mined, setup.blocks)) this.splits.push(tick + 1);
  }
}
