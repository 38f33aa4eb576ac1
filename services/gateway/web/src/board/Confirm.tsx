import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import { Confirm as ConfirmButton } from "../ui/Confirm";
import { Field } from "../ui/forms";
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
  const [reason, setReason] = useState("");
  async function confirm() {
    await action(reason);
    setReason("");
    toast(done);
  }
  return (
    <ConfirmButton
      label={deed}
      spokenLabel={label}
      look={look}
      question={title}
      submitLook={look.includes("danger") ? "danger" : "primary"}
      action={confirm}
      fields={
        readBy ? (
          <Field label="Reason" hint={`${readBy} will read this.`} value={reason} onInput={setReason} required />
        ) : (
          <ReasonField value={reason} onInput={setReason} />
        )
      }
    >
      {children}
    </ConfirmButton>
  );
}
