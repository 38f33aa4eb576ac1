import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";

interface AskProps {
  label: string;
  /** Whom it concerns, where a list has many such buttons. */
  about?: string;
  /** The label of the reason that it needs, if any. */
  reason?: string;
  action(reason: string): Promise<unknown>;
  /** What will follow. */
  children: ComponentChildren;
}

/** A button for something that cannot be taken back. It asks first, and shows a refusal in its dialog. */
export function Ask({ label, about, reason, action, children }: AskProps) {
  const [asking, setAsking] = useState(false);
  const [typed, setTyped] = useState("");
  const close = () => setAsking(false);
  const title = about ? `${label} ${about}` : label;
  return (
    <>
      <button type="button" class="button small" aria-label={title} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={`${title}?`} onClose={close}>
          <Form submit={label} look="danger" onSubmit={() => action(typed).then(close)} onCancel={close}>
            <p>{children}</p>
            {reason && <Field label={reason} value={typed} onInput={setTyped} required />}
          </Form>
        </Dialog>
      )}
    </>
  );
}
