import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { toast } from "../ui/toasts";

interface ConfirmProps {
  /** On the button that opens the dialog, and on the one that confirms. */
  deed: string;
  /** Tells apart the buttons of a list. */
  label?: string;
  title: string;
  look?: string;
  /** Who will read the reason. With this, one is required. */
  readBy?: string;
  action(reason: string): Promise<unknown>;
  done: string;
  children: ComponentChildren;
}

/** A button for a weighty step. It says what will follow, and asks for the reason. */
export function Confirm({ deed, label, title, look = "", readBy, action, done, children }: ConfirmProps) {
  const [open, setOpen] = useState(false);
  const [reason, setReason] = useState("");
  const close = () => setOpen(false);
  async function confirm() {
    await action(reason);
    close();
    setReason("");
    toast(done);
  }
  return (
    <>
      <button type="button" class={`button ${look}`} aria-label={label} onClick={() => setOpen(true)}>
        {deed}
      </button>
      {open && (
        <Dialog title={title} onClose={close}>
          <Form submit={deed} look={look.includes("danger") ? "danger" : "primary"} onSubmit={confirm} onCancel={close}>
            <p>{children}</p>
            {readBy ? (
              <Field label="Reason" hint={`${readBy} will read this.`} value={reason} onInput={setReason} required />
            ) : (
              <ReasonField value={reason} onInput={setReason} />
            )}
          </Form>
        </Dialog>
      )}
    </>
  );
}
