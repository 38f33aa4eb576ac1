import type { Player } from "../api/generated";
import { useQuery, type Watch } from "../api/query";
import { gameName, isOffered } from "../app/league";
import { counted } from "../lib/format";
import { GamePicture } from "../previews/GamePicture";
import { weekName } from "./format";
import { offeredScoreGames } from "./games";
import { Place, TimeLink } from "./parts";

/** Nothing for a player who has been on no board. */
export function ScoresOnProfile({ player }: { player: Player }) {
  const watches = offeredScoreGames().map(({ id }): Watch => [`ladder:${id}:week`]);
  const items = useQuery("ListPlayerScores", { id: player.id }, ...watches).data?.items ?? [];
  const shown = items.filter(({ game }) => isOffered(game));
  if (shown.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="weekly-boards">
      <h2 id="weekly-boards">Weekly boards</h2>
      {shown.map(({ game, ladder, bests }) => (
        <div key={game} class="stack">
          <div class="row">
            <GamePicture game={game} />
            <div class="grow">
              <h3>
                <a href={`/scores/${game}`}>{gameName(game)}</a>
              </h3>
              <p class="fine">
                {ladder
                  ? `Place ${ladder.place} with ${counted(ladder.points, "point")} · ${counted(ladder.wins, "week")} won`
                  : "No points yet"}
              </p>
            </div>
          </div>
          <ul class="list">
            {bests.map((best) => (
              <li key={best.id}>
                <Place place={best.place ?? 0} />
                <span class="grow">
                  <a href={`/scores/${game}/${best.week}`}>{weekName(best.week)}</a>{" "}
                  {best.points > 0 && <span class="badge">{counted(best.points, "point")}</span>}
                </span>
                <TimeLink game={game} id={best.id} ms={best.time_ms} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
