import { useEffect, useState } from "preact/hooks";
import { myId } from "../account/session";
import type { ReadyCheck } from "../api/generated";
import { call } from "../api/http";
import { useAction } from "../api/useAction";
import { gameName } from "../app/league";
import { useTitleAlert } from "../app/useTitle";
import { playSound } from "../lib/sound";
import { PlayerName } from "../players/PlayerName";
import { GamePicture } from "../previews/GamePicture";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Refusal } from "../ui/states";
import { Countdown } from "../ui/time";
import { thenRefresh } from "./myDuels";
import { platformName } from "./platforms";

/** The player may be in their game's window, so it rings until they answer. */
const RING_EVERY_MS = 10_000;

const press = ({ id }: ReadyCheck) => thenRefresh(call("PressReady", { id }));
const decline = ({ id }: ReadyCheck) => thenRefresh(call("DeclineReadyCheck", { id }));

/** Covers any page. Closing it only folds it into the bar, so that a stray click declines nothing. */
export function ReadyCheckPrompt({ check }: { check: ReadyCheck }) {
  const [folded, setFolded] = useState(false);
  const due = !check.ready_ids.includes(myId.value ?? "");
  useTitleAlert(due ? "Press Ready!" : null);
  useEffect(() => {
    if (!due) return;
    playSound("ready");
    const timer = setInterval(() => playSound("ready"), RING_EVERY_MS);
    return () => clearInterval(timer);
  }, [due]);
  if (!folded) {
    return (
      <Dialog title="Your match is ready" onClose={() => setFolded(true)}>
        <Prompt check={check} due={due} />
      </Dialog>
    );
  }
  return (
    <div class={due ? "activity-item urgent" : "activity-item"}>
      <Icon name="swords" />
      <p>
        <strong role="status">{due ? "Your match is ready" : waitingText(check)}</strong>{" "}
        <span class="activity-detail">
          {gameName(check.game)} 1v1 · <Countdown to={check.deadline_ms} />
        </span>
      </p>
      {due && (
        <ActionButton look="primary" action={() => press(check)}>
          Ready
        </ActionButton>
      )}
      {check.status === "open" && (
        <ActionButton look="small" action={() => decline(check)}>
          Decline
        </ActionButton>
      )}
    </div>
  );
}

const waitingText = ({ status }: ReadyCheck) => (status === "open" ? "Waiting for your opponent" : "Opening the room");

function Prompt({ check, due }: { check: ReadyCheck; due: boolean }) {
  const action = useAction();
  return (
    <div class="stack ready-check">
      <div class="row">
        <GamePicture game={check.game} />
        <p class="grow">
          <strong>{gameName(check.game)}</strong>
          <span class="activity-detail">Casual 1v1{check.origin === "rematch" && ", rematch"}</span>
        </p>
        {check.status === "open" && (
          <span class="ready-clock" role="timer">
            <Countdown to={check.deadline_ms} />
          </span>
        )}
      </div>
      <ul class="list">
        {check.players.map(({ player_id, platform }) => (
          <li key={player_id}>
            <p class="grow">
              <strong>{player_id === myId.value ? "You" : <PlayerName id={player_id} />}</strong>{" "}
              <span class="fine">{platformName(check.game, platform)}</span>
            </p>
            {check.ready_ids.includes(player_id) ? (
              <span class="badge positive">Ready</span>
            ) : (
              <span class="badge">Not yet</span>
            )}
          </li>
        ))}
      </ul>
      <Refusal problem={action.problem} />
      {due ? (
        <button type="button" class="button primary ready-button" onClick={() => action.run(() => press(check))}>
          Ready
        </button>
      ) : (
        <p class="ready-waiting" role="status">
          <span class="spinner" />
          {waitingText(check)}
        </p>
      )}
      {check.status === "open" && (
        <button type="button" class="button" onClick={() => action.run(() => decline(check))}>
          Decline
        </button>
      )}
    </div>
  );
}
