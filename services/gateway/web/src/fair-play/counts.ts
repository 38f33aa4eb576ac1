import type { KindCount } from "../api/generated";
import { counted } from "../lib/format";

/** "2 rated results", or "3 results (1 casual, 2 rated)". */
export function resultsInWords(counts: KindCount[]): string {
  const [only] = counts;
  if (only && counts.length === 1) return counted(only.count, `${only.kind} result`);
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  return `${counted(total, "result")} (${counts.map(({ count, kind }) => `${count} ${kind}`).join(", ")})`;
}
