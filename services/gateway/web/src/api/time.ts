import { useEffect, useReducer } from "preact/hooks";

let offsetMs = 0;

/** The league's clock, which can differ from this device's by any amount. */
export const leagueNow = () => Date.now() + offsetMs;

/** The league read its clock at some instant between `sentMs` and now. Keeps an offset that agrees with that. */
export function observeClock(leagueMs: number, sentMs: number): void {
  const least = leagueMs - Date.now();
  const most = leagueMs - sentMs;
  if (offsetMs <= least || offsetMs > most) offsetMs = (least + most) / 2;
}

/** The league's time. The component renders again at this interval, or never for null. */
export function useNow(intervalMs: number | null): number {
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (intervalMs === null) return;
    const timer = setInterval(() => tick(), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return leagueNow();
}
