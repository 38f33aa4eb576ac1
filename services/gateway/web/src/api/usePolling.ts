import { useEffect, useRef } from "preact/hooks";

const PRESENCE_POLL_MS = 10_000;

/** No hint says who has come or gone, so presence is asked for now and then, while the page is in view. */
export function usePolling(answer: { refresh(): void }): void {
  const latest = useRef(answer);
  latest.current = answer;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || latest.current.refresh(), PRESENCE_POLL_MS);
    return () => clearInterval(timer);
  }, []);
}
