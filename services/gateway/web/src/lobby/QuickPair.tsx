import { mySearch } from "../activity/activity";
import { startSearch, stopSearch } from "../activity/search";
import type { Game, QueueCount } from "../api/generated";
import { timeControl } from "../app/league";
import { preferredKind } from "../rated/kind";
import { RatedOutlook } from "../rated/RatedOutlook";
import { Choice } from "../ui/forms";
import { orToast } from "../ui/toasts";

const KINDS = [
  ["casual", "Casual"],
  ["rated", "Rated"],
] as const;

function prefer(kind: "casual" | "rated") {
  preferredKind.value = kind;
}

/** One tile for each live mode of a game, and one for all of them at once. */
export function QuickPair({ game, queues }: { game: Game; queues: QueueCount[] }) {
  const modes = game.modes.filter((mode) => mode.live);
  if (modes.length === 0) return null;
  const rated = preferredKind.value === "rated";
  const waiting = (mode: string) =>
    queues.find((each) => each.game === game.id && each.mode === mode)?.[rated ? "for_rated" : "for_casual"] ?? 0;
  return (
    <>
      <div class="kind-choice">
        <Choice label="Kind of game" value={rated ? "rated" : "casual"} options={KINDS} onChange={prefer} />
      </div>
      <div class="tiles">
        {modes.map((mode) => (
          <Tile
            key={mode.id}
            game={game.id}
            modes={[mode.id]}
            figure={game.table ? "1v1" : timeControl(mode)}
            name={mode.name}
            note={
              waiting(mode.id)
                ? `${waiting(mode.id)} waiting`
                : game.table
                  ? timeControl(mode)
                  : `${mode.initial_ms / 60_000} minutes`
            }
            inviting={waiting(mode.id) > 0}
          />
        ))}
        {modes.length > 1 && (
          <Tile game={game.id} modes={modes.map((mode) => mode.id)} figure="Any" name="Either" note="Shortest wait" />
        )}
      </div>
      {rated && <RatedOutlook game={game.id} modes={modes.map((mode) => mode.id)} />}
    </>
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
  const rated = preferredKind.value === "rated";
  const active =
    search?.game === game && search.rated === rated && search.modes.toSorted().join() === modes.toSorted().join();
  return (
    <button
      type="button"
      class="tile"
      aria-pressed={active}
      onClick={() => orToast(() => (active ? stopSearch() : startSearch(game, modes, rated)))}
    >
      <span class="tile-figure">{figure}</span> <strong>{name}</strong>{" "}
      <span class={inviting && !active ? "fine good" : "fine"}>{active ? "Searching…" : note}</span>
    </button>
  );
}
