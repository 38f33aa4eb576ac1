import type { Room } from "../api/generated";
import { PlayerName } from "../players/PlayerName";
import { RoomSideName } from "./names";
import { judges } from "./wording";

const DEEDS: Record<string, string> = {
  "check-in": "checked in",
  host: "shared the lobby",
  join: "joined the lobby",
  claim: "claimed a no-show",
  roster: "changed the roster",
  game: "entered a game",
  "game-removed": "removed a game",
  report: "sent in a score",
  confirm: "agreed to the score",
  "proposed-move": "asked to move the match",
  "proposed-cancel": "asked to cancel the match",
  "proposed-restart": "asked for a restart",
  "proposed-end": "voted to end the match",
  decline: "declined the match",
  "proposal-dropped": "declined or withdrew the proposal",
  restart: "recorded a restart",
  dispute: "wrote to the admins",
};

const EVENTS: Record<string, string> = {
  opened: "The room was opened",
  moved: "The match was moved",
  "to-admins": "The match went to the admins",
  ended: "The match ended",
  ruling: "A ruling was made",
};

const moment = (ms: number) =>
  new Date(ms).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
  });

/** What happened, and when. Seconds matter to an admin who judges a no-show. */
export function RoomLog({ room, open }: { room: Room; open?: boolean }) {
  const entries = room.log.map((entry, number) => ({ ...entry, number }));
  return (
    <details class="card room-log" open={open}>
      <summary>Log</summary>
      <ol>
        {entries.map(({ what, side, by, at_ms, number }) => (
          <li key={number}>
            <time class="fine digits" dateTime={new Date(at_ms).toISOString()}>
              {moment(at_ms)}
            </time>
            {EVENTS[what] ?? (
              <span>
                {by ? <PlayerName id={by} /> : side !== null ? <RoomSideName room={room} side={side} /> : "The league"}{" "}
                {DEEDS[what]?.replace("admins", judges(room)) ?? what.replaceAll("-", " ")}
              </span>
            )}
          </li>
        ))}
      </ol>
    </details>
  );
}
