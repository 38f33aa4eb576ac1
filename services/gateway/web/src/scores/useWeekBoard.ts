import { useEffect } from "preact/hooks";
import { myId } from "../account/session";
import type { RequestOf } from "../api/http";
import { useQuery, type Watch } from "../api/query";
import { useNow } from "../api/time";
import { watchBoard } from "./games";

/** A live board. The current one turns over at the week's end, even if it was empty and so no hint comes. */
export function useWeekBoard(request: RequestOf<"ListWeekBoard"> & { game: string }) {
  const own: Watch[] = myId.value ? [["me", "attempts"]] : [];
  const answer = useQuery("ListWeekBoard", request, watchBoard(request.game), ...own);
  const now = useNow(1000);
  const week = answer.data?.week;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it asks once a second, not on each answer
  useEffect(() => {
    if (week && request.week === "current" && now >= week.ends_ms) answer.refresh();
  }, [now]);
  return answer;
}
