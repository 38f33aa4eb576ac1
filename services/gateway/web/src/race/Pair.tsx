import type { RacePair, Season } from "../api/generated";
import { RuleLink } from "../ui/states";
import { ClubCrest } from "./ClubCrest";
import { clubName } from "./names";
import { ShareBar } from "./RaceBar";

function outcomeOf(winner: string | undefined, season: Season | undefined): string {
  if (winner !== undefined) return winner ? `${clubName(winner)} won` : "Level";
  return season && season.status !== "planned" ? "Under way" : "To come";
}

export function Pair({ pair, seasons }: { pair: RacePair; seasons: Season[] }) {
  const [winner, ...sharers] = pair.winners;
  return (
    <section class="card stack" aria-label="The pair of seasons">
      <h2>The pair of seasons</h2>
      <ul class="list">
        {[pair.first_season, pair.first_season + 1].map((number, index) => {
          const won = pair.season_winners[index];
          const season = seasons.find((each) => each.number === number);
          return (
            <li key={number}>
              <span class="grow">Season {number}</span>
              {won && <ClubCrest club={won} />}
              <span class={won ? undefined : "quiet"}>{outcomeOf(won, season)}</span>
            </li>
          );
        })}
      </ul>
      {pair.total && pair.season_winners.length > 0 && <ShareBar standing={pair.total} verdict="both seasons" />}
      {winner ? (
        <strong>{sharers.length ? "The clubs share the pair." : `${clubName(winner)} has won the pair.`}</strong>
      ) : (
        <p class="fine">
          Winning both wins the pair. Otherwise the points of both decide. <RuleLink rule="banner.two-seasons" />
        </p>
      )}
    </section>
  );
}
