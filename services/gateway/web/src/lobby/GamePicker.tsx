import type { Game, Search } from "../api/generated";
import { GamePicture } from "../previews/GamePicture";

/** No browser's dictionary knows where the longest name may be hyphenated. */
const breakable = (name: string) => name.replace("Hyper", "Hyper\u00ad");

interface Props {
  games: Game[];
  chosen: Game;
  searches: Search[];
  onChoose(gameId: string): void;
}

export function GamePicker({ games, chosen, searches, onChoose }: Props) {
  return (
    <div class="game-picker" role="radiogroup" aria-label="Game">
      {games.map((game) => {
        const waiting = searches.filter((search) => search.game === game.id).length;
        return (
          <label key={game.id}>
            <input
              type="radio"
              name="lobby-game"
              aria-label={game.name}
              checked={game === chosen}
              onChange={() => onChoose(game.id)}
            />
            <GamePicture game={game.id} />
            {breakable(game.name)}
            {waiting > 0 && (
              <span class="badge positive" title={`${waiting} searching`}>
                {waiting}
              </span>
            )}
          </label>
        );
      })}
    </div>
  );
}
