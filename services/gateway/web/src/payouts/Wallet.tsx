import { useState } from "preact/hooks";
import type { Funding, Wallet } from "../api/generated";
import { call } from "../api/http";
import { league } from "../app/league";
import { sats } from "../lib/format";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Ago } from "../ui/time";
import { Badge, Figures, Note, type Tone } from "./Figures";
import { LEAGUE_POT } from "./TopUp";

const STATES: Record<string, [string, Tone]> = {
  checking: ["Checking", "accent"],
  connected: ["Connected", "positive"],
  unreachable: ["Unreachable", "negative"],
  locked: ["Locked", "negative"],
};

interface WalletProps {
  potId: string;
  wallet: Wallet | null;
  funding: Funding | null;
}

const neededSats = (funding: Funding | null) => (funding ? funding.due_sats + funding.fee_sats : 0);

/** A wallet against what it must pay, for whoever keeps it. */
export function WalletPanel({ potId, wallet, funding }: WalletProps) {
  const [open, setOpen] = useState<"connect" | "disconnect" | null>(null);
  const close = () => setOpen(null);
  const ofLeague = potId === LEAGUE_POT;
  const check = () => (ofLeague ? call("CheckLeagueWallet", {}) : call("CheckPotWallet", { id: potId }));
  return (
    <>
      <Figures
        of={[
          ["In the wallet", wallet?.balance_sats ?? null],
          ["Yet to pay", funding?.due_sats || null],
          ["Margin for fees", funding?.fee_sats || null],
        ]}
      />
      {wallet && <WalletState wallet={wallet} />}
      <div class="row">
        {wallet && (
          <ActionButton look="small" icon="repeat" action={check}>
            Check now
          </ActionButton>
        )}
        <button type="button" class={wallet ? "button small" : "button primary"} onClick={() => setOpen("connect")}>
          {wallet ? "Replace" : "Connect a wallet"}
        </button>
        {wallet && !ofLeague && (
          <button type="button" class="button small" onClick={() => setOpen("disconnect")}>
            Disconnect
          </button>
        )}
      </div>
      {open === "connect" && <ConnectDialog potId={potId} wallet={wallet} funding={funding} onClose={close} />}
      {open === "disconnect" && (
        <Dialog title="Disconnect the wallet?" onClose={close}>
          <Form
            submit="Disconnect"
            look="danger"
            onSubmit={() => call("DisconnectPotWallet", { id: potId }).then(close)}
            onCancel={close}
          >
            <p>
              The league forgets the connection, and the sats stay in the wallet. Revoke the connection there too.
              {funding?.due_sats
                ? ` Prizes of ${sats(funding.due_sats)} cannot be paid until another is connected.`
                : ""}
            </p>
          </Form>
        </Dialog>
      )}
    </>
  );
}

function WalletState({ wallet: { status, problem, checked_ms, outside_sats } }: { wallet: Wallet }) {
  return (
    <>
      <p class="row fine">
        <Badge of={STATES[status] ?? [status, ""]} />
        {checked_ms !== null && (
          <span>
            Checked <Ago ms={checked_ms} />
          </span>
        )}
      </p>
      {problem && <Note tone="negative">{problem}</Note>}
      {outside_sats !== 0 && (
        <p class="fine">
          {outside_sats > 0 ? "Added" : "Taken out"} other than through the league: {sats(Math.abs(outside_sats))}.
        </p>
      )}
    </>
  );
}

function ConnectDialog({ potId, wallet, funding, onClose }: WalletProps & { onClose(): void }) {
  const [uri, setUri] = useState("");
  const ofLeague = potId === LEAGUE_POT;
  const needed = neededSats(funding);
  async function connect() {
    await (ofLeague
      ? call("ConnectLeagueWallet", { uri: uri.trim() })
      : call("ConnectPotWallet", { id: potId, uri: uri.trim() }));
    onClose();
  }
  return (
    <Dialog title={wallet ? "Replace the wallet" : "Connect a wallet"} onClose={onClose}>
      <Form submit="Connect" onSubmit={connect} onCancel={onClose}>
        <ol class="payout-steps">
          <li>
            Make a wallet or sub-wallet for {ofLeague ? "the league's mining rewards" : "this tournament"} alone. The
            league can spend what is in it.
          </li>
          <li>
            Add a Nostr Wallet Connect connection that may <strong>send payments</strong>,{" "}
            <strong>create invoices</strong>, <strong>look up invoices</strong> and <strong>read the balance</strong>.
          </li>
          <li>
            Give it a budget of at least{" "}
            {needed ? <strong>{sats(needed)}</strong> : "all that it will pay, with routing fees"}
            {ofLeague && needed ? ", plus what seasons will yet owe" : ""}, and no expiry before all is paid.
          </li>
        </ol>
        <Field
          label="Connection secret"
          type="password"
          placeholder="nostr+walletconnect://…"
          value={uri}
          onInput={setUri}
          required
          hint="It is stored encrypted, and never shown again."
        />
        {league.data.value?.sandbox && (
          <ActionButton look="small" action={async () => setUri((await call("CreateSandboxWallet", { sats: 0 })).uri)}>
            Use a play-money wallet
          </ActionButton>
        )}
        {wallet && (
          <Note tone="accent">
            No sats move from the old wallet. Keep its connection valid while any payment from it is open.
          </Note>
        )}
      </Form>
    </Dialog>
  );
}
