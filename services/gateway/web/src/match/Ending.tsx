import { useState } from "preact/hooks";
import { myId } from "../account/session";
import { myInvites, mySearch } from "../activity/activity";
import { startSearch } from "../activity/search";
import type { Match, RatingChange } from "../api/generated";
import { useQuery } from "../api/query";
import { findGame, findMode, isOffered, isPermanent, modeName, sideName } from "../app/league";
import { RulingNote } from "../disputes/RulingNote";
import { acceptInvite, declineInvite, offerRematch, withdrawInvite } from "../invites/actions";
import { CASUAL, ladderPath } from "../ladders/address";
import { ReportDialog } from "../players/ReportDialog";
import { startPractice } from "../practice/practice";
import { EndLines } from "../rated/EndLines";
import { RatedOutlook } from "../rated/RatedOutlook";
import { TeamLine } from "../team-matches/TeamLine";
import { ActionButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { RuleLink } from "../ui/states";
import { Countdown } from "../ui/time";
import { isPractice, teamMatchOf, tournamentOf } from "./kinds";
import { reasonOf, scoreOf, verdictFor, winnerOf } from "./outcome";
import { playerOf } from "./SideName";
import { RatingDelta } from "./SideStrip";
import { TournamentLine } from "./TournamentLine";

const HEADLINES = { won: "You won", lost: "You lost", drawn: "Draw", aborted: "Aborted", void: "Void", playing: "" };

export function Ending({ match, seat, change }: { match: Match; seat: number | null; change?: RatingChange }) {
  const nameOf = (side: number) => sideName(match.game, side);
  const winner = winnerOf(match);
  const tournamentId = tournamentOf(match);
  const recorded = match.status === "finished" && !isPractice(match);
  const effects = useQuery("GetMatchEffects", recorded ? { id: match.id } : null, [
    `match:${match.id}`,
    "ratings",
  ]).data;
  const verdict = verdictFor(match, seat ?? 0);
  const headline = seat === null && winner !== null ? `${nameOf(winner)} won` : HEADLINES[verdict];
  const lines = recorded && !isPermanent(match.game) && <EndLines match={match} effects={effects} />;
  return (
    <>
      <div class={seat !== null && verdict === "won" ? "ending won" : "ending"} role="status">
        <h2>
          {/* A game in real time has a score of its own, which this would contradict. */}
          {headline} {!findGame(match.game)?.real_time && <span class="quiet">{scoreOf(match)}</span>}
        </h2>
        <p>{reasonOf(match, nameOf)}</p>
        {change && (
          <p class="digits">
            Your rating is <strong>{change.after}</strong> (<RatingDelta change={change} />)
            {/* On a phone, a second line would push the rematch out of view. */}
            <span class={change.kind === "casual" ? "wide-only" : undefined}>
              {" "}
              in{" "}
              <a href={ladderPath(match, change.kind === "rated" ? effects?.season : CASUAL)}>
                {isPermanent(match.game) ? "the ladder" : `${change.kind} ${modeName(match.game, match.mode)}`}
              </a>
            </span>
          </p>
        )}
      </div>
      {match.ruling && <RulingNote ruling={match.ruling} />}
      {match.tournament?.survival && verdict === "drawn" && (
        <p class="fine centred">
          The tournament’s page shows what follows from this. <RuleLink rule="vote.end" />
        </p>
      )}
      {teamMatchOf(match) && <TeamLine board={match} />}
      {tournamentId && <TournamentLine id={tournamentId} next={seat !== null} />}
      {match.kind === "rated" && lines}
      {seat !== null &&
        isOffered(match.game) &&
        !teamMatchOf(match) &&
        !tournamentId &&
        (isPractice(match) ? <PractiseAgain match={match} seat={seat} /> : <PlayAgain match={match} />)}
      {/* Where nothing was at stake, the next game comes first. */}
      {match.kind !== "rated" && lines}
      {seat !== null && recorded && match.kind === "rated" && isOffered(match.game) && !teamMatchOf(match) && (
        <RatedOutlook
          game={match.game}
          modes={[match.mode]}
          opponentId={playerOf(match, 1 - seat)}
          subject="rematch"
          plain
        />
      )}
      {seat !== null && !isPractice(match) && <ReportOpponent match={match} playerId={playerOf(match, 1 - seat)} />}
    </>
  );
}

function ReportOpponent({ match, playerId }: { match: Match; playerId: string | undefined }) {
  const [open, setOpen] = useState(false);
  if (!playerId) return null;
  return (
    <>
      <button type="button" class="report-opponent fine" onClick={() => setOpen(true)}>
        <Icon name="flag" />
        Report opponent
      </button>
      {open && <ReportDialog playerId={playerId} context={{ matchId: match.id }} onClose={() => setOpen(false)} />}
    </>
  );
}

function PractiseAgain({ match, seat }: { match: Match; seat: number }) {
  return (
    <div class="button-row">
      <ActionButton look="primary" icon="repeat" action={() => startPractice(match.game, seat)}>
        Play again
      </ActionButton>
      <ActionButton action={() => startPractice(match.game, 1 - seat)}>
        Play as {sideName(match.game, 1 - seat)}
      </ActionButton>
    </div>
  );
}

function PlayAgain({ match }: { match: Match }) {
  const offer = myInvites.data.value?.items.find((invite) => invite.rematch_of === match.id);
  const byInvite = findGame(match.game)?.by_invite;
  if (offer) {
    const mine = offer.by === myId.value;
    return (
      <div class={mine ? "banner" : "banner accent"}>
        <p>
          <span role="status">{mine ? "Rematch offered." : "Your opponent wants a rematch."}</span>{" "}
          <span class="quiet">
            <Countdown to={offer.expires_ms} />
          </span>
        </p>
        <div class="button-row">
          {!mine && (
            <ActionButton look="small primary" action={() => acceptInvite(offer)}>
              Accept rematch
            </ActionButton>
          )}
          <ActionButton look="small" action={() => (mine ? withdrawInvite(offer) : declineInvite(offer))}>
            {mine ? "Withdraw" : "Decline"}
          </ActionButton>
        </div>
      </div>
    );
  }
  return (
    <div class="button-row">
      {match.status === "finished" && (
        <ActionButton look="primary" icon="repeat" action={() => offerRematch(match.id)}>
          Rematch
        </ActionButton>
      )}
      {byInvite && (
        <a class="button" href={`/${match.game}#opponents`}>
          New opponent
        </a>
      )}
      {!byInvite && findMode(match.game, match.mode)?.live && (
        <ActionButton
          disabled={Boolean(mySearch.data.value?.search)}
          action={() => startSearch(match.game, [match.mode], match.kind === "rated")}
        >
          New opponent
        </ActionButton>
      )}
    </div>
  );
}
