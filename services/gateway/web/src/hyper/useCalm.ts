import { useEffect, useRef, useState } from "preact/hooks";

const REST_MS = 200;

/** Bots can move faster than the map is drawn. This gives their latest move, but rests after each, unless `urgent`. */
export function useCalm<Value>(latest: Value, urgent: boolean): Value {
  const shown = useRef({ value: latest, resting: false }).current;
  const [, wake] = useState({});
  if (shown.value !== latest && (urgent || !shown.resting)) Object.assign(shown, { value: latest, resting: true });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each value that is shown begins a rest
  useEffect(() => {
    const timer = setTimeout(() => {
      shown.resting = false;
      wake({});
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [shown.value]);
  return shown.value;
}
