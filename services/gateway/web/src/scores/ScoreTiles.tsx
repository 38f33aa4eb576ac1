import "../duels/tiles.css";
import { GamePicture } from "../previews/GamePicture";
import { Countdown } from "../ui/time";
import { scoreTime } from "./format";
import { offeredScoreGames } from "./games";
import { useWeekBoard } from "./useWeekBoard";

/** The lobby's way into the games that are played alone. */
export function ScoreTiles() {
  const games = offeredScoreGames();
  if (games.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="score-games">
      <h2 id="score-games">Against the clock, week by week</h2>
      <div class="duel-tiles">
        {games.map(({ id, name }) => (
          <Tile key={id} game={id} name={name} />
        ))}
      </div>
    </section>
  );
}

function Tile({ game, name }: { game: string; name: string }) {
  const { week, own } = useWeekBoard({ game, week: "current", page_size: 1 }).data ?? {};
  const leader = week?.podium[0];
  const aim = leader ? `${scoreTime(leader.time_ms, game)} to beat` : "Set the week's first time";
  return (
    <a class="way" href={`/${game}`}>
      <GamePicture game={game} />
      <span>
        <strong>{name}</strong>
        <span class="fine">
          {week ? (
            <>
              {own ? `You are in place ${own.place}` : aim} · <Countdown to={week.ends_ms} /> left
            </>
          ) : (
            "A new board each Monday"
          )}
        </span>
      </span>
    </a>
  );
}
