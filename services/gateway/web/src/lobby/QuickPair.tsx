import { mySearch } from "../activity/activity";
import { startSearch, stopSearch } from "../activity/search";
import type { Game, QueueCount } from "../api/generated";
import { timeControl } from "../app/league";
import { orToast } from "../ui/toasts";

/** One tile for each live mode of a game, and one for all of them at once. */
export function QuickPair({ game, queues }: { game: Game; queues: QueueCount[] }) {
  const modes = game.modes.filter((mode) => mode.live);
  if (modes.length === 0) return null;
  const waiting = (mode: string) => queues.find((each) => each.game === game.id && each.mode === mode)?.searching ?? 0;
  return (
    <div class="tiles">
      {modes.map((mode) => (
        <Tile
          key={mode.id}
          game={game.id}
          modes={[mode.id]}
          figure={timeControl(mode)}
          name={mode.name}
          note={waiting(mode.id) ? `${waiting(mode.id)} waiting` : `${mode.initial_ms / 60_000} minutes`}
          inviting={waiting(mode.id) > 0}
        />
      ))}
      {modes.length > 1 && (
        <Tile game={game.id} modes={modes.map((mode) => mode.id)} figure="Any" name="Either" note="Shortest wait" />
      )}
    </div>
  );
}

interface TileProps {
  game: string;
  modes: string[];
  figure: string;
  name: string;
  note: string;
  inviting?: boolean;
}

function Tile({ game, modes, figure, name, note, inviting }: TileProps) {
  const search = mySearch.data.value?.search;
  const active = search?.game === game && search.modes.toSorted().join() === modes.toSorted().join();
  return (
    <button
      type="button"
      class="tile"
      aria-pressed={active}
      onClick={() => orToast(() => (active ? stopSearch() : startSearch(game, modes)))}
    >
      <span class="tile-figure">{figure}</span> <strong>{name}</strong>{" "}
      <span class={inviting && !active ? "fine good" : "fine"}>{active ? "Searching…" : note}</span>
    </button>
  );
}
