import { useState } from "preact/hooks";
import type { Restore, WalletHistory } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { localTime } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Form } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded, RuleLink } from "../ui/states";
import { Ago } from "../ui/time";
import { Badge, Note } from "./Figures";
import { FoundPayments, PotName } from "./FoundPayments";
import { PayoutRow } from "./PayoutRow";
import { LEAGUE_POT } from "./TopUp";

/** The admins' work after a restore. */
export function OpenRestore({ restore }: { restore: Restore }) {
  const [resuming, setResuming] = useState(false);
  const paused = restore.status === "paused";
  return (
    <>
      <section class="card stack" aria-label="After the restore">
        <div class="row spread">
          <h2>After the restore</h2>
          <Badge of={paused ? ["Payouts are paused", "negative"] : ["Being reconciled", "accent"]} />
        </div>
        <Story restore={restore} />
        {paused && (
          <Note
            tone="negative"
            action={
              <button type="button" class="button primary" onClick={() => setResuming(true)}>
                Resume payouts
              </button>
            }
          >
            Nothing is paid until you resume. If this is only a trial of the backup, leave it paused.
          </Note>
        )}
        <ul class="payout-rows">
          {restore.wallets.map((wallet) => (
            <History key={wallet.pot_id} wallet={wallet} />
          ))}
        </ul>
        {resuming && <ResumeDialog onClose={() => setResuming(false)} />}
      </section>
      <HeldPayouts />
      <section class="card stack" aria-label="Found in the wallets">
        <h2>Found in the wallets</h2>
        <FoundPayments />
      </section>
    </>
  );
}

export function ClosedRestore({ restore }: { restore: Restore }) {
  return (
    <section class="card stack" aria-label="The last restore">
      <div class="row spread">
        <h2>The last restore</h2>
        <Badge of={["Reconciled", "positive"]} />
      </div>
      <Story restore={restore} />
      <details class="payout-receipt">
        <summary>What was found in the wallets</summary>
        <div class="stack">
          <FoundPayments />
        </div>
      </details>
    </section>
  );
}

function Story({ restore: { backup_ms, restored_ms, resumed_by, resumed_ms } }: { restore: Restore }) {
  return (
    <p class="quiet">
      The league was restored on {localTime(restored_ms)} from a backup of {localTime(backup_ms)}. What was paid in
      between is known only to the wallets.{" "}
      {resumed_by && resumed_ms !== null && (
        <>
          <PlayerName id={resumed_by} /> resumed payouts on {localTime(resumed_ms)}.{" "}
        </>
      )}
      <RuleLink rule="payout.restore" />
    </p>
  );
}

function History({ wallet }: { wallet: WalletHistory }) {
  const readAgain = () =>
    wallet.pot_id === LEAGUE_POT ? call("CheckLeagueWallet", {}) : call("CheckPotWallet", { id: wallet.pot_id });
  return (
    <li>
      <div class="payout-head">
        <div class="grow">
          <PotName of={wallet} />
          <p class="fine">
            Asked <Ago ms={wallet.read_ms} />. {wallet.problem}
          </p>
        </div>
        <Badge of={wallet.problem ? ["Needs an admin", "negative"] : ["History read", "positive"]} />
        <ActionButton look="small" action={readAgain}>
          Ask again
        </ActionButton>
      </div>
    </li>
  );
}

function HeldPayouts() {
  const paging = usePaging();
  const answer = useQuery("ListHeldPayouts", { page_size: 20, page_token: paging.token }, ["payouts"]);
  return (
    <section class="card stack" aria-label="Held">
      <h2>Held</h2>
      <Loaded answer={answer}>
        {({ items, next_page_token }) => (
          <>
            {items.length === 0 && <Empty icon="check" title="No payout is held" />}
            <ul class="payout-rows">
              {items.map((payout) => (
                <PayoutRow key={payout.id} payout={payout}>
                  <a href={`/admin/payouts/${payout.list_id}`}>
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

function ResumeDialog({ onClose }: { onClose(): void }) {
  const [stopped, setStopped] = useState(false);
  const [sameWallets, setSameWallets] = useState(false);
  const resume = () => call("ResumePayouts", { old_league_stopped: stopped }).then(onClose);
  return (
    <Dialog title="Resume payouts?" onClose={onClose}>
      <Form submit="Resume" look="danger" disabled={!(stopped && sameWallets)} onSubmit={resume} onCancel={onClose}>
        <p>
          The league reads each wallet's history once more. An approved payout that this shows as unpaid is then paid.
          The others stay held for you. Two things are in no wallet's history:
        </p>
        <Checkbox checked={stopped} onChange={setStopped}>
          The old league is stopped, and will never run again
        </Checkbox>
        <Checkbox checked={sameWallets} onChange={setSameWallets}>
          Whatever was paid since the backup by hand, or from another wallet, is recorded as paid or written off
        </Checkbox>
      </Form>
    </Dialog>
  );
}
