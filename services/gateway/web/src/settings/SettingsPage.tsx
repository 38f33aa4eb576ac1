import { useState } from "preact/hooks";
import { keyInUse, signInMethod } from "../account/credentials";
import { SignedInOnly } from "../account/SignedInOnly";
import { account } from "../account/session";
import type { Account, Player } from "../api/generated";
import { call } from "../api/http";
import { theme } from "../app/theme";
import { useTitle } from "../app/useTitle";
import { muted } from "../lib/sound";
import { showPublicKey } from "../nostr/keys";
import { Avatar } from "../players/Avatar";
import { CopyField } from "../ui/CopyField";
import { Checkbox, Choice, Field, Form } from "../ui/forms";
import { RuleLink } from "../ui/states";
import { toast } from "../ui/toasts";
import { KeyBackup } from "./KeyBackup";
import { Leaving } from "./Leaving";
import { NostrFollowing } from "./NostrFollowing";
import { PrivateDetails } from "./PrivateDetails";

const THEMES = [
  ["system", "Automatic"],
  ["dark", "Dark"],
  ["light", "Light"],
] as const;

const KEPT_BY = {
  browser: "Your key is kept in this browser.",
  extension: "Your key is kept by your browser extension.",
  remote: "Your key is kept by your remote signer.",
  demo: "This is a demo account. It has no key that you could keep.",
};

export function SettingsPage() {
  useTitle("Settings");
  return (
    <div class="page medium">
      <SignedInOnly title="Sign in to change your settings">
        {(player, own) => (
          <>
            <h1>Settings</h1>
            <section class="card stack">
              <h2>Profile</h2>
              <ProfileForm player={player} own={own} />
              <NostrFollowing />
              <h3>Public key</h3>
              <CopyField label="Your public key" value={showPublicKey(player.id)} />
              <p class="fine">Safe to share. Others can find you by it.</p>
            </section>
            <PrivateDetails />
            <section class="card stack">
              <h2>This device</h2>
              <Choice
                label="Theme"
                options={THEMES}
                value={theme.value}
                onChange={(chosen) => (theme.value = chosen)}
              />
              <Checkbox checked={!muted.value} onChange={(on) => (muted.value = !on)}>
                Play sounds
              </Checkbox>
            </section>
            <section class="card stack">
              <h2>Your key</h2>
              {keyInUse() ? <KeyBackup /> : signInMethod.value && <p>{KEPT_BY[signInMethod.value.kind]}</p>}
            </section>
            <Leaving player={player} />
          </>
        )}
      </SignedInOnly>
    </div>
  );
}

function ProfileForm({ player, own }: { player: Player; own: Account }) {
  // Only what was touched is kept, so that a Nostr profile which arrives meanwhile wipes nothing typed.
  const [edits, setEdits] = useState<{ name?: string; picture?: string }>({});
  const name = (own.name_locked ? undefined : edits.name) ?? player.name;
  const picture = (own.picture_locked ? undefined : edits.picture) ?? player.picture ?? "";
  const changes = {
    name: name === player.name ? undefined : name,
    picture: picture === (player.picture ?? "") ? undefined : picture,
  };
  async function save() {
    account.set(await call("UpdateMe", changes));
    setEdits({});
    toast("Your profile is saved.");
  }
  const locked = (
    <>
      An admin has locked this. <RuleLink rule="account.names" />
    </>
  );
  return (
    <Form submit="Save profile" onSubmit={save} disabled={changes.name === undefined && changes.picture === undefined}>
      <Avatar id={player.id} player={player} large />
      <Field
        label="Name"
        value={name}
        onInput={(name) => setEdits({ ...edits, name })}
        required
        disabled={own.name_locked}
        hint={own.name_locked && locked}
      />
      <Field
        label="Picture"
        type="url"
        placeholder="https://…"
        value={picture}
        onInput={(picture) => setEdits({ ...edits, picture })}
        disabled={own.picture_locked}
        hint={
          own.picture_locked ? locked : "The address of an image. Without one, you get a pattern made from your key."
        }
      />
    </Form>
  );
}
