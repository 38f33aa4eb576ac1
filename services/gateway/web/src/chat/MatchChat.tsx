import { myId } from "../account/session";
import type { Match } from "../api/generated";
import { leagueNow } from "../api/time";
import { isHex } from "../nostr/event";
import { PrivateChat } from "./PrivateChat";

/** For the players of a match, all sides together. */
export function MatchChat({ match }: { match: Match }) {
  const me = myId.value;
  const people = match.sides.flatMap((side) => side.player_ids).filter((id) => isHex(id));
  if (!me || !people.includes(me) || people.length < 2) return null;
  // Nostr keeps real time, from which a sandbox's clock runs ahead.
  const aheadMs = leagueNow() - Date.now();
  const endedMs = match.finished_ms === null ? null : match.finished_ms - aheadMs;
  const conversation = { matchId: match.id, people, startedMs: match.started_ms - aheadMs, endedMs };
  return <PrivateChat title="Chat" me={me} conversation={conversation} />;
}
