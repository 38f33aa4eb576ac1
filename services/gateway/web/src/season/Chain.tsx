import "./chain.css";
import type { ComponentChildren } from "preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { myId } from "../account/session";
import type { Block, Season } from "../api/generated";
import { useQuery } from "../api/query";
import { localTime, sats } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { Checkbox } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Loaded } from "../ui/states";
import { Ago } from "../ui/time";
import { ladderName } from "./ladderNames";

export function Chain({ season }: { season: Season }) {
  const [onlyMine, setOnlyMine] = useState(false);
  const player_id = (onlyMine && myId.value) || "";
  const paging = usePaging(player_id);
  const answer = useQuery(
    "ListBlocks",
    { season: String(season.number), newest_first: true, player_id, page_size: 10, page_token: paging.token },
    ["season", "blocks"],
  );
  return (
    <section class="card stack" aria-label="The chain">
      <div class="row spread">
        <h2>The chain</h2>
        {myId.value && season.height > 0 && (
          <Checkbox checked={onlyMine} onChange={setOnlyMine}>
            Only my blocks
          </Checkbox>
        )}
      </div>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            <ol class="chain">
              {season.status === "running" && !paging.token && (
                <li class="awaited">
                  <span class="chain-block">{season.height + 1}</span>
                  <p class="quiet">The next block waits for a rated win.</p>
                </li>
              )}
              {items.map((block) => (
                <ChainLink key={block.height} block={block} />
              ))}
              {!next_page_token && (
                <li class="genesis">
                  <span class="chain-block">0</span>
                  <p class="quiet">Block 0 opened the season on {localTime(season.starts_ms)}.</p>
                </li>
              )}
            </ol>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

/** An item of an `ol.chain`. The children stand at its end. */
export function ChainLink({ block, children }: { block: Block; children?: ComponentChildren }) {
  return (
    <li class={block.voided_by ? "voided" : undefined}>
      <a class="chain-block" href={`/match/${block.match_id}`} aria-label={`The match of block ${block.height}`}>
        {block.height}
      </a>
      <div class="grow">
        <p class="row spread">
          <span>
            <People ids={block.winner_ids} /> beat <People ids={block.loser_ids} />
          </span>
          <strong class="chain-reward digits">
            {sats(block.reward_sats)}
            {block.winner_ids.length > 1 && " each"}
          </strong>
        </p>
        <p class="fine">
          <a href={`/match/${block.match_id}`}>{ladderName(block)}</a> · era {block.era} · <Ago ms={block.mined_ms} />
        </p>
        {block.voided_by && (
          <p class="fine bad">
            {block.voided_by === "review" ? (
              <>
                Voided in the review: <q dir="auto">{block.void_reason}</q>
              </>
            ) : (
              "Voided, because its match was voided or corrected."
            )}
          </p>
        )}
      </div>
      {children}
    </li>
  );
}

function People({ ids }: { ids: string[] }) {
  return ids.map((id, index) => (
    <Fragment key={id}>
      {index > 0 && (index === ids.length - 1 ? " and " : ", ")}
      <a class="chain-player" href={`/player/${id}`}>
        <PlayerName id={id} />
      </a>
    </Fragment>
  ));
}
