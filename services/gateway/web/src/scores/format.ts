import { HOUR, stopwatch } from "../lib/format";

/** TrackMania times in hundredths, and a tick of Blockfill is no whole number of them. */
function fraction(ms: number, game: string): string {
  const thousandths = String(ms % 1000).padStart(3, "0");
  return game === "tmnf" && ms % 10 === 0 ? thousandths.slice(0, 2) : thousandths;
}

/** Such as "1:04.350". */
export const scoreTime = (ms: number, game: string) => `${stopwatch(ms)}.${fraction(ms, game)}`;

/** Such as "+4.350". */
export const gap = (ms: number, game: string) =>
  `${ms < 0 ? "−" : "+"}${scoreTime(Math.abs(ms), game).replace(/^0:0?/, "")}`;

/** By its Monday in Berlin, which is the same date for every viewer. */
export function weekName(id: string): string {
  const monday = new Date(Date.parse(id) + 12 * HOUR);
  return `Week of ${monday.toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" })}`;
}
