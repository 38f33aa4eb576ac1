import type { Absence, Match } from "../api/generated";
import { call } from "../api/http";
import { socket } from "../api/socket";
import { useNow } from "../api/time";
import { sideName } from "../app/league";
import { useSettled } from "../lib/useSettled";
import { ActionButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { RuleLink } from "../ui/states";
import { Countdown } from "../ui/time";
import { firstMoveDeadline, isHeld } from "./clock";
import { isCorrespondence } from "./kinds";
import type { LiveMatch } from "./liveMatch";
import { SideName } from "./SideName";
import { TournamentStatus } from "./TournamentStatus";

interface Props {
  live: LiveMatch;
  match: Match;
  seat: number | null;
}

const weekdayAndTime = (ms: number) =>
  new Date(ms).toLocaleString(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });

/** What a running game is waiting for. */
export function Status({ live, match, seat }: Props) {
  const now = useNow(500);
  const pendingId = live.pending.value?.id;
  const unconfirmed = useSettled(pendingId, 1500) === pendingId && pendingId !== undefined;
  const offline = useSettled(!socket.online.value, 400, false) && !socket.online.value;
  const firstMoveDue = match.live ? firstMoveDeadline(match.clock) : null;
  const deadline = isCorrespondence(match) && !pendingId ? match.clock?.deadline_ms : null;
  const absence = match.absences.find((each) => each.side !== seat);

  if (offline || unconfirmed) {
    return (
      <div class="banner negative" role="status">
        <Icon name="offline" />
        <p>
          <strong>Reconnecting…</strong> {pendingId && "Your move will be sent."}
        </p>
      </div>
    );
  }
  const mine = match.turn === seat && !pendingId;
  const mover = match.turn === null || pendingId ? "" : sideName(match.game, match.turn);
  return (
    <>
      <p class={mine ? "turn mine" : "turn"}>
        <strong role="status">{mine ? "Your move" : seat === null ? `${mover} to move` : "Their move"}</strong>{" "}
        {firstMoveDue !== null && !pendingId && (
          <span>
            <Countdown to={firstMoveDue} /> for the first move
          </span>
        )}
        {deadline && <span>by {weekdayAndTime(deadline)}</span>}
      </p>
      {!pendingId && <TournamentStatus match={match} seat={seat} />}
      {match.live && match.clock && isHeld(match.clock, now) && (
        <div class="banner">
          <p>
            The league was down. The clock waits for its player, <Countdown to={match.clock.as_of_ms} /> at most.{" "}
            <RuleLink rule="league.outage" />
          </p>
        </div>
      )}
      {absence && firstMoveDue === null && <Absent live={live} match={match} seat={seat} absence={absence} now={now} />}
      {seat === null && match.draw_offer !== null && (
        <p class="quiet">
          {sideName(match.game, match.draw_offer)} {match.tournament?.survival ? "votes to end it" : "offers a draw"}.
        </p>
      )}
    </>
  );
}

function Absent({ live, match, seat, absence, now }: Props & { absence: Absence; now: number }) {
  const claimable = now >= absence.claimable_ms;
  const claim = async () => live.adopt(await call("ClaimWin", { id: match.id }));
  return (
    <div class="banner accent">
      <p>
        <SideName match={match} side={absence.side} /> has left the game.{" "}
        {seat !== null && !claimable && (
          <>
            You can claim the win in <Countdown to={absence.claimable_ms} />.
          </>
        )}
      </p>
      {seat !== null && claimable && (
        <ActionButton look="small primary" action={claim}>
          Claim the win
        </ActionButton>
      )}
    </div>
  );
}
