// No part of the pages. The test that compares the two engines runs this in Node.

import type { Setup } from "../types";
import { Game } from "./game";
import { LETTERS, readLog, writeLog } from "./log";

function describe(game: Game): string {
  const rows = game.rows.map((row) => row.reduce((mask, cell, x) => (cell ? mask | (1 << x) : mask), 0));
  const keys = [...game.keysDown].map((key) => LETTERS[key]).sort();
  return [
    [game.status, game.tick, game.mined, game.placed, rows.join(",")],
    [game.piece, game.facing, game.x, game.y, game.held ?? "", Number(game.mayHold), game.previews.join("")],
    [keys.join(""), game.direction, Number(game.charged), game.shiftAt, game.fallAt],
    [game.lockAt, game.renewals, game.lowest],
  ]
    .flat()
    .join(" ");
}

/** The log as written again, and the whole state before and after each event, and at `last_tick`. */
export function trace(run: Setup & { inputs: string; last_tick: number }): string[] {
  const game = new Game(run);
  const events = readLog(run.inputs);
  const lines = [writeLog(events)];
  for (const { tick, key, down } of events) {
    if (tick > game.tick) {
      game.advance(tick);
      lines.push(describe(game));
    }
    if (game.status !== "playing") break;
    game.key(key, down);
    lines.push(describe(game));
  }
  game.advance(run.last_tick);
  return [...lines, describe(game)];
}
