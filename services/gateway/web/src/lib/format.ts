const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** Whole seconds as "4:07", or "1:04:07" from an hour on. */
export function stopwatch(ms: number): string {
  const seconds = Math.floor(Math.max(0, ms) / SECOND);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}

/** The time left. It rounds up, so that 0:00 is shown only once the deadline has passed. */
export function countdown(ms: number): string {
  if (ms >= 2 * DAY) return counted(Math.round(ms / DAY), "day");
  if (ms >= 2 * HOUR) return counted(Math.round(ms / HOUR), "hour");
  return stopwatch(Math.ceil(ms / SECOND) * SECOND);
}

export function ago(ms: number): string {
  if (ms < MINUTE) return "just now";
  if (ms < HOUR) return `${counted(Math.floor(ms / MINUTE), "minute")} ago`;
  if (ms < DAY) return `${counted(Math.floor(ms / HOUR), "hour")} ago`;
  return `${counted(Math.floor(ms / DAY), "day")} ago`;
}

export const grouped = (count: number) => count.toLocaleString("en");

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export const sats = (count: number) => counted(count, "sat");

export const signed = (change: number) => (change === 0 ? "±0" : change > 0 ? `+${change}` : `−${-change}`);

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A name for a sentence, which the marks keep a right-to-left name from reordering. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

export const localDate = (ms: number) => new Date(ms).toLocaleDateString(undefined, { dateStyle: "medium" });

export const localTime = (ms: number) =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
