import { useState } from "preact/hooks";
import type { FoundPayment } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { localTime, sats } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { Badge, Note } from "./Figures";
import { LEAGUE_POT } from "./TopUp";
import { stateOfFound } from "./wording";

export const PotName = ({ of: { pot_id, name } }: { of: { pot_id: string; name: string } }) =>
  pot_id === LEAGUE_POT ? (
    <span>The league's wallet</span>
  ) : (
    <a href={`/tournaments/${pot_id}`}>
      <bdi>{name}</bdi>
    </a>
  );

/** What the wallets paid that the backup did not know. */
export function FoundPayments() {
  const paging = usePaging();
  const answer = useQuery("ListFoundPayments", { page_size: 20, page_token: paging.token }, ["payouts"]);
  return (
    <Loaded answer={answer}>
      {({ items, next_page_token }) => (
        <>
          {items.length === 0 && <Empty icon="check" title="No payment since the backup has been found" />}
          <ul class="payout-rows">
            {items.map((found) => (
              <Found key={found.id} found={found} />
            ))}
          </ul>
          <Pager paging={paging} next={next_page_token} />
        </>
      )}
    </Loaded>
  );
}

function Found({ found }: { found: FoundPayment }) {
  const [dismissing, setDismissing] = useState(false);
  return (
    <li>
      <div class="payout-head">
        <div class="grow">
          <PotName of={found} />
          <p class="fine">{localTime(found.created_ms)}</p>
        </div>
        {found.player_id && <PlayerLink id={found.player_id} />}
        <strong class="digits">{sats(found.msat / 1000)}</strong>
        <Badge of={stateOfFound(found)} />
      </div>
      <details class="payout-receipt">
        <summary>Payment details</summary>
        <div class="stack">
          <p class="fine">The payment hash, by which a wallet finds this payment:</p>
          <CopyField label="Payment hash" value={found.payment_hash} />
        </div>
      </details>
      {!found.player_id && !found.dismissed && (
        <div class="row">
          <button type="button" class="button small" onClick={() => setDismissing(true)}>
            It paid no payout
          </button>
        </div>
      )}
      {dismissing && <DismissDialog found={found} onClose={() => setDismissing(false)} />}
    </li>
  );
}

function DismissDialog({ found, onClose }: { found: FoundPayment; onClose(): void }) {
  const [reason, setReason] = useState("");
  const dismiss = () => call("DismissFoundPayment", { id: found.id, reason }).then(onClose);
  return (
    <Dialog title="It paid no payout" onClose={onClose}>
      <Form submit="Dismiss it" look="danger" onSubmit={dismiss} onCancel={onClose}>
        <p>
          <strong>{sats(found.msat / 1000)}</strong>, {localTime(found.created_ms)}. This is for sats that the wallet's
          owner spent on something else. The payouts that it holds up then go on.
        </p>
        <Note tone="negative">If it did go to one of the winners, they are paid twice.</Note>
        <Field label="Reason" value={reason} onInput={setReason} required hint="For the log of what admins do." />
      </Form>
    </Dialog>
  );
}
