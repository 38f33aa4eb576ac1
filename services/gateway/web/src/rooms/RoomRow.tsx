import "./row.css";
import type { Room } from "../api/generated";
import { describeMode } from "../app/league";
import { GamePicture } from "../previews/GamePicture";
import { Ago, Countdown } from "../ui/time";
import { Versus, Worded } from "./names";
import { isDue, useNext } from "./useNext";
import { formatName } from "./wording";

/** A room at any stage, as a link. It goes into an `li` of a `list`. */
export function RoomRow({ room }: { room: Room }) {
  const next = useNext(room);
  const to = room.stage === "scheduled" ? room.start_ms : next.clock?.to;
  const running = room.provisional && room.best_of > 1 && room.score.some(Boolean);
  return (
    <a class="room-row" href={`/room/${room.id}`}>
      <GamePicture game={room.game} />
      <span class="grow">
        <strong>
          <Versus room={room} />
        </strong>
        <span class={isDue(next) ? "room-row-due" : undefined}>
          <Worded room={room} text={next.headline} />
          {running && ` · ${room.score.join("–")} so far`}
        </span>
        <span class="fine">
          {describeMode(room)} · {formatName(room)}
        </span>
      </span>
      {room.dispute ? (
        <span class="badge negative">Disputed</span>
      ) : room.finished_ms !== null ? (
        <span class="fine">
          <Ago ms={room.finished_ms} />
        </span>
      ) : (
        to != null &&
        (room.my_side !== null || room.stage === "scheduled") && (
          <span class={isDue(next) ? "badge accent" : "badge"}>
            {room.stage === "scheduled" && "in "}
            <Countdown to={to} />
          </span>
        )
      )}
    </a>
  );
}

export function RoomList({ rooms }: { rooms: Room[] }) {
  return (
    <ul class="list card room-list">
      {rooms.map((room) => (
        <li key={room.id}>
          <RoomRow room={room} />
        </li>
      ))}
    </ul>
  );
}
