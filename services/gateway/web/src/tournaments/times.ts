import { counted, DAY, HOUR } from "../lib/format";

const UNITS = [
  [DAY, "day"],
  [HOUR, "hour"],
  [60_000, "minute"],
  [1000, "second"],
] as const;

/** Never rounded, because it states a rule: "1 hour 30 minutes". */
export function duration(ms: number): string {
  let rest = ms;
  return UNITS.flatMap(([size, name]) => {
    const count = Math.floor(rest / size);
    rest -= count * size;
    return count ? [counted(count, name)] : [];
  }).join(" ");
}

const DAY_AND_TIME = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;

/** In the visitor's zone unless another is named. Empty if this browser does not know that zone. */
export function dayAndTime(ms: number, timeZone?: string): string {
  try {
    return new Date(ms).toLocaleString(undefined, { ...DAY_AND_TIME, year: "numeric", timeZone });
  } catch {
    return "";
  }
}

/** That moment in another zone, with its day only if that is another. Empty if it reads the same, or is unknown. */
export function timeIn(ms: number, timeZone: string): string {
  const there = dayAndTime(ms, timeZone);
  if (!there || there === dayAndTime(ms)) return "";
  const date = new Date(ms);
  const sameDay = date.toLocaleDateString(undefined, { timeZone }) === date.toLocaleDateString();
  return sameDay ? date.toLocaleTimeString(undefined, { timeStyle: "short", timeZone }) : there;
}

export const timeOfDay = (ms: number) => new Date(ms).toLocaleTimeString(undefined, { timeStyle: "short" });

export interface Day {
  date: Date;
  untilMs: number;
}

/** The local days of the month that is `ahead` months from that of `nowMs`. Not all are 24 hours long. */
export function daysOfMonth(nowMs: number, ahead: number): Day[] {
  const now = new Date(nowMs);
  const at = (day: number, months = 0) => new Date(now.getFullYear(), now.getMonth() + ahead + months, day);
  return Array.from({ length: at(0, 1).getDate() }, (_, index) => ({
    date: at(index + 1),
    untilMs: at(index + 2).getTime(),
  }));
}
