import type { Run } from "../api/generated";
import { VERSIONS } from "./engine";
import type { Engine, Game, KeyEvent, Setup } from "./engine/types";
import type { Splits } from "./pace";

/** A recorded run, which can be shown at any of its ticks. */
export class Playback {
  game: Game;
  private played = 0;

  constructor(
    private readonly engine: Engine,
    private readonly setup: Setup,
    readonly events: readonly KeyEvent[],
  ) {
    this.game = engine.start(setup);
  }

  /** Null if this page is older than the run's engine. */
  static of({ engine: version, seed, blocks, handling, inputs }: Run): Playback | null {
    const engine = VERSIONS[version];
    return engine && handling ? new Playback(engine, { seed, blocks, handling }, engine.readLog(inputs)) : null;
  }

  /** Plays up to and including this tick. To go back, it starts again: a whole run takes milliseconds. */
  seek(tick: number): Game {
    if (tick < this.game.tick) [this.game, this.played] = [this.engine.start(this.setup), 0];
    for (let next = this.events[this.played]; next && next.tick <= tick; next = this.events[++this.played]) {
      this.game.advance(next.tick);
      if (this.game.status === "playing") this.game.key(next.key, next.down);
    }
    this.game.advance(tick);
    return this.game;
  }
}

export function splitsOf(run: Run): Splits {
  const playback = Playback.of(run);
  const splits: Splits = [];
  for (let tick = 0; playback && tick < run.ticks; tick++) {
    while (splits.length < playback.seek(tick).mined) splits.push(tick + 1);
  }
  return splits.slice(0, run.blocks);
}
