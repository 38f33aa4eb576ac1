import type { ScoreWeek } from "../api/generated";
import { useQuery } from "../api/query";
import { counted } from "../lib/format";
import { TrackName } from "../tmnf/TrackName";

/** What was played: a number of blocks, or a track. */
export function Course({ of }: { of: Pick<ScoreWeek, "blocks" | "track_uid"> }) {
  if (of.track_uid) return <TrackName uid={of.track_uid} />;
  return of.blocks ? counted(of.blocks, "block") : null;
}

/** Before a week's first attempt, only the game knows what will be played. */
export function PlannedCourse({ week: { game, id } }: { week: ScoreWeek }) {
  const weeks = useQuery("ListBlockfillWeeks", game === "blockfill" ? {} : null, [`ladder:${game}:week`, "terms"]);
  const driven = useQuery("GetTmnf", game === "tmnf" ? {} : null, [`ladder:${game}:week`, "terms"]).data?.week;
  if (driven?.id === id) return <bdi>{driven.track?.name}</bdi>;
  return <Course of={{ blocks: weeks.data?.items.find((each) => each.id === id)?.blocks ?? null, track_uid: null }} />;
}
