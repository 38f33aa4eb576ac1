import "../ladders/ladders.css";
import { useState } from "preact/hooks";
import { myId } from "../account/session";
import { useQuery } from "../api/query";
import { PlayerLink } from "../players/PlayerName";
import { Select } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, RuleLink } from "../ui/states";

export function SeasonPoints({ game }: { game: string }) {
  const [chosen, setChosen] = useState<string>();
  const seasons = useQuery("ListSeasons", {}, ["season", "season"]).data?.items.filter(
    (each) => each.status !== "planned",
  );
  const season = chosen ?? String(seasons?.[0]?.number ?? "current");
  const paging = usePaging(season);
  const request = { season, game, page_size: 10, page_token: paging.token };
  const answer = useQuery("ListSeasonPoints", request, ["season", "points"]);
  return (
    <section class="card stack" aria-labelledby="season-points">
      <h2 id="season-points">Season points</h2>
      {seasons && seasons.length > 1 && (
        <Select
          label="Season"
          value={season}
          options={seasons.map(({ number, name }) => [String(number), name])}
          onChange={setChosen}
        />
      )}
      <Loaded answer={answer}>
        {({ items, next_page_token }) =>
          items.length === 0 ? (
            <Empty icon="ladder" title="Points come from rated games of three or more" />
          ) : (
            <>
              <table class="table ladder">
                <thead>
                  <tr>
                    <th class="ladder-place">Place</th>
                    <th>Player</th>
                    {["Games", "Wins", "Points"].map((name) => (
                      <th key={name} class="number tables-figure">
                        {name}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {items.map(({ player_id, position, matches, wins, points }) => (
                    <tr key={player_id} class={player_id === myId.value ? "own" : undefined}>
                      <td>{position}</td>
                      <td>
                        <PlayerLink id={player_id} />
                      </td>
                      <td class="number quiet">{matches}</td>
                      <td class="number quiet">{wins}</td>
                      <td class="number">
                        <strong>{points}</strong>
                      </td>
                    </tr>
                  ))}
                </tbody>
              </table>
              <Pager paging={paging} next={next_page_token} />
            </>
          )
        }
      </Loaded>
      <p class="fine centred">
        <RuleLink rule="hyper.points">What each place earns</RuleLink> · Duels and teams play for{" "}
        <a href={`/ladders/${game}/live`}>Elo</a>
      </p>
    </section>
  );
}
