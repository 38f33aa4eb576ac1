import { useState } from "preact/hooks";
import type { LadderKind, Season } from "../api/generated";
import { useQuery, type Watch } from "../api/query";
import { isPermanent } from "../app/league";
import { useNameSearch } from "../players/useNameSearch";
import { preferredKind } from "../rated/kind";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, Missing, RuleLink } from "../ui/states";
import { isOfLineups, useHoldersNamed, useOwnHolder } from "./holders";
import { Standings } from "./Standings";

const PAGE_SIZE = 25;

/** One ladder: a season's, or without one the casual ladder. */
export function Ladder({ ladder, season }: { ladder: LadderKind; season: Season | undefined }) {
  const [typed, setTyped] = useState("");
  const [jumped, setJumped] = useState(false);
  const query = useNameSearch(typed);
  const found = useHoldersNamed(ladder, query);
  const ownId = useOwnHolder(ladder);
  const paging = usePaging(`${jumped} ${query}`);

  const which = { game: ladder.game, mode: ladder.mode, kind: season ? "rated" : "casual", season: season?.number };
  const watch: Watch = [`ladder:${ladder.game}:${ladder.mode}`];
  const own = useQuery("ListLadder", ownId ? { ...which, holder_ids: [ownId] } : null, watch).data?.items[0];
  const part = query ? { holder_ids: found.ids } : { around: jumped ? ownId : undefined };
  const request = { ...which, ...part, page_size: PAGE_SIZE, page_token: paging.token };
  const answer = useQuery("ListLadder", query && !found.ids?.length ? null : request, watch);

  const find = isOfLineups(ladder) ? "Find a clan" : "Find a player";
  const timeless = isPermanent(ladder.game) ? "One permanent ladder, outside all seasons" : "Casual ratings";
  const atMe = jumped && !query;
  const nobody = <Empty icon="search" title="Nobody of that name is on this ladder" />;
  function jump() {
    setJumped(!atMe);
    setTyped("");
  }
  return (
    <>
      <div class="row">
        <input
          class="input grow"
          type="search"
          aria-label={find}
          placeholder={find}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {own && (
          <button type="button" class="button" onClick={jump}>
            {atMe ? "Back to the top" : "Jump to me"}
          </button>
        )}
      </div>
      {found.more && <p class="fine">More names match than are looked up at once. Type more of the name.</p>}
      {found.problem ? (
        <Missing problem={found.problem} />
      ) : found.ids?.length === 0 ? (
        nobody
      ) : (
        <Loaded answer={answer}>
          {({ items, next_page_token, starting_rating }) => (
            <>
              {items.length > 0 ? (
                <Standings ladder={ladder} ratings={items} ownId={ownId} ranked={Boolean(season)} />
              ) : query ? (
                nobody
              ) : (
                <Unplayed season={season} />
              )}
              <Pager paging={paging} next={next_page_token} />
              <p class="fine centred">
                {season ? `Ratings of season ${season.number}` : timeless}. Everyone starts at {starting_rating}; a ?
                marks one that is still settling. <RuleLink rule="elo.formula">How ratings move</RuleLink>
              </p>
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

function Unplayed({ season }: { season: Season | undefined }) {
  if (season && season.status !== "running") return <Empty icon="ladder" title="Nobody played on this ladder" />;
  function prefer() {
    preferredKind.value = season ? "rated" : "casual";
  }
  return (
    <Empty icon="ladder" title="Nobody is on this ladder yet">
      <p>One finished {season && "rated "}game puts you on top.</p>
      <a class="button primary" href="/" onClick={prefer}>
        Play a game
      </a>
    </Empty>
  );
}
