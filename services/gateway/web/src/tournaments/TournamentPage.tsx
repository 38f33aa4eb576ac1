import "./page.css";
import { describeMode } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { sats } from "../lib/format";
import { GamePicture } from "../previews/GamePicture";
import { Missing } from "../ui/states";
import { type Planned, useTournament } from "./data";
import { Entering } from "./Entering";
import { EntriesAndPlay } from "./EntriesAndPlay";
import { Facts } from "./Facts";
import { News } from "./News";
import { NextMatches } from "./NextMatches";
import { Parts } from "./parts";
import { StatusBadge } from "./StatusBadge";
import { fieldSize, formatName, isDrawn, tournamentHref } from "./status";

export function TournamentPage({ id }: { id: string }) {
  const { data, problem, refresh } = useTournament(id);
  if (problem?.status === 404) return <NotFound what="tournament" />;
  return (
    <div class="page tournament">
      {data ? <Page tournament={data} refresh={refresh} /> : <Missing problem={problem} />}
    </div>
  );
}

function Page({ tournament, refresh }: { tournament: Planned; refresh(): void }) {
  useTitle(tournament.plan.name);
  const drawn = isDrawn(tournament);
  return (
    <>
      <Heading tournament={tournament} />
      <div class="stack tournament-now">
        <News tournament={tournament} />
        {tournament.status === "running" && tournament.my_entry && <NextMatches tournamentId={tournament.id} />}
        <Entering tournament={tournament} onChange={refresh} />
      </div>
      <Parts place="above" tournament={tournament} />
      {drawn && <EntriesAndPlay tournament={tournament} />}
      <Facts tournament={tournament} />
      {!drawn && <EntriesAndPlay tournament={tournament} />}
    </>
  );
}

function Heading({ tournament }: { tournament: Planned }) {
  const { plan, status, actions } = tournament;
  const beforeClose = status === "draft" || status === "sign-up";
  const organises = actions.includes("organise");
  const links = [
    ["edit", "Edit", organises && beforeClose],
    ["entries", "Manage entries", organises && beforeClose],
    ["desk", "Director's desk", actions.includes("direct")],
    ["draw", "Check the draw", status === "drawing" || isDrawn(tournament)],
  ] as const;
  return (
    <header class="tournament-head">
      <GamePicture game={plan.game} />
      <div class="grow">
        <h1>
          <bdi>{plan.name}</bdi>
        </h1>
        <p class="row quiet">
          <StatusBadge tournament={tournament} />
          {plan.prizes?.pot_sats ? <span class="badge accent">{sats(plan.prizes.pot_sats)} in prizes</span> : null}
          <span>{[describeMode(plan), formatName(tournament), fieldSize(tournament)].join(" · ")}</span>
        </p>
      </div>
      <div class="row">
        {links.map(
          ([path, name, shown]) =>
            shown && (
              <a key={path} class="button small" href={`${tournamentHref(tournament)}/${path}`}>
                {name}
              </a>
            ),
        )}
      </div>
    </header>
  );
}
