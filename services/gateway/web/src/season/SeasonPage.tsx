import "./season.css";
import { isAdmin } from "../account/session";
import type { Season } from "../api/generated";
import { useQuery } from "../api/query";
import { isOffered } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { sats } from "../lib/format";
import { AddressPrompt } from "../payouts/AddressPrompt";
import { SeasonPayouts } from "../payouts/SeasonPayouts";
import { RaceCard } from "../race/RaceCard";
import { Empty, Missing, RuleLink } from "../ui/states";
import { Chain } from "./Chain";
import { Miners } from "./Miners";
import { Progress } from "./Progress";
import { SeasonDates, SeasonList, StatusBadge } from "./SeasonList";
import { Limits, Shares } from "./Shares";
import { ALL_SEASONS, foremost, hasSats } from "./seasons";

export function SeasonPage({ number }: { number?: string }) {
  const answer = useQuery("ListSeasons", ALL_SEASONS, ["season", "season", "blocks"]);
  if (!answer.data) return <Missing problem={answer.problem} />;
  const seasons = answer.data.items;
  const season = number ? seasons.find((each) => String(each.number) === number) : foremost(seasons);
  if (season) return <OneSeason key={season.number} season={season} seasons={seasons} />;
  return number ? <NotFound what="season" /> : <NoSeason />;
}

function NoSeason() {
  useTitle("Season");
  return (
    <div class="page medium">
      <section class="card">
        <Empty icon="block" title="No season is planned yet" heading>
          <p>
            Block 0 opens a season, and with it rated play, ranks and mining. Until then, every game is casual.{" "}
            <RuleLink rule="season.block-zero">How seasons work</RuleLink>
          </p>
          <a class="button primary" href={isAdmin.value ? "/admin/seasons/new" : "/"}>
            {isAdmin.value ? "Plan the first season" : "Play a casual game"}
          </a>
        </Empty>
      </section>
      <RaceCard season="current" />
    </div>
  );
}

function OneSeason({ season, seasons }: { season: Season; seasons: Season[] }) {
  useTitle(season.name);
  const planned = season.status === "planned";
  const mines = hasSats(season);
  return (
    <div class="page">
      <div class="row spread">
        <div class="season-title">
          <div class="row">
            <h1>
              <bdi>{season.name}</bdi>
            </h1>
            <StatusBadge season={season} />
          </div>
          <SeasonDates season={season} />
        </div>
        {isAdmin.value && (
          <a class="button small" href={`/admin/seasons/${season.number}`}>
            Manage
          </a>
        )}
      </div>
      {mines && !planned && <AddressPrompt />}
      <Progress season={season} />
      <div class="season-columns">
        <div class="stack loose">
          {mines && !planned && <Chain season={season} />}
          {mines ? <Mining season={season} /> : <WithoutSats />}
        </div>
        <div class="stack loose">
          <RaceCard season={String(season.number)} />
          {mines && !planned && <Miners season={season} />}
          {mines && season.status === "closed" && <SeasonPayouts season={season.number} />}
          {seasons.length > 1 && (
            <section class="card stack" aria-label="All seasons">
              <h2>All seasons</h2>
              <SeasonList seasons={seasons} path="/season" current={season.number} />
            </section>
          )}
        </div>
      </div>
    </div>
  );
}

function Mining({ season }: { season: Season }) {
  const planned = season.status === "planned";
  return (
    <section class="card stack" aria-label={planned ? "The plan" : "Mining"}>
      <h2>{planned ? "The plan" : "Mining"}</h2>
      {planned && (
        <p>
          This is the board's plan, and may change until Block 0 fixes it. The season can cost at most{" "}
          <strong>{sats(season.max_cost_sats)}</strong>.
        </p>
      )}
      <Shares season={season} shows={isOffered} />
      <Limits season={season} />
    </section>
  );
}

function WithoutSats() {
  return (
    <section class="card">
      <Empty icon="ladder" title="A season without sats">
        <p>Wins mine no blocks in this season. It is played for ratings, ranks and Hashrate.</p>
        <a class="button" href="/ladders">
          See the ladders
        </a>
      </Empty>
    </section>
  );
}
