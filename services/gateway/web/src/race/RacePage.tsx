import "../season/season.css";
import "./race.css";
import { isAdmin } from "../account/session";
import type { Race, Season } from "../api/generated";
import { useQuery } from "../api/query";
import { league } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { localTime } from "../lib/format";
import { SeasonList } from "../season/SeasonList";
import { ALL_SEASONS } from "../season/seasons";
import { Missing, RuleLink } from "../ui/states";
import { Featured } from "./Featured";
import { MyRace } from "./MyRace";
import { clubName, raceShown } from "./names";
import { Pair } from "./Pair";
import { RaceBar, ShareBar } from "./RaceBar";
import { useRace } from "./useRace";
import { Weeks } from "./Weeks";

export function RacePage({ number }: { number?: string }) {
  const list = useQuery("ListSeasons", ALL_SEASONS, ["season", "season"]);
  const seasons = list.data?.items;
  const exists = !number || seasons?.some((each) => String(each.number) === number);
  const answer = useRace(exists ? (number ?? "current") : null);
  if (!league.data.value) return <Missing problem={league.problem.value} />;
  if (!raceShown.value) return <NotFound what="page" />;
  if (seasons && !exists) return <NotFound what="race" />;
  if (!seasons || !answer.data) return <Missing problem={list.problem ?? answer.problem} />;
  return <OneRace race={answer.data} seasons={seasons} />;
}

function OneRace({ race, seasons }: { race: Race; seasons: Season[] }) {
  useTitle("Banner Race");
  const season = seasons.find(({ number }) => number === race.season);
  return (
    <div class="page">
      <div class="row spread">
        <div class="season-title">
          <h1>Banner Race</h1>
          {season && (
            <p class="fine">
              <a href={`/season/${season.number}`}>
                <bdi>{season.name}</bdi>
              </a>{" "}
              · {timingOf(race, season)}
            </p>
          )}
        </div>
        {isAdmin.value && season && (
          <a class="button small" href={`/admin/race/${season.number}`}>
            Manage
          </a>
        )}
      </div>
      <section class="card stack" aria-label="Standing">
        <RaceBar race={race} />
      </section>
      <div class="season-columns race-columns">
        <div class="stack loose">
          {race.weeks.length > 0 && <Weeks race={race} />}
          <Halfway race={race} />
          <Featured race={race} />
          <HowItWorks race={race} />
        </div>
        <div class="stack loose">
          <MyRace race={race} />
          {race.pair && <Pair pair={race.pair} seasons={seasons} />}
          {seasons.length > 1 && (
            <section class="card stack" aria-label="All seasons">
              <h2>All seasons</h2>
              <SeasonList seasons={seasons} path="/race" current={race.season} />
            </section>
          )}
        </div>
      </div>
    </div>
  );
}

function timingOf(race: Race, season: Season): string {
  if (race.status === "planned") return `starts on ${localTime(season.starts_ms)}`;
  if (race.status !== "running") return `closed on ${localTime(race.closes_ms)}`;
  return `week ${race.week} of ${race.last_week}`;
}

function Halfway({ race: { halfway, halfway_week, story } }: { race: Race }) {
  if (!halfway) return null;
  return (
    <section class="card stack" aria-label="Halfway">
      <h2>Halfway</h2>
      <ShareBar
        standing={halfway}
        verdict={`${halfway.leader ? `${clubName(halfway.leader)} led` : "level"} when week ${halfway_week} began`}
      />
      {story && (
        <>
          <h3>The story so far</h3>
          <p class="race-story" dir="auto">
            {story}
          </p>
        </>
      )}
    </section>
  );
}

function HowItWorks({ race }: { race: Race }) {
  const has = (week: number) => week > 0 && week <= race.last_week;
  return (
    <section class="card stack" aria-label="How it works">
      <h2>How it works</h2>
      <p>
        Join a club and play. A rated or tournament game of chess or a board game against the other club scores for the
        winner's club, and the bigger the upset, the more. A loss costs nothing.
      </p>
      {race.last_week > 0 && (
        <p>
          {has(race.halfway_week) && `Week ${race.halfway_week} brings the halfway score. `}
          {has(race.double_week) && `Week ${race.double_week} is Banner Week, in which points count twice. `}
          The race closes in week {race.last_week}, when the championship stream begins.
        </p>
      )}
      <p>
        <RuleLink rule="banner.eligible">Read the race's rules</RuleLink>
      </p>
    </section>
  );
}
