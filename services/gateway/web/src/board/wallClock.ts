const twoDigits = (value: number) => String(value).padStart(2, "0");

/** A moment as the value of a `datetime-local` field, in this device's time zone. */
export function wallClock(ms: number): string {
  const at = new Date(ms);
  const day = `${at.getFullYear()}-${twoDigits(at.getMonth() + 1)}-${twoDigits(at.getDate())}`;
  return `${day}T${twoDigits(at.getHours())}:${twoDigits(at.getMinutes())}`;
}

/** The moment, or why there is none. Of an hour that the clocks repeat, the first counts. */
export function readWallClock(typed: string): number | string {
  const ms = new Date(typed).getTime();
  if (!/^[1-9]\d{3}-/.test(typed) || Number.isNaN(ms)) return "Enter a date and a time.";
  // `Date` silently moves a time that the clocks skip.
  if (wallClock(ms) === typed.slice(0, 16)) return ms;
  return `${typed.slice(11, 16)} does not exist on that day in ${timeZone()}, because the clocks go forward. Choose another time.`;
}

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Names the offset, which tells apart the two passes of a repeated hour. */
export function wallClockHint(typed: string): string {
  const ms = readWallClock(typed);
  if (typeof ms === "string") return `In your local time, ${timeZone()}.`;
  const parts = new Intl.DateTimeFormat("en", { timeZoneName: "shortOffset" }).formatToParts(ms);
  return `In your local time, ${timeZone()} (${parts.find(({ type }) => type === "timeZoneName")?.value}).`;
}
