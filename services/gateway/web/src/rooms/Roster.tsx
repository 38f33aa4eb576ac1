import { useState } from "preact/hooks";
import type { Room } from "../api/generated";
import { useQuery } from "../api/query";
import { findRoomGame } from "../app/league";
import { counted } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Form, toggled } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { Explanation } from "../ui/states";
import type { DialogProps } from "./controls";

/** Nothing once the series has begun, since its kind is then settled. */
function useOutlook({ id, kind, my_side, stage }: Room) {
  const open = kind === "rated" && my_side !== null && (stage === "scheduled" || stage === "check-in");
  return useQuery("GetRoomOutlook", open ? { id } : null, [`match:${id}`, "room"]).data;
}

/** Why a match that was to be rated is casual, or would be if it began now. */
export function RatedNotice({ room }: { room: Room }) {
  const outlook = useOutlook(room);
  const playing = room.sides.flatMap((side) => side.player_ids);
  const obstacles = outlook?.obstacles.filter(({ player_id }) => playing.includes(player_id)) ?? [];
  const why = room.casual ?? outlook?.casual;
  if (!why && obstacles.length === 0) return null;
  return (
    <div class="banner accent">
      <Icon name="alert" />
      <p>
        <strong>
          {room.casual ? "This match is casual, not rated." : "As things stand, this match will be casual."}
        </strong>{" "}
        {why && <Explanation problem={why} />}
        {obstacles.map(({ player_id, problem }) => (
          <span key={player_id} class="room-obstacle">
            <PlayerName id={player_id} />: {problem && <Explanation problem={problem} />}
          </span>
        ))}
      </p>
    </div>
  );
}

export function RosterDialog({ room, act, onClose }: DialogProps) {
  const side = room.sides[room.my_side ?? 0];
  const [picked, setPicked] = useState(side?.player_ids ?? []);
  const obstacles = useOutlook(room)?.obstacles ?? [];
  const size = findRoomGame(room.game)?.modes.find(({ id }) => id === room.mode)?.players_a_side ?? picked.length;
  const candidates = [...new Set([...(side?.lineup_player_ids ?? []), ...(side?.player_ids ?? [])])];
  const save = () => act("SetRoster", { player_ids: picked }).then(onClose);
  return (
    <Dialog title="Pick your roster" onClose={onClose}>
      <Form submit="Save the roster" disabled={picked.length !== size} onSubmit={save} onCancel={onClose}>
        <fieldset class="stack">
          <legend class="spoken">Players</legend>
          {candidates.map((id) => {
            const problem = obstacles.find(({ player_id }) => player_id === id)?.problem;
            return (
              <div key={id}>
                <Checkbox checked={picked.includes(id)} onChange={(on) => setPicked(toggled(picked, id, on))}>
                  <PlayerName id={id} />
                </Checkbox>
                {problem && (
                  <p class="fine">
                    <strong class="bad">Would keep it from being rated.</strong> <Explanation problem={problem} />
                  </p>
                )}
              </div>
            );
          })}
        </fieldset>
        <p class="fine" role="status">
          {picked.length} picked. This mode takes {counted(size, "player")}, and you can swap them between games.
        </p>
      </Form>
    </Dialog>
  );
}
