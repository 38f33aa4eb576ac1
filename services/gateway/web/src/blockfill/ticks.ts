import { scoreTime } from "../scores/format";
import { TICKS_PER_S } from "./engine/types";

export const msOf = (ticks: number) => Math.round((ticks * 1000) / TICKS_PER_S);

/** The tick in which this instant of a run falls. */
export const tickAt = (elapsedMs: number) => Math.floor((elapsedMs * TICKS_PER_S) / 1000);

export const runTime = (ms: number) => scoreTime(ms, "blockfill");
