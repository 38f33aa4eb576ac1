import { useState } from "preact/hooks";
import type { Payout, PayoutList } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { counted, sats } from "../lib/format";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Field, Form, toggled } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Missing, Refusal, RuleLink } from "../ui/states";
import { type Approval, ApproveDialog, totalOf } from "./Approve";
import { Cover } from "./Cover";
import { Badge, Figures } from "./Figures";
import { PayoutRow } from "./PayoutRow";
import { LEAGUE_POT } from "./TopUp";
import { useFreshProfiles } from "./useFreshProfiles";
import { WalletPanel } from "./Wallet";
import { sourceHref, stateOfList } from "./wording";

const PAGE_SIZE = 100;

const awaitsApproval = (payout: Payout) => payout.actions.includes("approve");

export function ListPage({ id }: { id: string }) {
  const paging = usePaging(id);
  const request = { id, page_size: PAGE_SIZE, page_token: paging.token };
  const answer = useQuery("GetPayoutList", request, ["payouts"]);
  const profiles = useFreshProfiles(`${id} ${paging.token}`, () =>
    call("GetPayoutList", { ...request, refresh: true }).then(answer.refresh),
  );
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [approval, setApproval] = useState<Approval | null>(null);
  if (!answer.data?.list) return <Missing problem={answer.problem} />;
  const { list, items, next_page_token } = answer.data;
  const chosen = items.filter((payout) => awaitsApproval(payout) && !leftOut.includes(payout.id));
  const potId = list.tournament_id ?? LEAGUE_POT;
  return (
    <>
      <Summary list={list} />
      {list.status !== "paid" && (
        <section class="card stack" aria-label="Wallet">
          <h2>{list.season ? "The league's wallet" : "The pot's wallet"}</h2>
          <Cover potId={potId} funding={list.funding} takesTopUps={list.funding?.status === "short"} />
          <WalletPanel potId={potId} wallet={list.wallet} funding={list.funding} />
        </section>
      )}
      <section class="card stack" aria-label="Winners">
        <h2>Winners</h2>
        <Refusal problem={profiles.problem} />
        {items.length === 0 && <Empty icon="trophy" title="Nobody is listed" />}
        <ul class="payout-rows">
          {items.map((payout) => (
            <PayoutRow key={payout.id} payout={payout}>
              {awaitsApproval(payout) && (
                <Checkbox
                  checked={!leftOut.includes(payout.id)}
                  onChange={(included) => setLeftOut(toggled(leftOut, payout.id, !included))}
                >
                  Include in the approval
                </Checkbox>
              )}
            </PayoutRow>
          ))}
        </ul>
        {items.some(awaitsApproval) && (
          <div class="row spread">
            <p class="fine" aria-live="polite">
              {profiles.reading
                ? "Reading the winners' Nostr profiles…"
                : `${counted(chosen.length, "payout")} on this page: ${sats(totalOf(chosen))}.`}
            </p>
            <button
              type="button"
              class="button primary"
              disabled={profiles.reading || chosen.length === 0}
              onClick={() => setApproval({ list, payouts: chosen })}
            >
              Approve
            </button>
          </div>
        )}
        <Pager paging={paging} next={next_page_token} />
      </section>
      {approval && <ApproveDialog approval={approval} onClose={() => setApproval(null)} />}
    </>
  );
}

function Summary({ list }: { list: PayoutList }) {
  const [withdrawing, setWithdrawing] = useState(false);
  return (
    <section class="card stack" aria-label="Summary">
      <div class="row spread">
        <h2>
          <bdi>{list.name}</bdi>
        </h2>
        <Badge of={stateOfList(list)} />
      </div>
      <Figures
        of={[
          ["Won", list.total_sats],
          ["Paid", list.paid_sats],
          ["Won by nobody", list.remainder_sats || null],
        ]}
      />
      {list.unapproved > 0 && (
        <p class="quiet">
          Check the {list.season ? "totals" : "final places"} and each address before you approve.{" "}
          <RuleLink rule="payout.approval" />
        </p>
      )}
      <div class="row">
        <a class="button small" href={sourceHref(list)}>
          {list.season ? "See the season" : "See the results"}
        </a>
        {list.may_withdraw && (
          <button type="button" class="button small" onClick={() => setWithdrawing(true)}>
            Withdraw the approval
          </button>
        )}
      </div>
      {withdrawing && <WithdrawDialog list={list} onClose={() => setWithdrawing(false)} />}
    </section>
  );
}

function WithdrawDialog({ list, onClose }: { list: PayoutList; onClose(): void }) {
  const [reason, setReason] = useState("");
  const withdraw = () => call("WithdrawApproval", { id: list.id, reason }).then(onClose);
  return (
    <Dialog title="Withdraw the approval?" onClose={onClose}>
      <Form submit="Withdraw" look="danger" onSubmit={withdraw} onCancel={onClose}>
        <p>
          Nothing of this list is paid until it is approved again
          {list.tournament_id && ", and its results can be corrected"}. This is possible only until a payment has gone
          to the wallet.
        </p>
        <Field label="Reason" value={reason} onInput={setReason} required />
      </Form>
    </Dialog>
  );
}
