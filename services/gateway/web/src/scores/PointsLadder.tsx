import { myId } from "../account/session";
import { useQuery } from "../api/query";
import { PlayerLink } from "../players/PlayerName";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, RuleLink } from "../ui/states";
import { watchPoints } from "./games";
import { Place } from "./parts";

export function PointsLadder({ game }: { game: string }) {
  const paging = usePaging(game);
  const answer = useQuery("ListScorePoints", { game, page_size: 10, page_token: paging.token }, watchPoints(game));
  return (
    <section class="card stack" aria-labelledby="points-ladder">
      <h2 id="points-ladder">Points ladder</h2>
      <Loaded answer={answer}>
        {({ items, own, next_page_token }) => {
          if (items.length === 0) return <Empty icon="ladder" title="Points come when a week is over" />;
          const elsewhere = own && !items.some(({ player_id }) => player_id === own.player_id);
          const rows = elsewhere ? [...items, own].sort((a, b) => a.place - b.place) : items;
          return (
            <>
              <table class="table ladder">
                <thead>
                  <tr>
                    <th class="ladder-place">Place</th>
                    <th>Player</th>
                    <th class="number score-points">Wins</th>
                    <th class="number score-points">Points</th>
                  </tr>
                </thead>
                <tbody>
                  {rows.map((each) => (
                    <tr key={each.player_id} class={each.player_id === myId.value ? "own" : undefined}>
                      <td>
                        <Place place={each.place} />
                      </td>
                      <td>
                        <PlayerLink id={each.player_id} />
                      </td>
                      <td class="number quiet">{each.wins || ""}</td>
                      <td class="number">
                        <strong>{each.points}</strong>
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
              <Pager paging={paging} next={next_page_token} />
            </>
          );
        }}
      </Loaded>
      <p class="fine centred">
        <RuleLink rule="score.points">What each place earns</RuleLink>
      </p>
    </section>
  );
}
