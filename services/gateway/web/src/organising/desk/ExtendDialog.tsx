import { useState } from "preact/hooks";
import { call } from "../../api/http";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/forms";
import { DURATION_HELP, readDuration } from "../durations";
import { type Desking, gamePath } from "./desking";
import { type Slot, slotName } from "./results";

export function ExtendDialog({ slot, onClose, ...desking }: Desking & { slot: Slot; onClose(): void }) {
  const [typed, setTyped] = useState("10 minutes");
  const [reason, setReason] = useState("");
  const by_ms = readDuration(typed) ?? 0;
  async function extend() {
    await call("ExtendDeadline", { ...gamePath(desking, slot), by_ms, reason });
    desking.refresh();
    onClose();
  }
  return (
    <Dialog title={`More time for ${slotName(slot)}`} onClose={onClose}>
      <Form submit="Extend" disabled={!by_ms} onSubmit={extend} onCancel={onClose}>
        <Field label="Extend by" value={typed} error={by_ms ? undefined : DURATION_HELP} onInput={setTyped} />
        <Field label="Reason" placeholder="Optional" value={reason} onInput={setReason} />
      </Form>
    </Dialog>
  );
}
