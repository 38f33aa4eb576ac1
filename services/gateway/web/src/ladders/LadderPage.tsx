import "./ladders.css";
import { myId } from "../account/session";
import type { Game, Mode, Rating } from "../api/generated";
import { useQuery } from "../api/query";
import { catalogue, league, offeredGames } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { PlayerLink } from "../players/PlayerName";
import { RecordBar } from "../players/RecordBar";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, Missing, RuleLink } from "../ui/states";

const PAGE_SIZE = 25;

export function LadderPage(wanted: { game?: string; mode?: string }) {
  const games = offeredGames.value;
  if (!games) return <Missing problem={league.problem.value ?? catalogue.problem.value} />;
  const game = games.find((each) => !wanted.game || each.id === wanted.game);
  const mode = game?.modes.find((each) => !wanted.mode || each.id === wanted.mode);
  if (!game || !mode) return <NotFound what="ladder" />;
  const tab = (to: Game, toMode: Mode | undefined, label: string, current: boolean) => (
    <a key={label} href={`/ladders/${to.id}/${toMode?.id}`} aria-current={current ? "page" : undefined}>
      {label}
    </a>
  );
  return (
    <div class="page medium">
      {games.length > 1 && (
        <nav class="segments" aria-label="Games">
          {games.map((each) => tab(each, each.modes[0], each.name, each === game))}
        </nav>
      )}
      <div class="row spread">
        <h1>{game.name} ladder</h1>
        <nav class="segments" aria-label="Modes">
          {game.modes.map((each) => tab(game, each, each.name, each === mode))}
        </nav>
      </div>
      <Ladder game={game} mode={mode} />
    </div>
  );
}

function Ladder({ game, mode }: { game: Game; mode: Mode }) {
  useTitle(`${game.name} ladder · ${mode.name}`);
  const paging = usePaging();
  const request = { game: game.id, mode: mode.id, page_size: PAGE_SIZE, page_token: paging.token };
  const answer = useQuery("ListLadder", request, [`ladder:${game.id}:${mode.id}`]);
  return (
    <div class="card stack">
      <Loaded answer={answer}>
        {({ items, next_page_token, starting_rating }) => (
          <>
            {items.length === 0 ? (
              <Empty icon="ladder" title="Nobody is on this ladder yet">
                <p>One finished game puts you on top.</p>
                <a class="button primary" href="/">
                  Play a game
                </a>
              </Empty>
            ) : (
              <Standings ratings={items} />
            )}
            <Pager paging={paging} next={next_page_token} />
            <p class="fine centred">
              Casual ratings. Everyone starts at {starting_rating}; a ? marks one that is still settling.{" "}
              <RuleLink rule="elo.formula">How ratings move</RuleLink>
            </p>
          </>
        )}
      </Loaded>
    </div>
  );
}

function Standings({ ratings }: { ratings: Rating[] }) {
  return (
    <table class="table ladder">
      <thead>
        <tr>
          <th class="ladder-place">Place</th>
          <th>Player</th>
          <th class="ladder-record wide-only">Won, drawn, lost</th>
          <th class="number ladder-figure wide-only">Games</th>
          <th class="number ladder-figure">Rating</th>
        </tr>
      </thead>
      <tbody>
        {ratings.map((each) => (
          <tr key={each.player_id} class={each.player_id === myId.value ? "own" : undefined}>
            <td>
              <span class={each.position <= 3 ? "place podium" : "place"}>{each.position}</span>
            </td>
            <td>
              <PlayerLink id={each.player_id} />
            </td>
            <td class="wide-only">
              <RecordBar rating={each} />
            </td>
            <td class="number quiet wide-only">{each.results}</td>
            <td class="number">
              <strong>{each.rating}</strong>
              <span class="provisional">{each.provisional && "?"}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
