import type { LadderKind, Rating } from "../api/generated";
import { LineupLink } from "../clans/ClanLink";
import { PlayerLink } from "../players/PlayerName";
import { RecordBar } from "../players/RecordBar";
import { holderOf, isOfLineups } from "./holders";
import { RankBadge } from "./RankBadge";

interface Props {
  ladder: LadderKind;
  ratings: Rating[];
  ownId: string | undefined;
  ranked: boolean;
}

export function Standings({ ladder, ratings, ownId, ranked }: Props) {
  return (
    <table class="table ladder">
      <thead>
        <tr>
          <th class="ladder-place">Place</th>
          <th>{isOfLineups(ladder) ? "Lineup" : "Player"}</th>
          {ranked && <th class="ladder-rank">Rank</th>}
          <th class="ladder-record wide-only">Won, drawn, lost</th>
          <th class="number ladder-figure wide-only">Games</th>
          <th class="number ladder-figure">Rating</th>
        </tr>
      </thead>
      <tbody>
        {ratings.map((each) => (
          <tr key={holderOf(each)} class={holderOf(each) === ownId ? "own" : undefined}>
            <td>
              <span class={each.position <= 3 ? "place podium" : "place"}>{each.position}</span>
            </td>
            <td>{each.lineup_id ? <LineupLink id={each.lineup_id} /> : <PlayerLink id={each.player_id} />}</td>
            {ranked && (
              <td>
                {each.rank ? <RankBadge rank={each.rank} compact /> : <span class="fine wide-only">No rank yet</span>}
              </td>
            )}
            <td class="wide-only">
              <RecordBar rating={each} />
            </td>
            <td class="number quiet wide-only">{each.results}</td>
            <td class="number">
              <strong>{each.rating}</strong>
              <span class="provisional">{each.provisional && "?"}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
