import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../api/generated";
import { problemOf } from "../api/problem";

/** Has the league read the winners' profiles once for each `page`. That is too slow to do on each hint. */
export function useFreshProfiles(page: string, read: () => Promise<unknown>) {
  const [done, setDone] = useState<{ page: string; problem: Problem | null } | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `page` stands for what is read
  useEffect(() => {
    let current = true;
    void read()
      .then(() => null, problemOf)
      .then((problem) => current && setDone({ page, problem }));
    return () => {
      current = false;
    };
  }, [page]);
  return { reading: done?.page !== page, problem: done?.page === page ? done.problem : null };
}
