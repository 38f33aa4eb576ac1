import "./board.css";
import type { ListSeasonsResponse, Season } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { NotFound } from "../app/NotFound";
import { navigate } from "../app/router";
import { counted, localTime } from "../lib/format";
import { SeasonDates, SeasonList, StatusBadge } from "../season/SeasonList";
import { ALL_SEASONS } from "../season/seasons";
import { Empty, Loaded } from "../ui/states";
import { Confirm } from "./Confirm";
import { PlanForm } from "./PlanForm";
import { Rename } from "./Rename";
import { Review } from "./Review";
import { forgetEdits } from "./usePlanDraft";

const useSeasons = () => useQuery("ListSeasons", ALL_SEASONS, ["season", "season", "blocks"]);

export function SeasonsDesk() {
  const answer = useSeasons();
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>Seasons</h2>
        <a class="button primary" href="/admin/seasons/new">
          Plan a season
        </a>
      </div>
      <Loaded answer={answer}>
        {({ items }) =>
          items.length > 0 ? (
            <SeasonList seasons={items} path="/admin/seasons" />
          ) : (
            <Empty icon="block" title="No season is planned yet">
              <p>Rated play, mining and the race all begin at a season's Block 0.</p>
            </Empty>
          )
        }
      </Loaded>
    </section>
  );
}

/** `id` is a season's number, or `new`. */
export function SeasonDesk({ id }: { id: string }) {
  const answer = useSeasons();
  return (
    <Loaded answer={answer}>
      {(list) => {
        if (id === "new") {
          return (
            <section class="card stack">
              <h2>Plan a season</h2>
              <PlanForm list={list} onSaved={({ number }) => navigate(`/admin/seasons/${number}`)} />
            </section>
          );
        }
        const season = list.items.find(({ number }) => String(number) === id);
        if (!season) return <NotFound what="season" />;
        const show = (saved: Season) =>
          answer.set({ ...list, items: list.items.map((each) => (each.number === saved.number ? saved : each)) });
        return <Manage key={id} season={season} list={list} show={show} />;
      }}
    </Loaded>
  );
}

function Manage({ season, list, show }: { season: Season; list: ListSeasonsResponse; show(saved: Season): void }) {
  const planned = season.status === "planned";
  return (
    <>
      <section class="card stack">
        <div class="row spread">
          <div class="season-title">
            <div class="row">
              <h2>
                <bdi>{season.name}</bdi>
              </h2>
              <StatusBadge season={season} />
            </div>
            <SeasonDates season={season} />
          </div>
          <a href={`/season/${season.number}`}>See its page</a>
        </div>
        {planned && <p>It opens by itself on {localTime(season.starts_ms)}. Until then the whole plan can change.</p>}
        {season.status === "running" && <p>When it ends, you review its blocks here, and then pay what was mined.</p>}
        {season.status === "closed" && season.mined_sats > 0 && (
          <div class="row">
            <a class="button primary" href={`/admin/payouts/season-${season.number}`}>
              Go to its payouts
            </a>
          </div>
        )}
        {planned && <PlanSteps season={season} seasons={list.items} show={show} />}
      </section>
      {planned || season.status === "running" ? (
        <section class="card stack">
          <h2>{planned ? "The plan" : "Weights, shares and limits"}</h2>
          {!planned && <p class="quiet">A change applies to later blocks only. Block 0 has fixed the greyed values.</p>}
          <PlanForm list={list} saved={season} onSaved={show} />
        </section>
      ) : (
        <>
          <Review season={season} show={show} />
          <Rename season={season} show={show} />
        </>
      )}
    </>
  );
}

function PlanSteps({ season, seasons, show }: { season: Season; seasons: Season[]; show(saved: Season): void }) {
  const path = { season: String(season.number) };
  const isNext = seasons.every(({ number, status }) => number >= season.number || !/planned|running/.test(status));
  async function drop(reason: string) {
    await call("DropSeasonPlan", { ...path, reason });
    forgetEdits(path.season);
    navigate("/admin/seasons");
  }
  if (!isNext && season !== seasons[0]) return null;
  return (
    <div class="row">
      {isNext && (
        <Confirm
          deed="Open now"
          title="Open the season now?"
          action={async (reason) => show(await call("OpenSeason", { ...path, reason }))}
          done="The season is open."
        >
          Rated play begins at once, for {counted(season.weeks, "week")}, by the plan as it was last saved. Its supply,
          reward and eras are then fixed. This cannot be undone.
        </Confirm>
      )}
      {season === seasons[0] && (
        <Confirm deed="Drop the plan" title="Drop this plan?" look="danger" action={drop} done="The plan is dropped.">
          Its countdown, story chapter and featured matches go with it.
        </Confirm>
      )}
    </div>
  );
}
