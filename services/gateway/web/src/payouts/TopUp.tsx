import { useState } from "preact/hooks";
import { myId } from "../account/session";
import type { TopUp } from "../api/generated";
import { call } from "../api/http";
import { refusal } from "../api/problem";
import { useQuery } from "../api/query";
import { league } from "../app/league";
import { sats } from "../lib/format";
import { readWhole } from "../lib/typedNumbers";
import { ActionButton } from "../ui/buttons";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { QrCode } from "../ui/QrCode";
import { Countdown } from "../ui/time";
import { Note } from "./Figures";

/** In place of a tournament's id. */
export const LEAGUE_POT = "league";

interface TopUpProps {
  potId: string;
  missingSats: number;
  onClose(): void;
}

export function TopUpDialog({ potId, missingSats, onClose }: TopUpProps) {
  const [typed, setTyped] = useState(missingSats ? String(missingSats) : "");
  const [made, setMade] = useState<TopUp | null>(null);
  async function create() {
    const amount = readWhole(typed);
    if (!amount) throw refusal("Enter a whole number of sats, such as 5000.");
    setMade(await call(myId.value ? "CreateMyTopUp" : "CreateTopUp", { pot_id: potId, sats: amount }));
  }
  return (
    <Dialog title={potId === LEAGUE_POT ? "Top up the league's wallet" : "Top up the pot"} onClose={onClose}>
      {made ? (
        <Invoice made={made} onAnother={() => setMade(null)} onClose={onClose} />
      ) : (
        <Form submit="Make an invoice" onSubmit={create} onCancel={onClose}>
          <Field label="Sats" inputMode="numeric" value={typed} onInput={setTyped} required />
          <p class="quiet">
            {potId === LEAGUE_POT
              ? "Your sats go to the wallet that pays miners. They do not raise the rewards."
              : "Your sats go to the organiser's wallet for this pot. They fund the prizes, and do not raise them."}{" "}
            The league cannot refund them.
          </p>
        </Form>
      )}
    </Dialog>
  );
}

function Invoice({ made, onAnother, onClose }: { made: TopUp; onAnother(): void; onClose(): void }) {
  const { id, pot_id, invoice } = made;
  const topic = pot_id === LEAGUE_POT ? "payouts" : `tournament:${pot_id}`;
  const { status, expires_ms } = useQuery("GetTopUp", { id }, [topic, "pot", "payouts"]).data ?? made;
  return (
    <div class="stack" aria-live="polite">
      {status === "arrived" ? (
        <>
          <Note tone="positive">Your top-up of {sats(made.sats)} has arrived. Thank you!</Note>
          <button type="button" class="button primary" onClick={onClose}>
            Done
          </button>
        </>
      ) : status === "expired" ? (
        <>
          <Note tone="accent">This invoice has expired. If your wallet shows it as paid, do not pay another.</Note>
          <button type="button" class="button" onClick={onAnother}>
            Make another
          </button>
        </>
      ) : (
        <>
          <p class="centred">
            Pay <strong>{sats(made.sats)}</strong> with a Lightning wallet.
          </p>
          {/* Capitals make a coarser code, which is easier to scan. */}
          <QrCode text={`lightning:${invoice}`.toUpperCase()} label="QR code of the invoice" />
          <CopyField label="Invoice" value={invoice} />
          <div class="row filled">
            <a class="button" href={`lightning:${invoice}`}>
              Open in a wallet
            </a>
            {league.data.value?.sandbox && (
              <ActionButton look="primary" action={() => call("PaySandboxTopUp", { id })}>
                Pay with play money
              </ActionButton>
            )}
          </div>
          <p class="fine centred" aria-live="off">
            Waiting for the payment. The invoice expires in <Countdown to={expires_ms} />.
          </p>
        </>
      )}
    </div>
  );
}
