import type { Room } from "../api/generated";
import { Rematch } from "../duels/Rematch";
import { localTime } from "../lib/format";
import { tournamentOf } from "../match/kinds";
import { TournamentLine } from "../match/TournamentLine";
import { ActionButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { Countdown } from "../ui/time";
import type { Controls } from "./controls";
import { RoomSideName, Worded } from "./names";
import { isStep, type Task } from "./next";
import { Outcome } from "./Outcome";
import { ProposalAnswers, ProposalBanner } from "./Proposals";
import { showChat } from "./RoomChat";
import { ScoreForm } from "./ScoreForm";
import { SIDES, standingReport } from "./scores";
import { useNext, useTurnAlert } from "./useNext";
import { reportSentence } from "./wording";

const STEP_BUTTONS = { "check-in": "Check in", host: "I have shared the lobby", join: "I have joined" };

const STAGE_LABELS: Record<string, string> = {
  scheduled: "Scheduled",
  play: "In play",
  admins: "Disputed",
  ended: "Result",
};

function toneOf(room: Room, task: Task | null): string {
  if (task) return room.claimed_by !== null && isStep(task) ? "alarm" : "due";
  return room.stage === "ended" && room.winner !== null && room.winner === room.my_side ? "won" : "";
}

/** The one thing to do next, who is waited for, and what happens when the time is up. */
export function NextCard(controls: Controls) {
  const { room } = controls;
  const next = useNext(room);
  useTurnAlert(room, next);
  const tournamentId = tournamentOf(room);
  const { task, headline, detail, clock } = next;
  return (
    <section class={`card room-next ${toneOf(room, task)}`} aria-label="What is next">
      <div class="stack">
        <div class="room-next-words" role="status">
          <p class="room-next-label">{task ? "Your turn" : (STAGE_LABELS[room.stage] ?? "Waiting")}</p>
          <h2>
            <Worded room={room} text={headline} />
          </h2>
          {detail && (
            <p>
              <Worded room={room} text={detail} />
            </p>
          )}
        </div>
        {room.paused && (
          <p class="banner" role="status">
            The tournament is paused, and this match’s deadlines stand still.
          </p>
        )}
        {task && <MainAction {...controls} task={task} />}
        {room.dispute && <OfferedScore {...controls} />}
        {task !== "proposal" && <ProposalBanner {...controls} />}
        {room.stage === "ended" && <Outcome room={room} />}
        <Rematch room={room} />
        {tournamentId && room.stage === "ended" && <TournamentLine id={tournamentId} next={room.my_side !== null} />}
      </div>
      {clock && (
        <div class="room-clock">
          <span role="timer" title={localTime(clock.to)}>
            <Countdown to={clock.to} />
          </span>
          <p>
            <Worded room={room} text={clock.outcome} />
          </p>
        </div>
      )}
    </section>
  );
}

function MainAction({ task, ...controls }: Controls & { task: Task }) {
  const { room, act, open } = controls;
  const tournamentId = tournamentOf(room);
  const theirs = standingReport(room, room.my_side === 0 ? 1 : 0);
  const disputing = (label: string, look = "") =>
    room.actions.includes("dispute") && (
      <button type="button" class={`button large ${look}`} onClick={() => open("dispute")}>
        {label}
      </button>
    );
  if (task === "report") return <ScoreForm key={room.game_winners.join()} {...controls} />;
  return (
    <div class="row room-buttons">
      {isStep(task) && (
        <>
          <ActionButton look="primary large" icon="check" action={() => act("DoRoomStep", { step: task })}>
            {STEP_BUTTONS[task]}
          </ActionButton>
          {room.claimed_by !== null && disputing("Contest the claim")}
          {task !== "check-in" && (
            <button type="button" class="button large" onClick={showChat}>
              <Icon name="letter" />
              Go to the chat
            </button>
          )}
        </>
      )}
      {task === "claim" && (
        <ActionButton look="primary large" icon="flag" action={() => act("ClaimNoShow", {})}>
          Claim a no-show
        </ActionButton>
      )}
      {task === "game" &&
        SIDES.map((winner) => (
          <ActionButton
            key={winner}
            look="primary large"
            action={() => act("EnterGame", { number: room.game_winners.length + 1, winner })}
          >
            <span>
              <RoomSideName room={room} side={winner} /> won
            </span>
          </ActionButton>
        ))}
      {task === "confirm" && theirs && (
        <>
          <ActionButton look="primary large" icon="check" action={() => act("ConfirmScore", { score: theirs.score })}>
            Agree
          </ActionButton>
          {disputing("Object")}
        </>
      )}
      {task === "proposal" && <ProposalAnswers {...controls} size="large" />}
      {task === "account" && disputing("Give your side", "primary")}
      {task === "rule" && (
        <a
          class="button primary large"
          href={tournamentId ? `/tournaments/${tournamentId}/desk` : `/admin/disputes/${room.id}`}
        >
          See the claims and rule
        </a>
      )}
    </div>
  );
}

/** While the admins have it, the sides can still settle it themselves. */
function OfferedScore({ room, act }: Controls) {
  const report = standingReport(room, room.my_side === 0 ? 1 : 0);
  if (!report || !room.actions.includes("confirm")) return null;
  return (
    <div class="banner">
      <p>
        <Worded room={room} text={`${reportSentence(room, report)}.`} />
      </p>
      <ActionButton look="small" action={() => act("ConfirmScore", { score: report.score })}>
        Accept and end the dispute
      </ActionButton>
    </div>
  );
}
