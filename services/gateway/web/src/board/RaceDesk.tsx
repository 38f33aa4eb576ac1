import "./board.css";
import { useState } from "preact/hooks";
import type { Race, Season } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { league } from "../app/league";
import { NotFound } from "../app/NotFound";
import { navigate } from "../app/router";
import { clubName, raceShown } from "../race/names";
import { RaceBar } from "../race/RaceBar";
import { useRace } from "../race/useRace";
import { ALL_SEASONS } from "../season/seasons";
import { Choice, Form, Select } from "../ui/forms";
import { Empty, Missing } from "../ui/states";
import { TextArea } from "../ui/TextArea";
import { toast } from "../ui/toasts";
import { Confirm } from "./Confirm";
import { Flags, Restrictions } from "./FairPlay";
import { FeaturedForm } from "./FeaturedForm";
import { inWords } from "./faults";
import { WeeklyPosts } from "./WeeklyPosts";

export interface RaceProps {
  race: Race;
  show(saved: Race): void;
}

export const CurrentRaceDesk = () => <RaceDesk id="current" />;

/** `id` is a season's number, or `current`. */
export function RaceDesk({ id }: { id: string }) {
  const list = useQuery("ListSeasons", ALL_SEASONS, ["season", "season"]);
  const seasons = list.data?.items;
  const exists = id === "current" || seasons?.some(({ number }) => String(number) === id);
  const { data: race, problem, set } = useRace(exists ? id : null);
  if (league.data.value && !raceShown.value) {
    return (
      <Empty icon="flag" title="The Banner Race is switched off">
        <a href="/admin/league">Change the league's offer</a>
      </Empty>
    );
  }
  if (seasons && !exists) return <NotFound what="race" />;
  if (!seasons || !race) return <Missing problem={list.problem ?? problem ?? league.problem.value} />;
  const season = seasons.find(({ number }) => number === race.season);
  return (
    <>
      {season ? (
        <Standing race={race} show={set} seasons={seasons} />
      ) : (
        <section class="card">
          <Empty icon="flag" title="The race starts with the first season">
            <a class="button" href="/admin/seasons/new">
              Plan a season
            </a>
          </Empty>
        </section>
      )}
      <Flags />
      {season && <Programme key={season.number} race={race} show={set} season={season} />}
      <Restrictions />
      <WeeklyPosts />
    </>
  );
}

function Standing({ race, show, seasons }: RaceProps & { seasons: Season[] }) {
  const season = String(race.season);
  return (
    <section class="card stack" aria-label="Standing">
      <div class="row spread">
        <h2>Banner Race</h2>
        <a href={`/race/${season}`}>See its page</a>
      </div>
      {seasons.length > 1 && (
        <Select
          label="Season"
          value={season}
          options={seasons.map(({ number, name }) => [String(number), name])}
          onChange={(number) => navigate(`/admin/race/${number}`)}
        />
      )}
      <RaceBar race={race} />
      {race.status === "running" && (
        <div class="row spread">
          <p class="fine">
            This is week {race.week}. Close the race in week {race.last_week}, as the championship stream begins, or it
            closes with the season.
          </p>
          {race.week === race.last_week && (
            <Confirm
              deed="Close the race"
              title="Close the race?"
              look="danger"
              action={async (reason) => show(await call("CloseRace", { season, reason }))}
              done="The race is closed."
            >
              Games that end from now on do not score, and the result is final. Settle any flags first: a later
              restriction will not change it.
            </Confirm>
          )}
        </div>
      )}
    </section>
  );
}

function Programme({ race, show, season }: RaceProps & { season: Season }) {
  const hasHalfway = race.halfway_week <= race.last_week;
  return (
    <>
      {race.defender && <DefendersChoice race={race} show={show} defender={race.defender} />}
      {hasHalfway && <Story race={race} show={show} />}
      {hasHalfway && <FeaturedForm race={race} show={show} season={season} slot="halfway" />}
      <FeaturedForm race={race} show={show} season={season} slot="finish" />
    </>
  );
}

function Story({ race, show }: RaceProps) {
  const [typed, setTyped] = useState<string | null>(null);
  async function save() {
    show(await call("ChangeRace", { season: String(race.season), story: typed }).catch(inWords));
    setTyped((latest) => (latest === typed ? null : latest));
    toast("The story is saved.");
  }
  return (
    <section class="card stack" aria-label="Story">
      <h2>Story</h2>
      <Form submit="Save the story" disabled={typed === null} onSubmit={save}>
        <TextArea
          label="Story chapter"
          rows={7}
          hint={`Plain text, up to 10,000 characters. Players see it from week ${race.halfway_week} on.`}
          value={typed ?? race.story}
          onInput={setTyped}
        />
      </Form>
    </section>
  );
}

function DefendersChoice({ race, show, defender }: RaceProps & { defender: string }) {
  const [chosen, setChosen] = useState<string | null>(null);
  async function save() {
    show(await call("ChangeRace", { season: String(race.season), defender_hosts: chosen }));
    setChosen(null);
    toast("The choice is recorded.");
  }
  return (
    <section class="card stack" aria-label="The defender's choice">
      <h2>The defender's choice</h2>
      <Form submit="Record the choice" disabled={chosen === null} onSubmit={save}>
        <Choice
          label={`${clubName(defender)} hosts the featured match`}
          value={chosen ?? race.defender_hosts ?? ""}
          options={[
            ["halfway", `In week ${race.halfway_week}`],
            ["finish", "At the finish"],
          ]}
          onChange={setChosen}
        />
      </Form>
    </section>
  );
}
