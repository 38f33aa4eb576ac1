import { stopwatch } from "../lib/format";
import { TICKS_PER_S } from "./engine/types";

export const msOf = (ticks: number) => Math.round((ticks * 1000) / TICKS_PER_S);

/** The tick in which this instant of a run falls. */
export const tickAt = (elapsedMs: number) => Math.floor((elapsedMs * TICKS_PER_S) / 1000);

/** Such as "1:07.250". */
export const runTime = (ms: number) => `${stopwatch(ms)}.${String(ms % 1000).padStart(3, "0")}`;
