// docs/blockfill.md specifies the engine, and the replay verifier has its twin. A version is never changed, since
// stored runs name it. To change the game, copy the newest version's folder, here and there, and list the copy.

import type { Engine } from "./types";
import { Game } from "./v1/game";
import { readLog, writeLog } from "./v1/log";

const V1: Engine = { start: (setup) => new Game(setup), readLog, writeLog };

export const VERSIONS: Readonly<Record<number, Engine>> = { 1: V1 };
export const NEWEST = { version: 1, engine: V1 };
