import { myId } from "../account/session";
import { gameName, league, offeredGames } from "../app/league";
import { NotFound } from "../app/NotFound";
import { useTitle } from "../app/useTitle";
import { offeredRoomGames } from "../duels/DuelTiles";
import { GamePicture } from "../previews/GamePicture";
import { Missing } from "../ui/states";
import { offeredScoreGames } from "./games";
import { PastWeeks } from "./PastWeeks";
import { PointsLadder } from "./PointsLadder";
import { WeekAttempts } from "./WeekAttempts";
import { WeekBoard } from "./WeekBoard";

export function ScoresPage({ game, week }: { game: string; week?: string }) {
  if (!league.data.value) return <Missing problem={league.problem.value} />;
  const offered = offeredScoreGames().some(({ id }) => id === game);
  return offered ? <Boards key={game} game={game} week={week} /> : <NotFound what="board" />;
}

function Boards({ game, week }: { game: string; week: string | undefined }) {
  useTitle(`${gameName(game)} · Weekly board`);
  const hasElo = Boolean(offeredGames.value?.length || offeredRoomGames().length);
  return (
    <div class="page">
      <nav class="segments" aria-label="Games">
        {hasElo && <a href="/ladders">Elo ladders</a>}
        {offeredScoreGames().map(({ id, short }) => (
          <a key={id} href={`/scores/${id}`} aria-current={id === game ? "page" : undefined}>
            {short}
          </a>
        ))}
      </nav>
      <div class="row">
        <GamePicture game={game} />
        <h1 class="score-title">{gameName(game)}</h1>
        {week && (
          <a class="button" href={`/scores/${game}`}>
            This week
          </a>
        )}
        <a class="button primary" href={`/${game}`}>
          Set a time
        </a>
      </div>
      <div class="score-columns">
        <div class="stack">
          <WeekBoard key={week} game={game} week={week} />
          {myId.value && <WeekAttempts game={game} week={week ?? "current"} playerId={myId.value} title="Your times" />}
        </div>
        <div class="stack">
          <PointsLadder game={game} />
          <PastWeeks game={game} shown={week} />
        </div>
      </div>
    </div>
  );
}
