import "./tiles.css";
import type { DuelCount } from "../api/generated";
import { isOffered, roomGames } from "../app/league";
import { GamePicture } from "../previews/GamePicture";

export const offeredRoomGames = () => roomGames.data.value?.items.filter((game) => isOffered(game.id)) ?? [];

/** The lobby's way into the games that are played on a console or PC. */
export function DuelTiles({ counts }: { counts: DuelCount[] }) {
  const games = offeredRoomGames();
  if (games.length === 0) return null;
  return (
    <section class="stack" aria-labelledby="duel-games">
      <h2 id="duel-games">1v1 on your console or PC</h2>
      <div class="duel-tiles">
        {games.map(({ id, name }) => {
          const { searching = 0, looking = 0 } = counts.find((each) => each.game === id) ?? {};
          const about = [searching && `${searching} searching`, looking && `${looking} looking to play`];
          return (
            <a key={id} class="way" href={`/duel/${id}`}>
              <GamePicture game={id} />
              <span>
                <strong>{name}</strong>
                <span class={searching ? "fine good" : "fine"}>
                  {about.filter(Boolean).join(" · ") || "Find an opponent"}
                </span>
              </span>
            </a>
          );
        })}
      </div>
    </section>
  );
}
