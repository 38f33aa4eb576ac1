import type { ScoreWeek } from "../api/generated";
import { counted } from "../lib/format";

/** What was played: a number of blocks, or a track. */
export function Course({ of }: { of: Pick<ScoreWeek, "blocks" | "track_uid"> }) {
  return of.blocks ? <>{counted(of.blocks, "block")}</> : null;
}
