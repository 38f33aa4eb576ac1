import { useState } from "preact/hooks";
import type { Suspension } from "../api/generated";
import { call } from "../api/http";
import { lazy } from "../app/lazy";
import { route } from "../app/router";
import { stored } from "../lib/stored";
import { IconButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { RuleLink } from "../ui/states";
import { Until } from "../ui/time";
import { keyInUse } from "./credentials";
import { account, isBarred } from "./session";

const KeyBackup = lazy(async () => (await import("../settings/KeyBackup")).KeyBackup);

/** The player who is content with the name that the league made up. */
const keepsName = stored<string | null>("keeps-name", null);

/** What the player should know or do about their account. */
export function Reminders() {
  const [open, setOpen] = useState<"name" | "backup" | null>(null);
  const close = () => setOpen(null);
  const own = account.data.value;
  const player = own?.player;
  if (!player) return null;
  const unnamed =
    route.value.path === "/" &&
    !own.name_chosen &&
    !own.name_locked &&
    !isBarred.value &&
    keepsName.value !== player.id;
  return (
    <>
      <div class="reminders">
        {own.suspension && <SuspensionNotice suspension={own.suspension} />}
        {unnamed && (
          <div class="banner accent">
            <p>
              Welcome! For now you play as{" "}
              <strong>
                <bdi>{player.name}</bdi>
              </strong>
              .
            </p>
            <div class="row">
              <button type="button" class="button small" onClick={() => setOpen("name")}>
                Choose a name
              </button>
              <IconButton icon="close" label="Keep this name" onClick={() => (keepsName.value = player.id)} />
            </div>
          </div>
        )}
        {keyInUse()?.backedUp === false && (
          <div class="banner accent">
            <p>Your key is only in this browser. It is your account.</p>
            <button type="button" class="button small" onClick={() => setOpen("backup")}>
              Back up your key
            </button>
          </div>
        )}
      </div>
      {open === "name" && <NameDialog onClose={close} />}
      {open === "backup" && (
        <Dialog title="Back up your key" onClose={close}>
          <KeyBackup />
        </Dialog>
      )}
    </>
  );
}

function NameDialog({ onClose }: { onClose(): void }) {
  const [name, setName] = useState("");
  async function save() {
    account.set(await call("UpdateMe", { name }));
    onClose();
  }
  return (
    <Dialog title="Choose a name" onClose={onClose}>
      <Form submit="Save name" onSubmit={save} onCancel={onClose}>
        <Field label="Name" value={name} onInput={setName} required hint="Everyone sees it. You can change it later." />
      </Form>
    </Dialog>
  );
}

export function SuspensionTerms({ suspension }: { suspension: Suspension }) {
  return (
    <>
      from {suspension.scope === "everything" ? "everything" : "rated play and prizes"}{" "}
      {suspension.until_ms === null ? "for good" : <Until ms={suspension.until_ms} />}.{" "}
      {suspension.reason && (
        <>
          Reason: “<bdi>{suspension.reason}</bdi>”{" "}
        </>
      )}
    </>
  );
}

function SuspensionNotice({ suspension }: { suspension: Suspension }) {
  return (
    <div class="banner negative">
      <Icon name="alert" />
      <p>
        <strong>You are suspended</strong> <SuspensionTerms suspension={suspension} />
        <RuleLink rule="account.suspend" />
      </p>
    </div>
  );
}
