import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Outlook, Problem } from "../api/generated";
import { Query, type Watch } from "../api/query";
import { useNow } from "../api/time";

const WATCHES: Watch[] = [
  ["me", "trust", "ratings", "matches", "clan", "conduct"],
  ["season", "season", "blocks"],
  ["league", "members"],
];

export type ModeOutlook = Outlook & { mode: string };

/** What would come of a rated game in each of the modes. `outlooks` is undefined until all are known. */
export function useOutlooks(
  game: string,
  modes: string[],
  opponentId: string | undefined,
): { outlooks: ModeOutlook[] | undefined; problem: Problem | null } {
  const key = JSON.stringify([game, modes, opponentId]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the arguments, by value
  const asked = useMemo(
    () =>
      modes.map((mode) => ({
        mode,
        query: new Query("GetMyOutlook", { game, mode, opponent_id: opponentId }, WATCHES),
      })),
    [key],
  );
  useLayoutEffect(() => {
    const stops = asked.map(({ query }) => query.start());
    return () => {
      for (const stop of stops) stop();
    };
  }, [asked]);
  const known = asked.flatMap(({ mode, query }) => (query.data.value ? [{ ...query.data.value, mode }] : []));

  // No hint tells that a day has ended.
  const now = useNow(5000);
  const outdated = known.some((each) => ((each.refusal ?? each.casual ?? each.no_block)?.until_ms ?? now) < now);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it asks again at each tick, until the answer is newer
  useEffect(() => {
    if (outdated) for (const { query } of asked) query.refresh();
  }, [now]);

  return {
    outlooks: known.length === asked.length ? known : undefined,
    problem: asked.map(({ query }) => query.problem.value).find(Boolean) ?? null,
  };
}
