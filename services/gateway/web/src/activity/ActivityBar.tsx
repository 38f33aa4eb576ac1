import "./activity.css";
import { useEffect } from "preact/hooks";
import { myId } from "../account/session";
import type { Invite, Match, MySearch } from "../api/generated";
import { socket } from "../api/socket";
import { findGame, modeName } from "../app/league";
import { route } from "../app/router";
import { DuelsInBar } from "../duels/DuelsInBar";
import { WaitingChallenges } from "../fixtures/WaitingChallenges";
import { describeInvite, withdrawInvite } from "../invites/actions";
import { InviteAnswers } from "../invites/InviteAnswers";
import { useSettled } from "../lib/useSettled";
import { isOutOf } from "../match/kinds";
import { seatOf, useLiveMatch } from "../match/liveMatch";
import { Opposition } from "../match/SideName";
import { WaitingGamesInBar } from "../match/WaitingGame";
import { PlayerName } from "../players/PlayerName";
import { practise } from "../practice/practice";
import { kindName, willBeRated } from "../rated/kind";
import { InviteOutlook } from "../rated/RatedOutlook";
import { RoomsInBar } from "../rooms/RoomsInBar";
import { TeamMatchesInBar } from "../team-matches/TeamMatchesInBar";
import { ActionButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { Countdown, Elapsed } from "../ui/time";
import { isLive, myInvites, myMatches, mySearch, shownMatchId } from "./activity";
import { Correspondence } from "./Correspondence";
import { describeSearch, startSearch, stopSearch } from "./search";

const MOST_INVITES = 3;

/** At the foot of every page: whose move it is, the running search, and invites. */
export function ActivityBar() {
  const offline = useSettled(!socket.online.value, 1000, false) && !socket.online.value;
  const shown = shownMatchId.value;
  const matches = myMatches.data.value?.items.filter((match) => isLive(match) && match.id !== shown) ?? [];
  const { path } = route.value;
  const invites = myInvites.data.value?.items.filter(
    (invite) => invite.live && path !== `/invite/${invite.id}` && (!shown || invite.rematch_of !== shown),
  );
  return (
    <aside class="activity" aria-label="Your activity">
      {offline && !shown && (
        <div class="activity-item negative" role="status">
          <Icon name="offline" />
          <p>The league cannot be reached. Reconnecting…</p>
        </div>
      )}
      {path !== "/games" && <Correspondence />}
      {myId.value && !/^\/(fixtures|challenge|match)\b/.test(path) && <WaitingChallenges key={myId.value} />}
      {matches.map((match) => (
        <FollowedMatch key={match.id} listed={match} />
      ))}
      <WaitingGamesInBar />
      <RoomsInBar />
      <TeamMatchesInBar />
      <DuelsInBar />
      {invites?.slice(0, MOST_INVITES).map((invite) => (
        <InviteItem key={invite.id} invite={invite} />
      ))}
      {mySearch.data.value && <SearchItems state={mySearch.data.value} />}
    </aside>
  );
}

function FollowedMatch({ listed }: { listed: Match }) {
  const match = useLiveMatch(listed.id).match.value ?? listed;
  useEffect(() => {
    if (match.status !== "playing") myMatches.refresh();
  }, [match.status]);
  return match.status === "playing" && !isOutOf(match, myId.value) ? <MatchItem match={match} /> : null;
}

function MatchItem({ match }: { match: Match }) {
  const seat = seatOf(match, myId.value);
  const realTime = findGame(match.game)?.real_time;
  const mine = realTime || match.turn === seat;
  const deadline = realTime ? match.absences.find(({ side }) => side === seat)?.claimable_ms : match.clock?.deadline_ms;
  return (
    <div class={`activity-item other-game${mine ? " urgent" : ""}`}>
      <Icon name="clock" />
      <p>
        <strong>{realTime ? "You are missed" : mine ? "Your move" : "Their move"}</strong> in your game against{" "}
        <Opposition match={match} side={seat} /> {mine && deadline && <TimeLeft to={deadline} />}
      </p>
      <a class={mine ? "button small primary" : "button small"} href={`/match/${match.id}`}>
        {match.move_sides.includes(seat ?? 0) || !match.tournament ? "Back to the game" : "Go to the game"}
      </a>
    </div>
  );
}

function TimeLeft({ to }: { to: number }) {
  return (
    <span class="quiet">
      · <Countdown to={to} />
    </span>
  );
}

function InviteItem({ invite }: { invite: Invite }) {
  const terms = (
    <span class="activity-detail">
      {describeInvite(invite)} <TimeLeft to={invite.expires_ms} />
    </span>
  );
  if (invite.by !== myId.value) {
    return (
      <div class="activity-item urgent">
        <Icon name="swords" />
        <p>
          <strong role="status">
            <PlayerName id={invite.by} /> {invite.rematch_of ? "wants a rematch" : "invites you"}
          </strong>{" "}
          {terms}
        </p>
        <InviteAnswers invite={invite} />
        <InviteOutlook invite={invite} plain />
      </div>
    );
  }
  return (
    <div class="activity-item">
      <span class="spinner" />
      <p>
        {invite.to ? (
          <strong>
            Waiting for <PlayerName id={invite.to} />
          </strong>
        ) : (
          <a href={`/invite/${invite.id}`}>Your open challenge</a>
        )}{" "}
        {terms}
      </p>
      <ActionButton look="small" action={() => withdrawInvite(invite)}>
        Withdraw
      </ActionButton>
      {invite.casual && <InviteOutlook invite={invite} plain />}
    </div>
  );
}

function SearchItems({ state: { search, other_modes } }: { state: MySearch }) {
  if (!search) return null;
  const practising = myMatches.data.value?.items.some(
    ({ id, kind }) => id === shownMatchId.value && kind === "practice",
  );
  const alike = other_modes.filter((each) => willBeRated(each) === willBeRated(search));
  const others = alike.length > 0 ? alike : other_modes;
  const other = others[0];
  // Switching is of use only if the two then meet.
  const rated = alike.length > 0 ? search.rated : !willBeRated(search);
  const otherMode = other?.modes.find((mode) => !search.modes.includes(mode));
  const otherModeName =
    otherMode && `${alike.length > 0 ? "" : rated ? "rated " : "casual "}${modeName(search.game, otherMode)}`;
  const more = others.filter((each) => otherMode && each.modes.includes(otherMode)).length - 1;
  return (
    <>
      {other && otherMode && (
        <div class="activity-item urgent">
          <Icon name="person" />
          <p role="status">
            <strong>
              <PlayerName id={other.player_id} />
            </strong>{" "}
            {more > 0 ? `and ${more} more are` : "is"} searching for {otherModeName}.
          </p>
          <ActionButton look="small primary" action={() => startSearch(search.game, [otherMode], rated)}>
            Switch to {otherModeName}
          </ActionButton>
        </div>
      )}
      <div class="activity-item">
        <span class="spinner" />
        <p>
          <strong role="status">Searching for {describeSearch(search)}</strong>{" "}
          <span class="activity-detail">
            {search.casual ? "Casual until a season opens" : kindName(search)} · <Elapsed since={search.since_ms} /> ·
            within ±{search.window}
            <span class="wide-only">
              {" "}
              of your rating, wider in <Countdown to={search.widens_ms} />
            </span>
          </span>
        </p>
        {!practising && (
          <ActionButton look="small" label="Practise while you wait" action={() => practise(search.game)}>
            <span>
              Practise<span class="wide-only"> while you wait</span>
            </span>
          </ActionButton>
        )}
        <ActionButton look="small" label="Cancel the search" action={stopSearch}>
          Cancel
        </ActionButton>
      </div>
    </>
  );
}
