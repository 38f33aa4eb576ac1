import { signal } from "@preact/signals";
import type { Problem, Run, SubmitRunRequest } from "../api/generated";
import { call } from "../api/http";
import { isPassing, problemOf, refusal, UNREACHABLE } from "../api/problem";
import { sleep } from "../lib/sleep";
import { stored } from "../lib/stored";

const RETRY_MS = 500;
/** A request's own timeout is as long as a run may be late. This grows with each try, for a line that is just slow. */
const PATIENCE_MS = 4000;
/** A fault of the league's is worth so many tries. One that stays must not bar the next run for good. */
const TRIES_AT_A_FAULT = 10;

/** A finished run that the league has not answered yet. It outlives a reload. */
const unsent = stored<{ playerId: string; request: SubmitRunRequest } | null>("blockfill.unsent", null);

export type Delivery =
  | { state: "sending" | "retrying" | "signed-out" }
  | { state: "stored"; run: Run }
  | { state: "refused"; problem: Problem };

/** Of the last run that was finished. */
export const delivery = signal<Delivery | null>(null);

let sending: Promise<void> | null = null;

export function submit(playerId: string, request: SubmitRunRequest, waitMs: number): void {
  unsent.value = { playerId, request };
  sending = send(request, waitMs);
}

/** Resolves once the league has answered this player's finished run, if there is one. */
export async function delivered(playerId: string): Promise<void> {
  const left = unsent.peek();
  if (left?.playerId === playerId) sending ??= send(left.request, 0);
  else if (delivery.peek()?.state === "signed-out") delivery.value = null;
  await sending;
}

async function send(request: SubmitRunRequest, waitMs: number): Promise<void> {
  delivery.value = { state: "sending" };
  let [patienceMs, faults] = [PATIENCE_MS, 0];
  for (await sleep(waitMs); ; await sleep(RETRY_MS)) {
    try {
      const stalled = sleep(patienceMs).then(() => Promise.reject(refusal("No answer came.", UNREACHABLE)));
      delivery.value = { state: "stored", run: await Promise.race([call("SubmitRun", request), stalled]) };
      break;
    } catch (error) {
      const problem = problemOf(error);
      if (problem.status === 401) {
        // The run stays unsent, and goes when its player has signed in again.
        delivery.value = { state: "signed-out" };
        sending = null;
        return;
      }
      const passing =
        isPassing(problem) || problem.status === 429 || (problem.status === 500 && ++faults < TRIES_AT_A_FAULT);
      patienceMs += RETRY_MS;
      delivery.value = passing ? { state: "retrying" } : { state: "refused", problem };
      if (!passing) break;
    }
  }
  if (unsent.peek()?.request.id === request.id) unsent.value = null;
  sending = null;
}
