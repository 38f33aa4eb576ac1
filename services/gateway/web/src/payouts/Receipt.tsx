import type { Payout } from "../api/generated";
import { localTime, sats } from "../lib/format";
import { CopyField } from "../ui/CopyField";

export function Receipt({ payout }: { payout: Payout }) {
  const { payment_hash, preimage, fee_msat, invoice_expires_ms } = payout;
  if (!payment_hash) return null;
  return (
    <details class="payout-receipt">
      <summary>{preimage ? "Receipt" : "Payment details"}</summary>
      <div class="stack">
        <p class="fine">The payment hash, by which a wallet finds this payment:</p>
        <CopyField label="Payment hash" value={payment_hash} />
        {preimage && (
          <>
            <p class="fine">The preimage, which the receiving wallet gave out as proof of payment:</p>
            <CopyField label="Preimage" value={preimage} />
          </>
        )}
        {fee_msat > 0 && <p class="fine">A routing fee of {sats(fee_msat / 1000)} was paid on top.</p>}
        {invoice_expires_ms !== null && <p class="fine">The invoice's expiry: {localTime(invoice_expires_ms)}.</p>}
      </div>
    </details>
  );
}
