import { useState } from "preact/hooks";
import type { Problem } from "./generated";
import { problemOf } from "./problem";

export interface Action {
  busy: boolean;
  problem: Problem | null;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of something that a button or form does, for showing its refusal in place. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  async function run(work: () => Promise<unknown>) {
    setBusy(true);
    setProblem(null);
    try {
      await work();
    } catch (error) {
      setProblem(problemOf(error));
    } finally {
      setBusy(false);
    }
  }
  return { busy, problem, run };
}
