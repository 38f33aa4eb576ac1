import type { Problem } from "./generated";

export const UNREACHABLE = 0;

/** Why something was not done, in words for the player. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export function refusal(detail: string, status = 400, rule: string | null = null): Refused {
  return new Refused({ status, title: "", detail, rule, until_ms: null });
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refused) return error.problem;
  console.error(error);
  return refusal("Something went wrong on this page. Reload it and try again.").problem;
}

/** Whether the same request may well succeed in a moment. */
export const isPassing = (problem: Problem) => [UNREACHABLE, 502, 503, 504].includes(problem.status);
