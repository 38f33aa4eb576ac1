import "./list.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { me, myId } from "../account/session";
import type { ListTournamentsRequest } from "../api/generated";
import { useQuery } from "../api/query";
import { route } from "../app/router";
import { useTitle } from "../app/useTitle";
import { ComingCups } from "../cups/ComingCups";
import { Select } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, RuleLink } from "../ui/states";
import { Calendar } from "./Calendar";
import { useCatalogue } from "./data";
import { Tabs } from "./Tabs";
import { TournamentRow } from "./TournamentRow";

const PAGE_SIZE = 20;

export function TournamentsPage() {
  useTitle("Tournaments");
  const [game, setGame] = useState("");
  const games = useCatalogue().data?.games ?? [];
  const player_id = myId.value;
  const organises = me.value?.roles.some((role) => role === "organiser" || role === "admin");
  const tabs: [string, string][] = [
    ["current", "Current"],
    ["calendar", "Calendar"],
    ["past", "Past"],
  ];
  if (player_id) tabs.push(["mine", "Mine"]);
  const tab = tabs.find(([id]) => id === route.value.hash)?.[0] ?? "current";
  return (
    <div class="page">
      <div class="row spread">
        <h1>Tournaments</h1>
        {organises && (
          <a class="button primary" href="/tournaments/new">
            New tournament
          </a>
        )}
      </div>
      <div class="row spread tournament-filters">
        <Tabs label="Lists" tabs={tabs} current={tab} />
        <Select
          label="Game"
          value={game}
          options={[["", "All games"], ...games.map(({ id, name }) => [id, name] as const)]}
          onChange={setGame}
        />
      </div>
      {tab === "current" && (
        <div class="tournament-columns">
          <div class="stack loose">
            {organises && <List title="Your drafts" request={{ when: "draft", mine: true, game }} />}
            <List title="Running" request={{ when: "running", cups: false, game }} />
            <List
              title="Upcoming"
              request={{ when: "upcoming", cups: false, game }}
              empty="No tournament is announced"
            />
          </div>
          <div class="stack loose">
            <List title="Casual cups" request={{ when: "upcoming", cups: true, game }} empty="No cup is open" brief>
              <p class="fine">
                The league opens and runs these by itself. <RuleLink rule="cup.automatic">How cups work</RuleLink>
              </p>
              <ComingCups game={game} />
            </List>
            <List title="Cups being played" request={{ when: "running", cups: true, game }} brief />
          </div>
        </div>
      )}
      {tab === "calendar" && <Calendar game={game} />}
      {tab === "past" && <List title="Past" request={{ when: "past", game }} empty="None has ended yet" />}
      {tab === "mine" && player_id && (
        <div class="stack loose">
          <List title="You are playing in" request={{ when: "running", player_id, game }} />
          <List title="You have entered" request={{ when: "upcoming", player_id, game }} empty="Nothing is coming up" />
          <List title="You are directing" request={{ when: "running", mine: true, game }} />
          <List title="You will direct" request={{ when: "upcoming", mine: true, game }} />
          <List title="Your drafts" request={{ when: "draft", mine: true, game }} />
          <List title="You have played in" request={{ when: "past", player_id, game }} />
          <List title="You have directed" request={{ when: "past", mine: true, game }} />
        </div>
      )}
    </div>
  );
}

interface ListProps {
  title: string;
  request: ListTournamentsRequest;
  /** Without it, a list that has nothing to show is left out. */
  empty?: string;
  brief?: boolean;
  children?: ComponentChildren;
}

function List({ title, request, empty, brief, children }: ListProps) {
  const paging = usePaging(JSON.stringify(request));
  const page = { page_size: PAGE_SIZE, page_token: paging.token };
  const answer = useQuery("ListTournaments", { ...request, ...page }, ["tournaments"]);
  if (!empty && !answer.data?.items.length && !paging.token) return null;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length > 0 ? (
              <ul class="list">
                {items.map((tournament) => (
                  <TournamentRow key={tournament.id} tournament={tournament} brief={brief} />
                ))}
              </ul>
            ) : (
              <Empty icon="trophy" title={empty ?? "There are no more"} />
            )}
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}
