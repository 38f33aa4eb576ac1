import type { MiningPair, Season } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { PrizeBars } from "../fair-play/PrizeBars";
import { counted, sats } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { ChainLink } from "../season/Chain";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { Confirm } from "./Confirm";
import { inWords } from "./faults";

interface Props {
  season: Season;
  show(saved: Season): void;
}

export function Review({ season, show }: Props) {
  const paging = usePaging();
  const path = { season: String(season.number) };
  const answer = useQuery("ListMiningPairs", { ...path, page_size: 15, page_token: paging.token }, [
    "season",
    "blocks",
  ]);
  const open = season.status === "review";
  return (
    <section class="card stack" aria-label="Review">
      <h2>Review</h2>
      <p>
        {open
          ? `Blocks worth ${sats(season.mined_sats)} stand. Look for traded wins: the pairs with the most blocks come first.`
          : `The review is closed, at a total of ${sats(season.mined_sats)}.`}
      </p>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <Empty icon="block" title="No block was mined" />}
            <div>
              {items.map((pair) => (
                <PairBlocks key={pair.player_ids.join()} pair={pair} open={open} onVoided={answer.refresh} />
              ))}
            </div>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
      <PrizeBars season={season} />
      {open && (
        <div class="row end">
          <Confirm
            deed="Close the review"
            title="Close the review?"
            look="primary"
            action={async (reason) => show(await call("CloseReview", { ...path, reason }))}
            done="The review is closed."
          >
            This fixes each player's total, {sats(season.mined_sats)} in all. No block can be voided afterwards, and the
            review cannot be opened again. Nothing is paid yet: you approve the payouts next.
          </Confirm>
        </div>
      )}
    </section>
  );
}

function PairBlocks({ pair, open, onVoided }: { pair: MiningPair; open: boolean; onVoided(): void }) {
  const [first = "", second = ""] = pair.player_ids;
  const voided = pair.blocks.filter((block) => block.voided_by).length;
  return (
    <details class="review-pair">
      <summary>
        <strong>
          <PlayerName id={first} />
        </strong>{" "}
        and{" "}
        <strong>
          <PlayerName id={second} />
        </strong>{" "}
        <span class="quiet">
          · {counted(pair.blocks.length, "block")}
          {voided > 0 && `, ${voided} voided`}
        </span>
      </summary>
      <ol class="chain">
        {pair.blocks.map((block) => (
          <ChainLink key={block.height} block={block}>
            {open && !block.voided_by && (
              <Confirm
                deed="Void"
                label={`Void block ${block.height}`}
                title={`Void block ${block.height}?`}
                look="small danger"
                readBy="Everyone"
                action={(reason) => call("VoidBlock", { id: block.match_id, reason }).then(onVoided, inWords)}
                done={`Block ${block.height} is voided.`}
              >
                Its reward of {sats(block.reward_sats)} will not be paid. The match and its ratings stand. This cannot
                be undone.
              </Confirm>
            )}
          </ChainLink>
        ))}
      </ol>
    </details>
  );
}
