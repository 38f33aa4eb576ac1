import { useState } from "preact/hooks";
import { findRoomGame } from "../app/league";
import { counted } from "../lib/format";
import { Dialog } from "../ui/Dialog";
import { Choice, Form } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { RuleLink } from "../ui/states";
import { Ago } from "../ui/time";
import type { Controls, DialogProps } from "./controls";
import { RoomSideName } from "./names";

/** What the host sets, and the restarts, in a game that has either. */
export function LobbySettings({ room, open }: Controls) {
  const settings = (room.stage !== "ended" && findRoomGame(room.game)?.lobby_settings) || [];
  if (settings.length === 0 && room.restarts.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="room-settings">
      <h2 id="room-settings">{settings.length > 0 ? "Lobby settings" : "Restarts"}</h2>
      <ul class="room-settings">
        {settings.map((setting) => (
          <li key={setting}>
            <Icon name="check" />
            {setting}
          </li>
        ))}
        {room.restarts.map(({ game_number, side, agreed, at_ms }) => (
          <li key={at_ms}>
            <Icon name="repeat" />
            <span>
              Game {game_number} was restarted{" "}
              {agreed ? (
                "by agreement"
              ) : (
                <>
                  by <RoomSideName room={room} side={side} />, after an early disconnect
                </>
              )}
              , <Ago ms={at_ms} />
            </span>
          </li>
        ))}
      </ul>
      {room.actions.includes("restart") && (
        <div class="row">
          <button type="button" class="button small" onClick={() => open("restart")}>
            Restart after a disconnect
          </button>
        </div>
      )}
    </section>
  );
}

export function RestartDialog({ room, act, onClose }: DialogProps) {
  // As they were on opening: if the other side records the same restart meanwhile, this must not make a second.
  const [numbers] = useState(() => {
    const game_number = Math.min(room.game_winners.length + 1, room.best_of);
    return { game_number, restart_number: room.restarts.filter((each) => each.game_number === game_number).length + 1 };
  });
  const [when, setWhen] = useState<"early" | "late">("early");
  const minutes = counted((findRoomGame(room.game)?.restart_within_ms ?? 0) / 60_000, "minute");
  const early = when === "early";
  const granted = early && numbers.restart_number === 1;
  const options = [
    ["early", `In the first ${minutes}`],
    ["late", "Later"],
  ] as const;
  const restart = () => act("RestartGame", { ...numbers, early }).then(onClose);
  return (
    <Dialog title={`Restart game ${numbers.game_number}`} onClose={onClose}>
      <Form submit={granted ? "Record the restart" : "Ask for a restart"} onSubmit={restart} onCancel={onClose}>
        <Choice label="When was the disconnect?" value={when} options={options} onChange={setWhen} />
        <p>
          {granted
            ? "That allows one restart. Keep the same civilisations and colours."
            : "That is a loss for the side that disconnected, unless the other side agrees to restart."}{" "}
          <RuleLink rule="aoe2.restart" />
        </p>
      </Form>
    </Dialog>
  );
}
