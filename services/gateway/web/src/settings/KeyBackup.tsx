import { useState } from "preact/hooks";
import { keyInUse } from "../account/credentials";
import { sharedUrl } from "../app/league";
import { CopyField } from "../ui/CopyField";
import { Icon } from "../ui/Icon";
import { QrCode } from "../ui/QrCode";
import { downloadBackup, markBackedUp } from "./backupFile";

export function KeyBackup() {
  const [shown, setShown] = useState<"key" | "code" | null>(null);
  const key = keyInUse();
  if (!key) return null;
  const toggle = (part: "key" | "code") => () => setShown(shown === part ? null : part);
  const link = sharedUrl(`/restore#${key.nsec}`);
  return (
    <div class="stack">
      <p>Your key is your account. The league never sees it, so nobody can reset it. Keep a copy where only you can.</p>
      {key.backedUp && (
        <div class="banner positive" role="status">
          <Icon name="check" />
          <p>Your key is backed up.</p>
        </div>
      )}
      <div class="row filled">
        <button
          type="button"
          class={key.backedUp ? "button" : "button primary"}
          onClick={() => downloadBackup(key.nsec)}
        >
          <Icon name="download" />
          Download backup
        </button>
        <button type="button" class="button" aria-expanded={shown === "key"} onClick={toggle("key")}>
          <Icon name="key" />
          Show key
        </button>
        <button type="button" class="button" aria-expanded={shown === "code"} onClick={toggle("code")}>
          <Icon name="phone" />
          Move to another device
        </button>
      </div>
      {shown === "key" && <CopyField label="Your secret key" value={key.nsec} />}
      {shown === "key" && !key.backedUp && (
        <button type="button" class="button" onClick={() => markBackedUp(key.nsec)}>
          I have saved it
        </button>
      )}
      {shown === "code" && (
        <>
          <QrCode text={link} label="QR code that holds your key" />
          <p class="fine centred">Scan it with your other device. It holds your key, so let nobody else see it.</p>
          <CopyField label="Link that holds your key" value={link} />
        </>
      )}
    </div>
  );
}
