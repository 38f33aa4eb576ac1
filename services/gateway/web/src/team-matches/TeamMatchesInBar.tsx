import { isBarred, myId } from "../account/session";
import type { TeamMatch } from "../api/generated";
import { useQuery } from "../api/query";
import { useNow } from "../api/time";
import { route } from "../app/router";
import { ClanName } from "../clans/ClanLink";
import { leads, useOwnClan } from "../clans/own";
import { Icon } from "../ui/Icon";
import { Countdown } from "../ui/time";
import { sideOf, whatIsDue } from "./teamMatch";

const MOST = 2;

export function TeamMatchesInBar() {
  const me = isBarred.value ? null : myId.value;
  const items = useQuery("ListMyTeamMatches", me ? {} : null, ["me", "team-matches", "clan"]).data?.items;
  return me && items?.length ? <Items teams={items} me={me} /> : null;
}

function Items({ teams, me }: { teams: TeamMatch[]; me: string }) {
  const own = useOwnClan().data;
  const led = leads(own?.role ?? undefined) ? own?.clan?.id : undefined;
  const now = useNow(10_000);
  const { path } = route.value;
  const shown = teams.flatMap((team) => {
    // Its own page and those of its boards tell all of it.
    const due = path.includes(`match/${team.id}`) ? null : whatIsDue(team, me, led, now);
    return due ? [{ team, due }] : [];
  });
  return (
    <>
      {shown.slice(0, MOST).map(({ team, due: { text, urgent, clock } }) => (
        <div key={team.id} class={urgent ? "activity-item urgent" : "activity-item"}>
          <Icon name="clock" />
          <p>
            <strong>{text}</strong>{" "}
            <span class="activity-detail">
              Team match against <ClanName id={team.clan_ids[sideOf(team, me, led) === 0 ? 1 : 0] ?? ""} />
              {clock && (
                <>
                  {` · ${clock[0]} `}
                  <Countdown to={clock[1]} />
                </>
              )}
            </span>
          </p>
          <a class={urgent ? "button small primary" : "button small"} href={`/team-match/${team.id}`}>
            Team match
          </a>
        </div>
      ))}
    </>
  );
}
