import { useRef } from "preact/hooks";
import type { Operation, RequestOf } from "../../api/http";
import { useQuery } from "../../api/query";
import { useSettled } from "../../lib/useSettled";

const TYPING_PAUSE_MS = 300;

/** Asks once the typing has paused. Until the new answer is in, the last one stays, and is `outdated`. */
export function useSettledQuery<N extends Operation>(operation: N, request: RequestOf<N> | null) {
  const wanted = JSON.stringify(request);
  const asked = useSettled(wanted, TYPING_PAUSE_MS);
  const answer = useQuery(operation, JSON.parse(asked) as RequestOf<N> | null);
  const answered = useRef({ asked: "", data: answer.data });
  if (answer.data !== answered.current.data) answered.current = { asked, data: answer.data };
  return { ...answer, outdated: request !== null && answered.current.asked !== wanted };
}
