import type { RatingChange, Room } from "../api/generated";
import { useQuery } from "../api/query";
import { RulingNote } from "../disputes/RulingNote";
import { CASUAL, ladderPath } from "../ladders/address";
import { signed } from "../lib/format";
import { EndLines } from "../rated/EndLines";
import { RoomSideName } from "./names";
import { SIDES } from "./scores";

/** What follows the result: the admin's decision, and what it did to ratings, mining and Hashrate. */
export function Outcome({ room }: { room: Room }) {
  const finished = room.status === "finished";
  const request = finished ? { id: room.id } : null;
  const effects = useQuery("GetMatchEffects", request, [`match:${room.id}`, "ratings"]).data;
  const changes = useQuery("ListMatchRatings", request, [`match:${room.id}`, "ratings"]).data?.items ?? [];
  const isOf = (index: number) => (change: RatingChange) => {
    const side = room.sides[index];
    const owned = change.lineup_id ? change.lineup_id === side?.lineup_id : side?.player_ids.includes(change.player_id);
    return owned && !change.reversal && change.revision === room.revision;
  };
  return (
    <>
      {room.ruling && <RulingNote ruling={room.ruling} />}
      {changes.length > 0 && (
        <ul aria-label="Ratings">
          {SIDES.map((side) => {
            const change = changes.find(isOf(side));
            if (!change) return null;
            return (
              <li key={side}>
                <RoomSideName room={room} side={side} />:{" "}
                <a href={ladderPath(room, change.kind === "rated" ? effects?.season : CASUAL)}>
                  {change.kind === "rated" ? "season" : change.kind} rating
                </a>{" "}
                <strong class="digits">{change.after}</strong> (
                <strong class={change.after < change.before ? "bad" : "good"}>
                  {signed(change.after - change.before)}
                </strong>
                )
              </li>
            );
          })}
        </ul>
      )}
      {/* The page already says why the match was casual. */}
      {finished && <EndLines match={room} effects={effects && room.casual ? { ...effects, casual: null } : effects} />}
    </>
  );
}
