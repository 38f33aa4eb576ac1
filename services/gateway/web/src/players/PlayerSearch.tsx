import { useState } from "preact/hooks";
import { myId } from "../account/session";
import { useQuery } from "../api/query";
import { Field } from "../ui/forms";
import { Loaded } from "../ui/states";
import { Avatar } from "./Avatar";
import { useNameSearch } from "./useNameSearch";

const MOST_SHOWN = 6;

interface PlayerSearchProps {
  label: string;
  /** Leaves the reader out, and offers those who are online until a name is typed. */
  others?: boolean;
  onPick(playerId: string): void;
}

export function PlayerSearch({ label, others, onPick }: PlayerSearchProps) {
  const [typed, setTyped] = useState("");
  const query = useNameSearch(typed);
  const wanted = query ? { query } : others ? { online: true } : null;
  const answer = useQuery("ListPlayers", wanted && { ...wanted, page_size: MOST_SHOWN + 1 });
  return (
    <div class="stack">
      <Field label={label} type="search" placeholder="Name or npub" value={typed} onInput={setTyped} />
      {wanted && (
        <Loaded answer={answer}>
          {({ items }) => {
            const found = items.filter(({ id }) => !others || id !== myId.value).slice(0, MOST_SHOWN);
            if (found.length === 0) {
              return query ? <p class="quiet">{others ? "Nobody else" : "Nobody"} has such a name.</p> : null;
            }
            return (
              <div class="row">
                {found.map((player) => (
                  <button key={player.id} type="button" class="button small player" onClick={() => onPick(player.id)}>
                    <Avatar id={player.id} player={player} />
                    <bdi>{player.name}</bdi>
                  </button>
                ))}
              </div>
            );
          }}
        </Loaded>
      )}
    </div>
  );
}
