import { myId } from "../account/session";
import type { Room } from "../api/generated";
import { leagueNow } from "../api/time";
import { lazy } from "../app/lazy";
import { isHex } from "../nostr/event";

const PrivateChat = lazy(async () => (await import("../chat/PrivateChat")).PrivateChat);

const CHAT_ID = "room-chat";

export function showChat(): void {
  const chat = document.getElementById(CHAT_ID);
  chat?.scrollIntoView({ block: "center" });
  chat?.querySelector<HTMLElement>("textarea, input")?.focus({ preventScroll: true });
}

/** For both sides together. Substitutes are in it from the start, since a chat with other people is another chat. */
export function RoomChat({ room }: { room: Room }) {
  const me = myId.value;
  const all = room.sides.flatMap((side) => [...side.player_ids, ...side.captain_ids, ...side.lineup_player_ids]);
  const people = [...new Set(all)].filter((id) => isHex(id)).sort();
  if (!me || !people.includes(me) || people.length < 2) return null;
  // Nostr keeps real time, from which a sandbox's clock runs ahead.
  const aheadMs = leagueNow() - Date.now();
  const endedMs = room.finished_ms === null ? null : room.finished_ms - aheadMs;
  const conversation = { matchId: room.id, people, startedMs: room.opened_ms - aheadMs, endedMs };
  return (
    <div id={CHAT_ID} class="room-chat">
      <PrivateChat title="Chat" me={me} conversation={conversation} pinned />
    </div>
  );
}
