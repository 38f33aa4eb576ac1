import "./lobby.css";
import { enterDemo, isAdmin, myId } from "../account/session";
import { useQuery } from "../api/query";
import { usePolling } from "../api/usePolling";
import { catalogue, league, leagueName, offeredGames } from "../app/league";
import { useTitle } from "../app/useTitle";
import { DuelTiles, offeredRoomGames } from "../duels/DuelTiles";
import { counted } from "../lib/format";
import { stored } from "../lib/stored";
import { PONG, PongOpponents } from "../pong/parts";
import { RaceCard } from "../race/RaceCard";
import { offeredScoreGames } from "../scores/games";
import { ScoreTiles } from "../scores/ScoreTiles";
import { SeasonStrip } from "../season/SeasonStrip";
import { useForemostSeason } from "../season/seasons";
import { NextMatches } from "../tournaments/NextMatches";
import { TournamentsCard } from "../tournaments/OnLobby";
import { ActionButton } from "../ui/buttons";
import { Empty, Missing } from "../ui/states";
import { FirstBlock } from "./FirstBlock";
import { GamePicker } from "./GamePicker";
import { OpenChallenges } from "./OpenChallenges";
import { OtherWays } from "./OtherWays";
import { People } from "./People";
import { QuickPair } from "./QuickPair";
import { Watch } from "./Watch";

const chosenGame = stored("game", "");

export function LobbyPage() {
  useTitle("");
  const lobby = useQuery("GetLobby", {}, ["lobby", "searches"]);
  const playing = useQuery("ListMatches", { status: "playing", page_size: 30 }, ["lobby", "matches"]);
  const duels = useQuery("ListDuelCounts", {}, ["lobby", "duels"]).data?.items ?? [];
  const season = useForemostSeason();
  usePolling(lobby);
  const games = offeredGames.value;
  if (!games) return <Missing problem={league.problem.value ?? catalogue.problem.value} />;
  const game = games.find((each) => each.id === chosenGame.value) ?? games[0];
  const searches = lobby.data?.searches ?? [];
  const searching = duels.reduce((sum, each) => sum + each.searching, searches.length);
  return (
    <div class="page lobby">
      <div class="lobby-head row spread">
        <h1>
          <bdi>{leagueName.value}</bdi>
        </h1>
        {lobby.data && playing.data && (
          <ul class="row" aria-label="Right now">
            <li class="badge positive">{lobby.data.online} online</li>
            <li class="badge">{searching >= 50 ? "50+" : searching} searching</li>
            <li class="badge">{counted(playing.data.total ?? 0, "game")} in play</li>
          </ul>
        )}
      </div>
      {league.data.value?.demo && <DemoBanner />}
      <div class="lobby-play stack loose">
        <NextMatches />
        {season && <SeasonStrip season={season} />}
        {game ? (
          <section class="stack lobby-games">
            {games.length > 1 && (
              <GamePicker
                games={games}
                chosen={game}
                searches={searches}
                onChoose={(id) => {
                  chosenGame.value = id;
                }}
              />
            )}
            <h2>Play {game.name}</h2>
            {!game.by_invite && <QuickPair game={game} queues={lobby.data?.queues ?? []} />}
            <OtherWays game={game} />
            {game.id === PONG && <PongOpponents />}
          </section>
        ) : offeredRoomGames().length + offeredScoreGames().length > 0 ? null : (
          <Empty icon="board" title="No game is on offer">
            <p>The admins have switched all games off for now.</p>
          </Empty>
        )}
        <DuelTiles counts={duels} />
        <ScoreTiles />
        <Watch answer={playing} />
      </div>
      <div class="lobby-side stack">
        {season && <FirstBlock key={myId.value} season={season} />}
        <RaceCard season="current" />
        {game && <OpenChallenges game={game.id} />}
        <TournamentsCard />
        <People game={game?.id} searches={searches} online={lobby.data?.online} />
      </div>
    </div>
  );
}

function DemoBanner() {
  return (
    <div class="lobby-head banner accent">
      <p>
        <strong>This league is a demo.</strong> Step into an account and try anything.
      </p>
      <div class="row">
        {(!myId.value || isAdmin.value) && (
          <ActionButton
            look="small primary"
            action={async () => (await import("../sign-in/signIn")).enterDemoWithKey()}
          >
            Play as a demo player
          </ActionButton>
        )}
        {!isAdmin.value && (
          <ActionButton look="small" action={() => enterDemo("admin")}>
            Step in as admin
          </ActionButton>
        )}
      </div>
    </div>
  );
}
