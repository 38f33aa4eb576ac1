import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useQuery } from "../api/query";
import type { LiveMatch } from "../match/liveMatch";
import type { View } from "./view";

export const LOGGED_MOVES = 40;
const PAGE = 100;
const REPLAY_STEP_MS = 450;

export type History = ReturnType<typeof useHistory>;

/** Looking back, and the views that it and the log need: those seen on the socket, and the others fetched. */
export function useHistory(live: LiveMatch, length: number) {
  const views = useRef(new Map<number, View>()).current;
  const [back, setBack] = useState<number | null>(null);
  const [running, setRunning] = useState(false);
  useLayoutEffect(
    () => live.match.subscribe((match) => void (match?.view && views.set(match.moves.length, match.view as View))),
    [live, views],
  );
  const ply = back ?? length;
  const wanted = Array.from({ length: Math.min(LOGGED_MOVES, ply + 1) }, (_, ago) => ply - ago);
  const missing = wanted.find((each) => each < length && !views.has(each));
  const from_ply = Math.max(0, ply - LOGGED_MOVES);
  const asked = useRef<number | null>(null);
  if (missing !== undefined && (asked.current === null || missing < asked.current || missing >= asked.current + PAGE)) {
    asked.current = from_ply;
  }
  const request = asked.current === null ? null : { id: live.id, from_ply: asked.current, page_size: PAGE };
  const fetched = useQuery("ListViews", request).data?.items ?? [];
  for (const each of fetched) {
    if (!views.has(each.ply)) views.set(each.ply, each.view as View);
  }
  const goTo = (to: number) => setBack(to >= length ? null : Math.max(0, to));
  useEffect(() => {
    if (!running) return;
    if (ply >= length) return setRunning(false);
    const timer = setTimeout(() => setBack(ply + 1 < length ? ply + 1 : null), REPLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [running, ply, length]);
  function run(on: boolean) {
    if (on && back === null) goTo(0);
    setRunning(on);
  }
  return { views, ply, atEnd: back === null, goTo, running, run };
}
