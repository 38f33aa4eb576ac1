import { useState } from "preact/hooks";
import { keyInUse, signInMethod } from "../account/credentials";
import { myId } from "../account/session";
import { call } from "../api/http";
import { refusal } from "../api/problem";
import { useQuery } from "../api/query";
import { league } from "../app/league";
import { approvalUrl, mySigner } from "../chat/signing";
import { nowSeconds } from "../nostr/event";
import { relayAt } from "../nostr/relay";
import { hasSigner, signerAsks } from "../sign-in/signIn";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Field, Form } from "../ui/forms";
import { toast } from "../ui/toasts";
import { checkedAddress } from "./address";
import { Note } from "./Figures";
import { doubtOf, type Reading, readProfile, withAddress } from "./profile";

/** A key that has never left this browser can have no profile on other relays. */
const keyIsOnlyHere = () => signInMethod.value?.kind === "demo" || keyInUse()?.backedUp === false;

async function publish({ profile, relays }: Reading, address: string, leagueRelays: string[]): Promise<void> {
  const event = await mySigner.sign(withAddress(profile, address, nowSeconds()));
  const receipts = await Promise.all(relays.map((url) => relayAt(url).publish(event, mySigner.sign)));
  const ofLeague = receipts.filter((_, index) => leagueRelays.includes(relays[index] ?? ""));
  if (!ofLeague.some(({ accepted }) => accepted)) {
    const reason = ofLeague.find((receipt) => receipt.reason)?.reason;
    throw refusal(`None of the league's relays took your profile${reason ? `: “${reason}”` : ". Try again."}`);
  }
  if ((await call("CheckMyAddress", {})).address !== address) {
    throw refusal("Your profile is published, but the league does not see the address yet. Check again in a minute.");
  }
}

export function AddressDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Your Lightning address" onClose={onClose}>
      {hasSigner() ? (
        <AddressForm onClose={onClose} />
      ) : (
        <p>
          This browser does not hold your key, so it cannot change your Nostr profile. Sign in with your key or signer,
          or set the address in a Nostr app.
        </p>
      )}
    </Dialog>
  );
}

function AddressForm({ onClose }: { onClose(): void }) {
  const inSettings = useQuery("GetPrivateDetails", {}).data?.lightning_address;
  const [typed, setTyped] = useState<string | null>(null);
  const [doubt, setDoubt] = useState<string | null>(null);
  const [ruledOut, setRuledOut] = useState<string | null>(null);
  const { relays = [], sandbox } = league.data.value ?? {};
  const text = typed ?? inSettings ?? "";
  async function save() {
    const address = checkedAddress(text);
    const reading = await readProfile(myId.value ?? "", relays);
    const found = doubtOf(reading, keyIsOnlyHere(), nowSeconds());
    setDoubt(found);
    if (found && found !== ruledOut) return;
    await publish(reading, address, relays);
    toast("Your Lightning address is published.");
    onClose();
  }
  async function makeStandIn() {
    const { address_domain } = await call("CreateSandboxWallet", { sats: 0 });
    setTyped(`player-${myId.value?.slice(0, 8)}@${address_domain}`);
  }
  return (
    <Form submit="Publish address" onSubmit={save} onCancel={onClose} disabled={doubt !== null && doubt !== ruledOut}>
      <Field
        label="Lightning address"
        placeholder="name@wallet.example"
        value={text}
        onInput={setTyped}
        required
        hint="Copy it from your wallet. Only its form is checked, and sats sent to a mistyped address cannot be taken back."
      />
      {sandbox && (
        <ActionButton look="small" action={makeStandIn}>
          Use a play-money address
        </ActionButton>
      )}
      <Note tone="accent">
        <strong>Nostr profiles are public.</strong> Anyone can read this address there and link it to you, and it cannot
        be fully erased. The rest of your profile stays as it is.
      </Note>
      {doubt && (
        <div class="stack" role="alert">
          <Note tone="negative">{doubt} If so, cancel, and set the address in your usual Nostr app.</Note>
          <Checkbox checked={ruledOut === doubt} onChange={(on) => setRuledOut(on ? doubt : null)}>
            I have no other or newer profile
          </Checkbox>
        </div>
      )}
      {signerAsks() && (
        <p class="fine">
          Your signer may ask you to approve the change.{" "}
          {approvalUrl.value && (
            <a href={approvalUrl.value} target="_blank" rel="noreferrer">
              Approve it there
            </a>
          )}
        </p>
      )}
    </Form>
  );
}
