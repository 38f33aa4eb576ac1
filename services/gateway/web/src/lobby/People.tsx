import { useEffect, useState } from "preact/hooks";
import { me, myId } from "../account/session";
import { describeSearch } from "../activity/search";
import type { Search } from "../api/generated";
import { useQuery } from "../api/query";
import { usePolling } from "../api/usePolling";
import { openChallenge } from "../invites/actions";
import { playerById } from "../players/directory";
import { PlayerLink } from "../players/PlayerName";
import { useNameSearch } from "../players/useNameSearch";
import { willBeRated } from "../rated/kind";
import { ActionButton } from "../ui/buttons";
import { Loaded } from "../ui/states";

const MOST_SHOWN = 8;

/** Who is searching and who is online, or whoever matches the name that is typed. */
export function People({ game, searches, online }: { game?: string; searches: Search[]; online: number | undefined }) {
  const [typed, setTyped] = useState("");
  const query = useNameSearch(typed);
  const answer = useQuery("ListPlayers", { ...(query ? { query } : { online: true }), page_size: MOST_SHOWN }, ["me"]);
  usePolling(answer);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new count means that someone has come or gone
  useEffect(() => answer.refresh(), [online]);
  return (
    <section class="card stack" aria-labelledby="people">
      <h2 id="people">{query ? "Players" : "Players online"}</h2>
      <input
        class="input"
        type="search"
        aria-label="Find a player"
        placeholder="Find a player by name"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Loaded answer={answer}>
        {({ items }) => {
          const searchers = query ? [] : searches.map((search) => search.player_id);
          const ids = [...new Set([...searchers, ...items.map((player) => player.id)])].slice(0, MOST_SHOWN);
          if (ids.length === 0) return <p class="quiet">{query ? "Nobody has such a name." : "Nobody is online."}</p>;
          return (
            <ul class="list">
              {ids.map((id) => {
                const player = items.find((each) => each.id === id) ?? playerById(id);
                const search = searches.find((each) => each.player_id === id);
                return (
                  <li key={id}>
                    <div class="grow">
                      <PlayerLink id={id} player={player} />
                      {search && (
                        <p class="fine good">
                          Searching for {describeSearch(search)} · {willBeRated(search) ? "Rated" : "Casual"}
                        </p>
                      )}
                    </div>
                    {player?.member && me.value?.member === false && (
                      <span class="badge" title="A casual game against a member raises your trust">
                        Member
                      </span>
                    )}
                    {query && player?.online && <span class="badge positive">Online</span>}
                    {id === myId.value ? (
                      <span class="badge">You</span>
                    ) : (
                      <ActionButton
                        look="small"
                        label={`Invite ${player?.name ?? ""}`}
                        action={() => openChallenge({ to: id, game })}
                      >
                        Invite
                      </ActionButton>
                    )}
                  </li>
                );
              })}
            </ul>
          );
        }}
      </Loaded>
      {!query && online !== undefined && online > MOST_SHOWN && <p class="fine">And {online - MOST_SHOWN} more.</p>}
    </section>
  );
}
