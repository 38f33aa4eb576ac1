import { useState } from "preact/hooks";
import type { FoundPayment, Payout } from "../api/generated";
import { call } from "../api/http";
import { localTime, sats } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Field, Form, Select } from "../ui/forms";
import { toast } from "../ui/toasts";
import { Note } from "./Figures";
import { nextForHold, stateOfFound } from "./wording";

interface Props {
  payout: Payout;
  onClose(): void;
}

/** Why a payout is held after a restore, and the two things that an admin can confirm. */
export function Hold({ payout }: { payout: Payout }) {
  const [open, setOpen] = useState<"paid" | "unpaid" | null>(null);
  if (!payout.hold || payout.status === "written-off") return null;
  const onClose = () => setOpen(null);
  return (
    <>
      <Note tone="accent">
        {payout.hold_detail} {nextForHold(payout)}
      </Note>
      <div class="row">
        {payout.actions.includes("confirm-paid") && (
          <button type="button" class="button small" onClick={() => setOpen("paid")}>
            It was paid
          </button>
        )}
        {payout.actions.includes("confirm-unpaid") && (
          <button type="button" class="button small" onClick={() => setOpen("unpaid")}>
            It was not paid
          </button>
        )}
      </div>
      {open === "paid" && <PaidDialog payout={payout} onClose={onClose} />}
      {open === "unpaid" && <UnpaidDialog payout={payout} onClose={onClose} />}
    </>
  );
}

const described = (found: FoundPayment, index: number) =>
  `${index + 1}. ${sats(found.msat / 1000)}, ${localTime(found.created_ms)}: ${stateOfFound(found)[0].toLowerCase()}`;

function PaidDialog({ payout, onClose }: Props) {
  const [chosen, setChosen] = useState(payout.suspects[0]?.id ?? "");
  const [hash, setHash] = useState("");
  const [preimage, setPreimage] = useState("");
  const [reason, setReason] = useState("");
  const found = payout.suspects.find(({ id }) => id === chosen);
  async function confirm() {
    await call("ConfirmPayoutPaid", { id: payout.id, payment_hash: found?.payment_hash ?? hash, preimage, reason });
    toast("It is recorded as paid.");
    onClose();
  }
  return (
    <Dialog title="It was paid" onClose={onClose}>
      <Form submit="Record as paid" onSubmit={confirm} onCancel={onClose}>
        <p>
          <strong>{sats(payout.sats)}</strong> for <PlayerName id={payout.player_id} />. Nothing is sent. The payment
          becomes its public receipt, and this cannot be undone.
        </p>
        {payout.suspects.length > 0 && (
          <Select
            label="Payment"
            value={chosen}
            onChange={setChosen}
            options={[
              ...payout.suspects.map((each, index) => [each.id, described(each, index)] as const),
              ["", "Another one"],
            ]}
            hint="An equal amount proves nothing. Find this payment hash in the wallet, or ask the winner for theirs."
          />
        )}
        {found ? (
          <CopyField label="Payment hash" value={found.payment_hash} />
        ) : (
          <Field label="Payment hash" value={hash} onInput={setHash} required hint="From the wallet's history." />
        )}
        {!found?.has_receipt && (
          <Field
            label="Preimage"
            value={preimage}
            onInput={setPreimage}
            required
            hint="If the wallet shows none, write the payout off instead."
          />
        )}
        <Field label="Reason" value={reason} onInput={setReason} hint="For the log of what admins do." />
      </Form>
    </Dialog>
  );
}

function UnpaidDialog({ payout, onClose }: Props) {
  const [checked, setChecked] = useState(false);
  const [reason, setReason] = useState("");
  async function confirm() {
    await call("ConfirmPayoutUnpaid", { id: payout.id, reason });
    toast("It is no longer held.");
    onClose();
  }
  return (
    <Dialog title="It was not paid" onClose={onClose}>
      <Form submit="Lift the hold" look="danger" disabled={!checked} onSubmit={confirm} onCancel={onClose}>
        <p>
          <strong>{sats(payout.sats)}</strong> for <PlayerName id={payout.player_id} />.{" "}
          {payout.approved_by ? "It is approved, so paying starts at once." : "It is paid once it is approved."}
        </p>
        <Note tone="negative">If the old league did pay it, the player is paid twice. Lightning has no refunds.</Note>
        {payout.suspects.length > 0 && (
          <div>
            <p>These payments may be this one:</p>
            {payout.suspects.map((each, index) => (
              <p key={each.id} class="quiet">
                {described(each, index)}
              </p>
            ))}
          </div>
        )}
        <Checkbox checked={checked} onChange={setChecked}>
          The wallet's history since the backup has no payment to this player, made or under way
        </Checkbox>
        <Field label="Reason" value={reason} onInput={setReason} hint="For the log of what admins do." />
      </Form>
    </Dialog>
  );
}
