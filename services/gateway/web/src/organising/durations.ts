// Lengths of time as people type them.
import { counted, DAY, HOUR } from "../lib/format";

export const MINUTE = 60_000;

const UNITS: [name: string, ms: number, spelling: RegExp][] = [
  ["week", 7 * DAY, /^w(eeks?)?$/],
  ["day", DAY, /^d(ays?)?$/],
  ["hour", HOUR, /^h(ours?|rs?)?$/],
  ["minute", MINUTE, /^(m(in(ute)?s?)?)?$/],
  ["second", 1000, /^s(ec(ond)?s?)?$/],
];
const PART = /(\d{1,6}(?:[.,]\d{1,2})?)\s*([a-z]*)\s*/gy;

export const DURATION_HELP = "Write a length of time, such as 20 minutes, 2 hours or 1 day.";

/** Such as "20 min", "1h30" or "2 days". A bare number is minutes. Null if it is none. */
export function readDuration(typed: string): number | null {
  const text = typed.trim().toLowerCase();
  const parts = [...text.matchAll(PART)];
  if (!text || parts.map(([whole]) => whole).join("") !== text) return null;
  let total = 0;
  let before = Infinity;
  for (const [, amount = "", unit = ""] of parts) {
    const ms = UNITS.find(([, , spelling]) => spelling.test(unit))?.[1];
    if (!ms || ms >= before) return null;
    total += Number(amount.replace(",", ".")) * ms;
    before = ms;
  }
  return Math.round(total);
}

/** Exactly, in the largest unit that fits. */
export function writeDuration(ms: number): string {
  const [name, size] = UNITS.find(([, each]) => ms % each === 0) ?? ["second", 1000];
  return counted(+(ms / size).toFixed(2), name);
}

export function roughDuration(ms: number): string {
  if (ms >= 2 * DAY) return `${Math.round(ms / DAY)} days`;
  const minutes = Math.max(5, 5 * Math.round(ms / MINUTE / 5));
  if (minutes >= 600) return `${Math.round(minutes / 60)} h`;
  return [minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(" ");
}
