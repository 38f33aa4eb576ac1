import { useState } from "preact/hooks";
import { useQuery } from "../api/query";
import { Avatar } from "../players/Avatar";
import { PlayerLink } from "../players/PlayerName";
import { useNameSearch } from "../players/useNameSearch";
import { IconButton } from "../ui/buttons";
import { Field } from "../ui/forms";
import { Loaded } from "../ui/states";

/** Finds one player by name. `id` is empty until one is picked. */
export function PlayerPicker({ label, id, onPick }: { label: string; id: string; onPick(id: string): void }) {
  const [typed, setTyped] = useState("");
  const query = useNameSearch(typed);
  const answer = useQuery("ListPlayers", query && !id ? { query, page_size: 6 } : null);
  if (id) {
    return (
      <fieldset>
        <legend>{label}</legend>
        <div class="picked-player">
          <PlayerLink id={id} />
          <IconButton icon="close" label={`${label}: choose another`} onClick={() => onPick("")} />
        </div>
      </fieldset>
    );
  }
  return (
    <div class="stack">
      <Field label={label} type="search" placeholder="Name or npub" value={typed} onInput={setTyped} />
      {query && (
        <Loaded answer={answer}>
          {({ items }) => (
            <div class="row">
              {items.length === 0 && <p class="quiet">Nobody has such a name.</p>}
              {items.map((player) => (
                <button key={player.id} type="button" class="button small player" onClick={() => onPick(player.id)}>
                  <Avatar id={player.id} player={player} />
                  <bdi>{player.name}</bdi>
                </button>
              ))}
            </div>
          )}
        </Loaded>
      )}
    </div>
  );
}
