import { ActionButton } from "../ui/buttons";
import type { Controls } from "./controls";
import { RoomSideName } from "./names";
import { tally } from "./scores";

/** A series game by game. A captain can put right what was entered. */
export function Games({ room, act }: Controls) {
  const winners = room.game_winners;
  if (winners.length === 0) return null;
  const games = winners.map((winner, index) => ({ winner, number: index + 1 }));
  return (
    <section class="card" aria-labelledby="room-games">
      <div class="row spread">
        <h2 id="room-games">Games</h2>
        <span class="fine">
          {room.provisional ? "Provisional until both sides agree" : "As the captains entered them"}
        </span>
      </div>
      <ol class="list room-games">
        {games.map(({ winner, number }) => (
          <li key={number}>
            <span class="badge digits">{tally(winners.slice(0, number)).join("–")}</span>
            <span class="grow">
              Game {number}:{" "}
              <strong>
                <RoomSideName room={room} side={winner} />
              </strong>{" "}
              won
            </span>
            {room.actions.includes("game") && (
              <span class="row">
                <ActionButton
                  look="small"
                  label={`Change winner of game ${number}`}
                  action={() => act("EnterGame", { number, winner: 1 - winner })}
                >
                  Change winner
                </ActionButton>
                {number === winners.length && (
                  <ActionButton
                    look="small"
                    label={`Remove game ${number}`}
                    action={() => act("RemoveGame", { number })}
                  >
                    Remove
                  </ActionButton>
                )}
              </span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
