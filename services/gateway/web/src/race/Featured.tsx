import { myId } from "../account/session";
import { myInvites } from "../activity/activity";
import type { FeaturedMatch, Race } from "../api/generated";
import { call } from "../api/http";
import { useNow } from "../api/time";
import { describeMode } from "../app/league";
import { HOUR, localTime } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Icon } from "../ui/Icon";
import { Countdown } from "../ui/time";
import { toast } from "../ui/toasts";
import { clubName } from "./names";

/** The league takes a friendly for the featured match if it starts this close to its time. */
const EARLY_MS = HOUR;
const LATE_MS = 6 * HOUR;

export function Featured({ race }: { race: Race }) {
  const host = race.defender && race.defender_hosts ? clubName(race.defender) : null;
  if (race.featured.length === 0 && !host) return null;
  return (
    <section class="card stack" aria-label="Featured matches">
      <h2>Featured matches</h2>
      <p class="fine">
        They are exhibitions: unrated, and outside the race.{" "}
        {host && `${host} has chosen to host ${race.defender_hosts === "halfway" ? "at halfway" : "at the finish"}.`}
      </p>
      {race.featured.map((match) => (
        <Exhibition key={match.slot} match={match} />
      ))}
    </section>
  );
}

function Exhibition({ match }: { match: FeaturedMatch }) {
  const nowMs = useNow(1000);
  const [first = "", second = ""] = match.player_ids;
  const opponent = myId.value === first ? second : myId.value === second ? first : null;
  const mayInvite = opponent !== null && nowMs <= match.at_ms + LATE_MS;
  const early = nowMs < match.at_ms - EARLY_MS;

  async function invite() {
    await call("CreateInvite", { to: opponent ?? "", game: match.game, mode: match.mode, friendly: true });
    myInvites.refresh();
    toast("Your invite is sent.");
  }
  return (
    <div class="race-featured stack">
      <h3>{match.slot === "halfway" ? "The halfway match" : "The championship match"}</h3>
      <div class="row">
        <PlayerLink id={first} /> <span class="quiet">against</span> <PlayerLink id={second} />
      </div>
      <p class="fine">
        {describeMode(match)} · {localTime(match.at_ms)}
        {nowMs < match.at_ms && (
          <>
            {" "}
            · in <Countdown to={match.at_ms} />
          </>
        )}
      </p>
      <div class="row">
        {match.stream_url && (
          <a class="button small" href={match.stream_url} target="_blank" rel="noopener noreferrer">
            <Icon name="stream" />
            Open the stream
          </a>
        )}
        {match.match_id && (
          <a class="button small" href={`/match/${match.match_id}`}>
            <Icon name="board" />
            See the match
          </a>
        )}
        {mayInvite && (
          <ActionButton look={match.match_id ? "small" : "small primary"} disabled={early} action={invite}>
            {match.match_id ? "Invite again" : "Invite your opponent"}
          </ActionButton>
        )}
      </div>
      {mayInvite && early && <p class="fine">Either of you can send the invite from an hour before.</p>}
    </div>
  );
}
