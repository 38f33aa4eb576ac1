import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";
import { Field } from "../ui/forms";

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

/** A director's step, which may need a reason. */
export function Ask({ label, about, reason, action, children }: AskProps) {
  const [typed, setTyped] = useState("");
  const title = about ? `${label} ${about}` : label;
  return (
    <Confirm
      label={label}
      spokenLabel={title}
      look="small"
      question={`${title}?`}
      action={() => action(typed)}
      fields={reason && <Field label={reason} value={typed} onInput={setTyped} required />}
    >
      {children}
    </Confirm>
  );
}
