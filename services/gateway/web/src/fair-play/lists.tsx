import type { ComponentChildren } from "preact";
import type { Conduct, FalseReport } from "../api/generated";
import { useNow } from "../api/time";
import { localDate, localTime } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";

export function FalseReports({ reports }: { reports: FalseReport[] }) {
  const now = useNow(30_000);
  if (reports.length === 0) return <p class="quiet">No report has been ruled false.</p>;
  return (
    <ul class="list">
      {reports.map(({ match_id, at_ms, counts_until_ms }) => (
        <li key={match_id}>
          <div class="grow">
            <p>Ruled false on {localTime(at_ms)}</p>
            <p class="fine">
              {counts_until_ms > now
                ? `Counts towards a ban until ${localTime(counts_until_ms)}`
                : "No longer counts towards a ban"}
            </p>
          </div>
          <a class="button small" href={`/match/${match_id}`}>
            See the match
          </a>
        </li>
      ))}
    </ul>
  );
}

interface GroupProps {
  conduct: Conduct;
  /** Where the names lead. */
  folder?: string;
  action?(playerId: string): ComponentChildren;
}

/** A main account and those linked to it. */
export function Group({ conduct: { main_id, links }, folder = "/player", action }: GroupProps) {
  if (main_id === null) return <p class="quiet">This account is linked to no other.</p>;
  return (
    <ul class="list">
      <li>
        <div class="row grow">
          <PlayerLink id={main_id} href={`${folder}/${main_id}`} />
          <span class="badge accent">Main</span>
        </div>
      </li>
      {links.map(({ player_id, since_ms }) => (
        <li key={player_id}>
          <div class="row grow">
            <PlayerLink id={player_id} href={`${folder}/${player_id}`} />
            <span class="fine">linked on {localDate(since_ms)}</span>
          </div>
          {action?.(player_id)}
        </li>
      ))}
    </ul>
  );
}
