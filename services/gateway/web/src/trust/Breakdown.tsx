import "./trust.css";
import type { TrustRank, TrustSource } from "../api/generated";
import { signed } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";

const SOURCES: Record<string, string> = {
  members_played: "Members played in a casual match",
  members_listed: "Mutual listings with members",
  players_listed: "Mutual listings with players whom members trust",
  reports: "Reports that count",
};
const MOST_NAMED = 10;

/** A rank, and how it adds up. */
export function Breakdown({ trust }: { trust: TrustRank }) {
  const share = (points: number) => `${(100 * points) / trust.most}%`;
  const earned = trust.sources.reduce((sum, each) => sum + Math.max(0, each.count * each.points_each), 0);
  return (
    <>
      <div class="row">
        <strong class="trust-rank digits">{trust.rank}</strong>
        <span class={trust.trusted ? "badge positive" : "badge"}>
          {trust.member ? "Member" : trust.trusted ? "Trusted" : "Not Trusted yet"}
        </span>
      </div>
      <div class="trust-meter" role="img" aria-label={`${trust.rank} of ${trust.most}; Trusted from ${trust.needed}`}>
        <div class="filled" style={{ width: share(trust.rank) }} />
        {trust.needed > 0 && trust.needed < trust.most && (
          <span class="threshold fine" style={{ left: share(trust.needed) }}>
            Trusted from {trust.needed}
          </span>
        )}
      </div>
      {trust.member ? (
        <p class="quiet">Members of the league stand at {trust.most}.</p>
      ) : (
        <ul class="list">
          {trust.sources
            .filter((source) => source.kind !== "reports" || source.count > 0)
            .map((source) => (
              <Source key={source.kind} source={source} />
            ))}
        </ul>
      )}
      {earned > trust.most && <p class="fine">At most {trust.most} of the points earned count.</p>}
    </>
  );
}

function Source({ source: { kind, count, points_each, player_ids } }: { source: TrustSource }) {
  return (
    <li>
      <div class="grow">
        <p>{SOURCES[kind]}</p>
        <div class="row fine trust-people">
          {player_ids.slice(0, MOST_NAMED).map((id) => (
            <PlayerLink key={id} id={id} />
          ))}
          {player_ids.length > MOST_NAMED && `and ${player_ids.length - MOST_NAMED} more`}
        </div>
      </div>
      <span class="fine digits">
        {count} × {Math.abs(points_each)}
      </span>
      <strong class="trust-points digits">{count === 0 ? 0 : signed(count * points_each)}</strong>
    </li>
  );
}
