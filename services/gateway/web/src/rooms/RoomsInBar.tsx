import type { Room } from "../api/generated";
import { useNow } from "../api/time";
import { describeMode } from "../app/league";
import { HOUR } from "../lib/format";
import { Icon } from "../ui/Icon";
import { Countdown } from "../ui/time";
import { isUnderWay, myRooms, shownRoomId } from "./myRooms";
import { RoomSideName, Worded } from "./names";
import { whatNext } from "./next";
import { isDue, useNext, useTurnAlert } from "./useNext";

const SOON_MS = HOUR / 2;
const MOST_ROOMS = 3;

/** The rooms that are under way or begin soon, those that wait for the player first. */
export function RoomsInBar() {
  const open = myRooms.data.value?.items.filter((room) => room.id !== shownRoomId.value) ?? [];
  const now = useNow(open.length > 0 ? 5000 : null);
  const due = (room: Room) => Number(isDue(whatNext(room, { now })));
  const pressing = (room: Room) =>
    room.stage === "scheduled" ? (room.start_ms ?? 0) - now <= SOON_MS : room.stage === "check-in" || isUnderWay(room);
  return (
    <>
      {open
        .filter(pressing)
        .toSorted((a, b) => due(b) - due(a))
        .slice(0, MOST_ROOMS)
        .map((room) => (
          <RoomItem key={room.id} room={room} />
        ))}
    </>
  );
}

function RoomItem({ room }: { room: Room }) {
  const next = useNext(room);
  useTurnAlert(room, next);
  const due = isDue(next);
  return (
    <div class={due ? "activity-item urgent" : "activity-item"}>
      <Icon name="clock" />
      <p>
        <strong>
          <Worded room={room} text={next.headline} />
        </strong>{" "}
        <span class="activity-detail">
          {describeMode(room)} against <RoomSideName room={room} side={room.my_side === 0 ? 1 : 0} />
          {next.clock && (
            <>
              {room.stage === "scheduled" ? " · check-in opens in " : " · "}
              <Countdown to={next.clock.to} />
            </>
          )}
        </span>
      </p>
      <a class={due ? "button small primary" : "button small"} href={`/room/${room.id}`}>
        Open the room
      </a>
    </div>
  );
}
