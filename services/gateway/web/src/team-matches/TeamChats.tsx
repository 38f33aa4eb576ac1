import type { TeamMatch } from "../api/generated";
import { leagueNow } from "../api/time";
import { lazy } from "../app/lazy";

const PrivateChat = lazy(async () => (await import("../chat/PrivateChat")).PrivateChat);

/** A chat with other people is another chat, so the players get theirs once the lineups can no longer change. */
export function TeamChats({ team, me }: { team: TeamMatch; me: string }) {
  const captains = team.sides.flatMap((side) => side.captain_ids).sort();
  const everyone = [...new Set([...captains, ...team.pairings.flatMap((board) => board.player_ids)])].sort();
  // Nostr keeps real time, from which a sandbox's clock runs ahead.
  const aheadMs = leagueNow() - Date.now();
  const times = { startedMs: team.booked_ms - aheadMs, endedMs: team.finished_ms && team.finished_ms - aheadMs };
  const chat = (title: string, people: string[]) =>
    people.includes(me) && <PrivateChat title={title} me={me} conversation={{ matchId: team.id, people, ...times }} />;
  if (!everyone.includes(me)) return null;
  return (
    <div class="team-chats">
      {everyone.length > captains.length && chat("Both teams' chat", everyone)}
      {chat("Captains' chat", captains)}
    </div>
  );
}
