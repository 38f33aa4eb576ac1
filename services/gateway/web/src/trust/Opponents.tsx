import { useState } from "preact/hooks";
import type { OpponentListing } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { nameOf } from "../players/directory";
import { PlayerLink } from "../players/PlayerName";
import { PlayerSearch } from "../players/PlayerSearch";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { orToast } from "../ui/toasts";

function useListings(waiting: boolean) {
  const paging = usePaging();
  const answer = useQuery("ListOpponents", { waiting, page_size: 20, page_token: paging.token }, ["me", "trust"]);
  const isEmpty = !paging.token && !answer.data?.items.length;
  const list = (
    <Loaded answer={answer}>
      {({ items, next_page_token }) => (
        <>
          <ul class="list">
            {items.map((listing) => (
              <Listing key={listing.player_id} listing={listing} />
            ))}
          </ul>
          <Pager paging={paging} next={next_page_token} />
        </>
      )}
    </Loaded>
  );
  return { isEmpty, loaded: answer.data !== undefined, list };
}

export function WaitingOpponents() {
  const waiting = useListings(true);
  if (waiting.isEmpty) return null;
  return (
    <section class="card stack" aria-labelledby="waiting">
      <h2 id="waiting">They list you</h2>
      <p class="quiet">Listing someone back vouches for them. Do it for people whom you know.</p>
      {waiting.list}
    </section>
  );
}

export function Opponents() {
  const own = useListings(false);
  const [adding, setAdding] = useState(false);
  function add(id: string) {
    setAdding(false);
    void orToast(() => call("AddOpponent", { id }));
  }
  return (
    <>
      <section class="card stack" aria-labelledby="opponents">
        <div class="row spread">
          <h2 id="opponents">Your opponents</h2>
          <button type="button" class="button small" onClick={() => setAdding(true)}>
            Add an opponent
          </button>
        </div>
        {own.loaded && own.isEmpty ? (
          <Empty icon="person" title="You list nobody yet">
            <p>A listing counts once the other player lists you back.</p>
          </Empty>
        ) : (
          own.list
        )}
      </section>
      {adding && (
        <Dialog title="Add an opponent" onClose={() => setAdding(false)}>
          <PlayerSearch label="Their name" others onPick={add} />
        </Dialog>
      )}
    </>
  );
}

function Listing({ listing: { player_id: id, listed, lists_me } }: { listing: OpponentListing }) {
  const deed = listed ? "Remove" : "List back";
  return (
    <li>
      <div class="row grow">
        <PlayerLink id={id} />
        {listed && <span class={lists_me ? "badge positive" : "badge"}>{lists_me ? "Mutual" : "Not listed back"}</span>}
      </div>
      <ActionButton
        look="small"
        label={`${deed} ${nameOf(id) ?? ""}`}
        action={() => call(listed ? "RemoveOpponent" : "AddOpponent", { id })}
      >
        {deed}
      </ActionButton>
    </li>
  );
}
