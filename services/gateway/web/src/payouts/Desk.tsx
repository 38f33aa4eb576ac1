import { call } from "../api/http";
import { useQuery } from "../api/query";
import { saveFile } from "../lib/download";
import { counted, localDate, sats } from "../lib/format";
import { ActionButton } from "../ui/buttons";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, Refusal, RuleLink } from "../ui/states";
import { Cover } from "./Cover";
import { Badge, Figures } from "./Figures";
import { PayoutRow } from "./PayoutRow";
import { ClosedRestore, OpenRestore } from "./Restore";
import { LEAGUE_POT } from "./TopUp";
import { useFreshProfiles } from "./useFreshProfiles";
import { WalletPanel } from "./Wallet";
import { stateOfList } from "./wording";

export function Desk() {
  const restore = useQuery("GetRestore", {}, ["payouts"]).data;
  return (
    <>
      {(restore?.status === "paused" || restore?.status === "reconciling") && <OpenRestore restore={restore} />}
      <Lists />
      <Stuck />
      <LeagueWallet />
      <section class="card stack" aria-label="Ledger">
        <h2>Ledger</h2>
        <p class="quiet">
          Every movement of every wallet, with each payment's receipt. It holds no address or name.{" "}
          <RuleLink rule="payout.ledger" />
        </p>
        <div class="row">
          <ActionButton icon="download" action={async () => saveFile("ledger.csv", await call("ExportLedger", {}))}>
            Download the ledger (CSV)
          </ActionButton>
        </div>
      </section>
      {restore?.status === "reconciled" && <ClosedRestore restore={restore} />}
    </>
  );
}

function Lists() {
  const paging = usePaging();
  const answer = useQuery("ListPayoutLists", { page_size: 10, page_token: paging.token }, ["payouts"]);
  return (
    <section class="card stack" aria-label="Prizes and rewards">
      <h2>Prizes and rewards</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && (
              <Empty icon="trophy" title="Nothing to approve">
                <p>A tournament with prizes appears here when it ends, and a season when its review is closed.</p>
              </Empty>
            )}
            <ul class="payout-rows">
              {items.map((list) => (
                <li key={list.id}>
                  <div class="payout-head">
                    <div class="grow">
                      <a href={`/admin/payouts/${list.id}`}>
                        <bdi>{list.name}</bdi>
                      </a>
                      <p class="fine">
                        {localDate(list.listed_ms)} · {list.paid} of {counted(list.payouts, "winner")} paid
                        {list.status !== "paid" && list.funding?.status !== "covered" && (
                          <span class="bad"> · Not covered</span>
                        )}
                      </p>
                    </div>
                    <strong class="digits">{sats(list.total_sats)}</strong>
                    <Badge of={stateOfList(list)} />
                  </div>
                </li>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Stuck() {
  const paging = usePaging();
  const request = { page_size: 20, page_token: paging.token };
  const answer = useQuery("ListStuckPayouts", request, ["payouts"]);
  const profiles = useFreshProfiles(paging.token, () =>
    call("ListStuckPayouts", { ...request, refresh: true }).then(answer.refresh),
  );
  if (answer.data?.items.length === 0 && !paging.token) return null;
  return (
    <section class="card stack" aria-label="Stuck">
      <h2>Stuck</h2>
      <Refusal problem={profiles.problem} />
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            <ul class="payout-rows">
              {items.map((payout) => (
                <PayoutRow key={payout.id} payout={payout}>
                  <a href={`/admin/payouts/${payout.list_id}`}>
                    {payout.actions.includes("approve") && "Approve it in "}
                    <bdi>{payout.name}</bdi>
                  </a>
                </PayoutRow>
              ))}
            </ul>
            <Pager paging={paging} next={next_page_token} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function LeagueWallet() {
  const answer = useQuery("GetLeagueWallet", {}, ["payouts"]);
  return (
    <section class="card stack" aria-label="The league's wallet">
      <h2>The league's wallet</h2>
      <p class="quiet">It pays mined sats after each season's review, and never a prize.</p>
      <Loaded answer={answer}>
        {({ wallet, funding, accruing_sats, paid_sats }) => (
          <>
            <Figures
              of={[
                ["Paid so far", paid_sats],
                ["Mined, due after the review", accruing_sats],
              ]}
            />
            <Cover potId={LEAGUE_POT} funding={funding} takesTopUps={wallet?.status === "connected"} />
            <WalletPanel potId={LEAGUE_POT} wallet={wallet} funding={funding} />
          </>
        )}
      </Loaded>
    </section>
  );
}
