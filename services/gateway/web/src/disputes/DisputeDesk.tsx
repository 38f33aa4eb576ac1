import "../rooms/room.css";
import "../rooms/row.css";
import "./disputes.css";
import type { QueuedDispute } from "../api/generated";
import { useQuery } from "../api/query";
import { describeMode } from "../app/league";
import { navigate } from "../app/router";
import { counted } from "../lib/format";
import { GamePicture } from "../previews/GamePicture";
import { Versus, Worded } from "../rooms/names";
import { RoomLog } from "../rooms/RoomLog";
import { tally } from "../rooms/scores";
import { disputeCause, formatName, resultHeadline } from "../rooms/wording";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { Ago } from "../ui/time";
import { toast } from "../ui/toasts";
import { Claims } from "./Claims";
import { RulingForm } from "./RulingForm";
import { RulingNote } from "./RulingNote";

export function DisputeQueue() {
  const paging = usePaging();
  const answer = useQuery("ListDisputes", { page_size: 20, page_token: paging.token }, ["disputes"]);
  return (
    <section class="card stack" aria-labelledby="disputes">
      <div class="row spread">
        <h2 id="disputes">Disputes</h2>
        <span class="fine">Longest wait first</span>
      </div>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && (
              <Empty icon="shield" title="No dispute is waiting">
                <p>Objections, contested no-shows and unanswered series come here.</p>
              </Empty>
            )}
            <ul class="list">
              {items.map((each) => (
                <QueueRow key={each.room?.id} {...each} />
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function QueueRow({ room, own, may_rule }: QueuedDispute) {
  if (!room) return null;
  return (
    <li>
      <a class="room-row" href={`/admin/disputes/${room.id}`}>
        <GamePicture game={room.game} />
        <span class="grow">
          <strong>
            <Versus room={room} />
          </strong>
          <span>
            {disputeCause(room)}
            {own && (may_rule ? " · your own" : " · your own, for another admin")}
          </span>
          <span class="fine">
            {describeMode(room)} · {formatName(room)} · {counted(room.evidence.length, "picture")}
          </span>
        </span>
        <span class="fine">{room.dispute && <Ago ms={room.dispute.since_ms} />}</span>
      </a>
    </li>
  );
}

/** One room's claims and evidence, and the ruling. It stays readable after that. */
export function DisputeCase({ id }: { id: string }) {
  const answer = useQuery("GetRoom", { id }, [`match:${id}`, "room", "result"]);
  function ruled() {
    toast("The ruling is made, and both sides are told.");
    navigate("/admin/disputes");
  }
  return (
    <Loaded answer={answer}>
      {(room) => (
        <div class="stack">
          <div class="row spread">
            <div>
              <h2>
                <Versus room={room} />
              </h2>
              <p class="quiet">
                {describeMode(room)} · {formatName(room)}
              </p>
            </div>
            <a class="button small" href={`/room/${id}`}>
              Open the room
            </a>
          </div>
          <div class={room.dispute ? "banner accent" : "banner"} role="status">
            <p>
              {room.dispute ? (
                <>
                  <strong>{disputeCause(room)}.</strong> It came in <Ago ms={room.dispute.since_ms} />.
                </>
              ) : (
                <strong>This match waits for no ruling.</strong>
              )}
              {room.stage === "ended" && <Worded room={room} text={` As it stands: ${resultHeadline(room)}.`} />}
              {room.game_winners.length > 0 && ` The games entered add up to ${tally(room.game_winners).join("–")}.`}
              {room.restarts.length > 0 && ` The room records ${counted(room.restarts.length, "restart")}.`}
            </p>
          </div>
          {room.ruling && <RulingNote ruling={room.ruling} />}
          <Claims room={room} />
          <RoomLog room={room} open />
          <section class="card stack" aria-labelledby="ruling">
            <h2 id="ruling">Ruling</h2>
            <RulingForm room={room} onRuled={ruled} />
          </section>
        </div>
      )}
    </Loaded>
  );
}
