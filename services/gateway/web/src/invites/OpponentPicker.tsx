import { useState } from "preact/hooks";
import { myId } from "../account/session";
import { useQuery } from "../api/query";
import { Avatar } from "../players/Avatar";
import { useNameSearch } from "../players/useNameSearch";
import { Field } from "../ui/forms";
import { Loaded } from "../ui/states";

const MOST_SHOWN = 6;

/** Offers those who are online, until a name is typed. */
export function OpponentPicker({ onPick }: { onPick(playerId: string): void }) {
  const [typed, setTyped] = useState("");
  const query = useNameSearch(typed);
  const answer = useQuery("ListPlayers", { ...(query ? { query } : { online: true }), page_size: MOST_SHOWN + 1 });
  return (
    <>
      <Field label="Their name" type="search" value={typed} onInput={setTyped} />
      <Loaded answer={answer}>
        {({ items }) => {
          const others = items.filter((player) => player.id !== myId.value).slice(0, MOST_SHOWN);
          if (others.length === 0) return query ? <p class="quiet">Nobody else has such a name.</p> : null;
          return (
            <div class="row">
              {others.map((player) => (
                <button key={player.id} type="button" class="button small player" onClick={() => onPick(player.id)}>
                  <Avatar id={player.id} player={player} />
                  <bdi>{player.name}</bdi>
                </button>
              ))}
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
