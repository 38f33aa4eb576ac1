import "./ladders.css";
import "../rated/rated.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LadderKind, ListLaddersResponse, Season } from "../api/generated";
import { useQuery } from "../api/query";
import { catalogue, findGame, findRoomGame, isOffered, isPermanent, league, offeredGames } from "../app/league";
import { NotFound } from "../app/NotFound";
import { navigate, route } from "../app/router";
import { useTitle } from "../app/useTitle";
import { counted } from "../lib/format";
import { offeredScoreGames } from "../scores/games";
import { ScoresPage } from "../scores/routes";
import { Choice } from "../ui/forms";
import { Empty, Missing, RuleLink } from "../ui/states";
import { CASUAL, ladderPath, seasonIn } from "./address";
import { Ladder } from "./Ladder";
import { RankBadge } from "./RankBadge";
import { SeasonPicker, useOpenedSeasons } from "./SeasonPicker";

const KINDS = [
  ["casual", "Casual"],
  ["rated", "Rated"],
] as const;

export function LadderPage(wanted: { game?: string; mode?: string }) {
  const table = useQuery("ListLadders", {});
  const seasons = useOpenedSeasons();
  if (!offeredGames.value || !table.data || !seasons.data) {
    return <Missing problem={league.problem.value ?? catalogue.problem.value ?? table.problem ?? seasons.problem} />;
  }
  // The ladder of a game that cannot be played here has no tab, but a link to it works.
  const ladders = table.data.items.filter(
    ({ game }) => isOffered(game) && (findGame(game) || findRoomGame(game) || game === wanted.game),
  );
  const ladder = ladders.find(({ game, mode }) => !wanted.game || (game === wanted.game && mode === wanted.mode));
  const [scoreGame] = offeredScoreGames();
  if (!ladder && !wanted.game && scoreGame) return <ScoresPage game={scoreGame.id} />;
  if (!ladder) return <NotFound what="ladder" />;
  return <Chosen ladder={ladder} ladders={ladders} seasons={seasons.data} table={table.data} />;
}

interface ChosenProps {
  ladder: LadderKind;
  ladders: LadderKind[];
  seasons: Season[];
  table: ListLaddersResponse;
}

function Chosen({ ladder, ladders, seasons, table }: ChosenProps) {
  useTitle(`${ladder.game_name} ladder · ${ladder.mode_name}`);
  const tabs = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => tabs.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" }),
    [],
  );
  const [latest] = seasons;
  const asked = seasonIn(route.value.hash);
  const permanent = isPermanent(ladder.game);
  const season = permanent ? CASUAL : (asked ?? (latest?.status === "running" ? latest.number : CASUAL));
  const opened = seasons.some(({ number }) => number === season);
  const show = (number: number) => navigate(ladderPath(ladder, number), { replace: true });
  const games = ladders.filter((each) => each === ladders.find(({ game }) => game === each.game));
  const tab = (to: LadderKind, label: string, current: boolean) => (
    <a key={label} href={ladderPath(to, asked)} aria-current={current ? "page" : undefined}>
      {label}
    </a>
  );
  return (
    <div class="page medium">
      {games.length + offeredScoreGames().length > 1 && (
        <nav ref={tabs} class="segments ladder-games" aria-label="Games">
          {games.map((each) => tab(each, each.game_name, each.game === ladder.game))}
          {offeredScoreGames().map(({ id, short }) => (
            <a key={id} href={`/scores/${id}`}>
              {short}
            </a>
          ))}
        </nav>
      )}
      <div class="row spread">
        <h1>{ladder.game_name} ladder</h1>
        <nav class="segments" aria-label="Modes">
          {ladders.filter(({ game }) => game === ladder.game).map((each) => tab(each, each.mode_name, each === ladder))}
        </nav>
      </div>
      <div class="card stack">
        {!permanent && (
          <div class="row kind-choice">
            <Choice
              label="Kind"
              value={season === CASUAL ? "casual" : "rated"}
              options={KINDS}
              onChange={(kind) => show(kind === "casual" ? CASUAL : (latest?.number ?? 1))}
            />
            {opened && <SeasonPicker seasons={seasons} value={season} onChange={show} />}
          </div>
        )}
        {season === CASUAL || opened ? (
          <Ladder key={season} ladder={ladder} season={seasons.find(({ number }) => number === season)} />
        ) : (
          <Empty icon="ladder" title={`Season ${season} has not opened`}>
            <p>
              Its ladders start at Block 0. <RuleLink rule="season.block-zero" />
            </p>
          </Empty>
        )}
      </div>
      {season !== CASUAL && <Ranks table={table} />}
    </div>
  );
}

function Ranks({ table: { ranks, rank_results } }: { table: ListLaddersResponse }) {
  return (
    <details class="card ranks">
      <summary>Ranks, from {counted(rank_results, "rated result")} on</summary>
      <ul>
        {ranks.map((rank) => (
          <li key={rank.from_rating}>
            <RankBadge rank={rank} /> <span class="fine digits">from {rank.from_rating}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
