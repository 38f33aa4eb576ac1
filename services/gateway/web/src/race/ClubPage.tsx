import "../season/season.css";
import "./race.css";
import { myId } from "../account/session";
import { useQuery } from "../api/query";
import { league } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { PlayerLink } from "../players/PlayerName";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, Missing } from "../ui/states";
import { ClubCrest } from "./ClubCrest";
import { MyRace } from "./MyRace";
import { CLUBS, clubName, raceShown } from "./names";
import { RaceBar } from "./RaceBar";
import { useRace } from "./useRace";

const PAGE_SIZE = 15;

export function ClubPage({ club }: { club: string }) {
  if (!league.data.value) return <Missing problem={league.problem.value} />;
  return raceShown.value && CLUBS.some((id) => id === club) ? <Club club={club} /> : <NotFound what="club" />;
}

function Club({ club }: { club: string }) {
  useTitle(clubName(club));
  const answer = useRace("current");
  return (
    <div class="page">
      <div class="club-head">
        <ClubCrest club={club} />
        <div class="season-title">
          <h1>
            <bdi>{clubName(club)}</bdi>
          </h1>
          <p class="quiet">
            One of the two clubs of the <a href="/race">Banner Race</a>
          </p>
        </div>
      </div>
      <Loaded answer={answer}>
        {(race) => (
          <>
            <section class="card stack" aria-label="Standing">
              <RaceBar race={race} />
            </section>
            <div class="season-columns">
              <section class="card stack" aria-label="Top racers">
                <h2>Top racers</h2>
                {race.weeks.length > 0 ? <Racers season={String(race.season)} club={club} /> : <NoRacers />}
              </section>
              <MyRace race={race} />
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}

function NoRacers() {
  return (
    <Empty icon="flag" title="Nobody has raced for this club yet">
      <p>A rated game against the other club puts you on this list.</p>
    </Empty>
  );
}

function Racers({ season, club }: { season: string; club: string }) {
  const paging = usePaging(season);
  const request = { season, club, page_size: PAGE_SIZE, page_token: paging.token };
  const answer = useQuery("ListRacers", request, ["season", "race"]);
  return (
    <Loaded answer={answer}>
      {({ items, next_page_token }) =>
        items.length === 0 && !paging.token ? (
          <NoRacers />
        ) : (
          <>
            <table class="table season-ranking">
              <thead>
                <tr>
                  <th>#</th>
                  <th>Player</th>
                  <th class="number">Games</th>
                  <th class="number">Points</th>
                </tr>
              </thead>
              <tbody>
                {items.map((racer, index) => (
                  <tr key={racer.player_id} aria-current={racer.player_id === myId.value || undefined}>
                    <td class="quiet digits">{paging.trail.length * PAGE_SIZE + index + 1}</td>
                    <td>
                      <PlayerLink id={racer.player_id} />
                    </td>
                    <td class="number">{racer.games}</td>
                    <td class="number">{racer.points.toFixed(2)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            <Pager paging={paging} next={next_page_token} />
          </>
        )
      }
    </Loaded>
  );
}
