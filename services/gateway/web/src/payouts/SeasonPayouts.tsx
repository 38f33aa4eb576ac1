import { isAdmin } from "../account/session";
import { useQuery } from "../api/query";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, RuleLink } from "../ui/states";
import { Winners } from "./Winners";

export function SeasonPayouts({ season }: { season: number }) {
  const paging = usePaging();
  const answer = useQuery("ListSeasonPayouts", { season, page_size: 10, page_token: paging.token }, ["payouts"]);
  return (
    <section class="card stack" aria-label="Payouts">
      <div class="row spread">
        <h2>Payouts</h2>
        {isAdmin.value && Boolean(answer.data?.items.length) && (
          <a class="button small" href={`/admin/payouts/season-${season}`}>
            Manage payouts
          </a>
        )}
      </div>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length > 0 ? <Winners of={items} /> : <Empty icon="block" title="No payouts are listed" />}
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
      <p class="fine">
        Each miner gets one payment, once an admin has approved it. <RuleLink rule="payout.season" />
      </p>
    </section>
  );
}
