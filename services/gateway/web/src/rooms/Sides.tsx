import { findRoomGame } from "../app/league";
import { ClanLink } from "../clans/ClanLink";
import { PlayerLink } from "../players/PlayerName";
import type { Controls } from "./controls";
import { RoomSideName } from "./names";

export function Sides(controls: Controls) {
  const { score, provisional, best_of, stage } = controls.room;
  const scored = score.length > 0 && (stage === "ended" || score.some(Boolean) || (best_of > 1 && stage === "play"));
  return (
    <section class="card room-sides" aria-label="The sides">
      <Side {...controls} index={0} />
      <p class="room-score">
        <strong class="digits">{scored ? score.join("–") : "v"}</strong>
        {scored && provisional && <span class="badge">Provisional</span>}
      </p>
      <Side {...controls} index={1} />
    </section>
  );
}

function Side({ room, open, index }: Controls & { index: number }) {
  const side = room.sides[index];
  if (!side) return null;
  const platform = findRoomGame(room.game)?.platforms.find(({ id }) => id === side.platform)?.name;
  const clanId = side.lineup_id && side.clan_id;
  const team = Boolean(clanId) || side.player_ids.length > 1;
  const people = [...new Set([...side.player_ids, ...side.captain_ids])];
  const role = (id: string) => (side.player_ids.includes(id) ? "captain" : "captain, not playing");
  return (
    <div class="room-side">
      <h2>
        {clanId ? (
          <ClanLink id={clanId} />
        ) : team ? (
          <RoomSideName room={room} side={index} />
        ) : (
          <PlayerLink id={side.player_ids[0] ?? ""} />
        )}
      </h2>
      <p class="row">
        {room.winner === index && <span class="badge positive">Winner</span>}
        {room.my_side === index && <span class="badge">{team ? "Your side" : "You"}</span>}
        {room.host === index && <span class="badge">Host</span>}
        {platform && <span class="badge">{platform}</span>}
        {room.stage === "check-in" && side.checked_in && <span class="badge positive">Checked in</span>}
      </p>
      {team && (
        <ul>
          {people.map((id) => (
            <li key={id}>
              <PlayerLink id={id} /> {side.captain_ids.includes(id) && <span class="fine">{role(id)}</span>}
            </li>
          ))}
        </ul>
      )}
      {room.my_side === index && room.actions.includes("roster") && (
        <button type="button" class="button small" onClick={() => open("roster")}>
          Change the roster
        </button>
      )}
    </div>
  );
}
