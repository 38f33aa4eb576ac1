import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../api/generated";
import { problemOf } from "../api/problem";
import { league, leagueName } from "../app/league";
import { connectToBunker, inviteSigner, type RemoteConnection } from "../nostr/remoteSigner";
import { CopyField } from "../ui/CopyField";
import { Field, Form } from "../ui/forms";
import { QrCode } from "../ui/QrCode";
import { Refusal } from "../ui/states";
import { signIn } from "./signIn";

const finish = ({ signer, link }: RemoteConnection) => signIn(signer, { kind: "remote", link });

export function RemoteSignIn({ onBack }: { onBack(): void }) {
  const [bunker, setBunker] = useState("");
  const [approvalUrl, setApprovalUrl] = useState("");
  return (
    <>
      <SignerInvitation onApproval={setApprovalUrl} />
      {approvalUrl && (
        <div class="banner accent" role="alert">
          <p>Your signer wants you to approve this on its own page.</p>
          <a class="button small" href={approvalUrl} target="_blank" rel="noopener noreferrer">
            Approve
          </a>
        </div>
      )}
      <Form
        submit="Connect"
        onCancel={onBack}
        onSubmit={async () => finish(await connectToBunker(bunker, setApprovalUrl))}
      >
        <Field label="Your signer's address" placeholder="bunker://…" value={bunker} onInput={setBunker} required />
      </Form>
    </>
  );
}

function SignerInvitation({ onApproval }: { onApproval(url: string): void }) {
  const [address, setAddress] = useState("");
  const [scanned, setScanned] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const relays = league.data.value?.relays.join(" ");

  useEffect(() => {
    if (!relays || problem) return;
    let wanted = true;
    const invitation = inviteSigner(relays.split(" "), leagueName.peek(), onApproval);
    setAddress(invitation.address);
    setScanned(false);
    invitation.connected
      .then((connection) => {
        setScanned(true);
        return finish(connection);
      })
      .catch((error) => wanted && setProblem(problemOf(error)));
    return () => {
      wanted = false;
      invitation.cancel();
    };
  }, [relays, problem, onApproval]);

  if (problem) {
    return (
      <div class="stack">
        <Refusal problem={problem} />
        <button type="button" class="button" onClick={() => setProblem(null)}>
          Make a new code
        </button>
      </div>
    );
  }
  if (!address) return null;
  return (
    <div class="stack">
      <p class="centred" role="status">
        {scanned ? (
          "Connected. Now approve the sign-in in your signer."
        ) : (
          <>
            Scan this with your signer, or <a href={address}>open it on this device</a>.
          </>
        )}
      </p>
      <QrCode text={address} label="QR code for your signer" />
      <CopyField label="Address for your signer" value={address} />
      <p class="fine centred">Or start from the signer's side:</p>
    </div>
  );
}
