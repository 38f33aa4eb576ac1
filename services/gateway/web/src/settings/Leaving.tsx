import { useState } from "preact/hooks";
import { keyInUse } from "../account/credentials";
import { forgetPlayer, signOut } from "../account/session";
import type { Player } from "../api/generated";
import { call } from "../api/http";
import { navigate } from "../app/router";
import { saveFile } from "../lib/download";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Form } from "../ui/forms";
import { RuleLink } from "../ui/states";
import { toast } from "../ui/toasts";
import { downloadBackup } from "./backupFile";

const downloadData = async () => saveFile("my-league-data.json", await call("ExportMe", {}));

/** Signing out, taking one's data, and deleting the account. */
export function Leaving({ player }: { player: Player }) {
  const [open, setOpen] = useState<"sign-out" | "delete" | null>(null);
  const close = () => setOpen(null);
  return (
    <section class="card stack">
      <h2>Account</h2>
      <div class="row">
        <button type="button" class="button" onClick={() => setOpen("sign-out")}>
          Sign out
        </button>
        <ActionButton icon="download" action={downloadData}>
          Download my data
        </ActionButton>
        <button type="button" class="button danger" onClick={() => setOpen("delete")}>
          Delete account
        </button>
      </div>
      {open === "sign-out" && <SignOutDialog onClose={close} />}
      {open === "delete" && <DeleteDialog player={player} onClose={close} />}
    </section>
  );
}

function SignOutDialog({ onClose }: { onClose(): void }) {
  const [everywhere, setEverywhere] = useState(false);
  const key = keyInUse();
  const losesKey = key?.backedUp === false;
  return (
    <Dialog title="Sign out" onClose={onClose}>
      <Form
        submit={losesKey ? "Sign out and lose my key" : "Sign out"}
        look={losesKey ? "danger" : "primary"}
        onSubmit={() => signOut(everywhere).then(() => navigate("/"))}
        onCancel={onClose}
      >
        {losesKey && (
          <div class="banner negative">
            <p>Signing out removes your key from this browser, and it has no backup. You could never sign in again.</p>
            <button type="button" class="button small" onClick={() => downloadBackup(key.nsec)}>
              Download backup
            </button>
          </div>
        )}
        {key?.backedUp && <p>Signing out removes your key from this browser. You will need your backup to return.</p>}
        <Checkbox checked={everywhere} onChange={setEverywhere}>
          On all my other devices too
        </Checkbox>
      </Form>
    </Dialog>
  );
}

function DeleteDialog({ player, onClose }: { player: Player; onClose(): void }) {
  const [sure, setSure] = useState(false);
  async function deleteAccount() {
    await call("DeleteMe", {});
    forgetPlayer();
    navigate("/");
    toast("Your account is deleted.");
  }
  return (
    <Dialog title="Delete your account" onClose={onClose}>
      <Form submit="Delete for good" look="danger" disabled={!sure} onSubmit={deleteAccount} onCancel={onClose}>
        <p>
          The name <bdi>{player.name}</bdi>, your picture, gamer tags, Lightning address, opponent list and membership
          are erased. Your results stay, as “Deleted player”. <RuleLink rule="account.delete" />
        </p>
        <Checkbox checked={sure} onChange={setSure}>
          I understand that this cannot be undone
        </Checkbox>
      </Form>
    </Dialog>
  );
}
