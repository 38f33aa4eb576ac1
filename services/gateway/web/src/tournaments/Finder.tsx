import { useState } from "preact/hooks";
import type { TournamentEntry } from "../api/generated";
import { useQuery } from "../api/query";
import { nameOf } from "../players/directory";
import { useNameSearch } from "../players/useNameSearch";
import { EntryName } from "./EntryName";

const MOST_SHOWN = 8;
/** Up to this many entries all names are fetched. In a larger field only the league's own search is asked. */
const MOST_NAMED = 256;

/** Finds an entry by its clan, or by the name or npub of any of its players. */
export function Finder({ entries, onPick }: { entries: TournamentEntry[]; onPick(entry: TournamentEntry): void }) {
  const [typed, setTyped] = useState("");
  const query = useNameSearch(typed);
  const searched = useQuery("ListPlayers", query ? { query, page_size: 200 } : null).data?.items;
  const ids = new Set(searched?.map(({ id }) => id));
  const fits = (name: string | null | undefined) => name?.toLowerCase().includes(query.toLowerCase());
  const isFound = ({ clan_name, player_ids }: TournamentEntry) =>
    fits(clan_name) || player_ids.some((id) => ids.has(id) || (entries.length <= MOST_NAMED && fits(nameOf(id))));
  const found = typed && query ? entries.filter(isFound) : null;
  return (
    <>
      <input
        class="input entry-finder"
        type="search"
        aria-label="Find a player"
        placeholder="Find a player"
        autocomplete="off"
        maxLength={100}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {found && (
        <div class="row entry-finds" role="status">
          {found.slice(0, MOST_SHOWN).map((entry) => (
            <button
              key={entry.id}
              type="button"
              class="button small"
              onClick={() => {
                setTyped("");
                onPick(entry);
              }}
            >
              <EntryName entry={entry} />
            </button>
          ))}
          {found.length > MOST_SHOWN && <span class="fine">and more: type on</span>}
          {found.length === 0 && searched && <span class="fine">Nobody here has such a name.</span>}
        </div>
      )}
    </>
  );
}
