import { useNow } from "../api/time";
import { ago, countdown, localTime, stopwatch } from "../lib/format";

const TICK_MS = 250;

export function Countdown({ to }: { to: number }) {
  return <span class="digits">{countdown(to - useNow(TICK_MS))}</span>;
}

export function Elapsed({ since }: { since: number }) {
  return <span class="digits">{stopwatch(useNow(TICK_MS) - since)}</span>;
}

export function Until({ ms }: { ms: number }) {
  return (
    <>
      until {localTime(ms)} (<Countdown to={ms} /> left)
    </>
  );
}

export function Ago({ ms }: { ms: number }) {
  return (
    <time dateTime={new Date(ms).toISOString()} title={localTime(ms)}>
      {ago(useNow(30_000) - ms)}
    </time>
  );
}
