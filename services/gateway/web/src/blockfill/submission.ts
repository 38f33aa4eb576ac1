import { signal } from "@preact/signals";
import type { Problem, Run, SubmitRunRequest } from "../api/generated";
import { call } from "../api/http";
import { isPassing, problemOf } from "../api/problem";
import { stored } from "../lib/stored";

const RETRY_MS = 500;

/** A finished run that the league has not answered yet. It outlives a reload. */
const unsent = stored<{ playerId: string; request: SubmitRunRequest } | null>("blockfill.unsent", null);

export type Delivery =
  { state: "sending" | "retrying" } | { state: "stored"; run: Run } | { state: "refused"; problem: Problem };

/** Of the last run that was finished. */
export const delivery = signal<Delivery | null>(null);

let sending: Promise<void> | null = null;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function submit(playerId: string, request: SubmitRunRequest, waitMs: number): void {
  unsent.value = { playerId, request };
  sending = send(request, waitMs);
}

/** Resolves once the league has answered this player's finished run, if there is one. */
export async function delivered(playerId: string): Promise<void> {
  const left = unsent.peek();
  if (left?.playerId === playerId) sending ??= send(left.request, 0);
  await sending;
}

async function send(request: SubmitRunRequest, waitMs: number): Promise<void> {
  delivery.value = { state: "sending" };
  for (await sleep(waitMs); ; await sleep(RETRY_MS)) {
    try {
      delivery.value = { state: "stored", run: await call("SubmitRun", request) };
      break;
    } catch (error) {
      const problem = problemOf(error);
      const passing = isPassing(problem) || problem.status === 429;
      delivery.value = passing ? { state: "retrying" } : { state: "refused", problem };
      if (!passing) break;
    }
  }
  if (unsent.peek()?.request.id === request.id) unsent.value = null;
  sending = null;
}
