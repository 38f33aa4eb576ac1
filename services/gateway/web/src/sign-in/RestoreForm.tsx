import { useState } from "preact/hooks";
import { browserKey } from "../account/credentials";
import { findSecretKey } from "../nostr/keys";
import { downloadBackup } from "../settings/backupFile";
import { Field, Form } from "../ui/forms";
import { restoreKey } from "./signIn";

const LONGEST_BACKUP = 10_000;

export function RestoreForm(props: { onCancel?(): void; onRestored?(): void }) {
  const [text, setText] = useState("");
  async function read(file: File | undefined) {
    if (!file) return;
    const content = await file.slice(0, LONGEST_BACKUP).text();
    setText(findSecretKey(content) ?? file.name);
  }
  async function restore() {
    await restoreKey(text);
    props.onRestored?.();
  }
  return (
    <Form submit="Restore and sign in" onSubmit={restore} onCancel={props.onCancel}>
      <Field
        label="Secret key"
        type="password"
        placeholder="nsec1…"
        hint="It stays in this browser. The league never receives it."
        value={text}
        onInput={setText}
        required
      />
      <label class="field">
        <strong>Or your backup file</strong>
        <input
          class="input"
          type="file"
          accept=".txt,text/plain"
          onChange={(event) => read(event.currentTarget.files?.[0])}
        />
      </label>
      <ReplacedKeyWarning replacement={findSecretKey(text)} />
    </Form>
  );
}

export function ReplacedKeyWarning({ replacement }: { replacement: string | null }) {
  const key = browserKey.value;
  if (!key || key.backedUp || key.nsec === replacement) return null;
  return (
    <div class="banner negative">
      <p>This replaces a key in this browser that has no backup. Its account would be lost for good.</p>
      <button type="button" class="button small" onClick={() => downloadBackup(key.nsec)}>
        Download it first
      </button>
    </div>
  );
}
