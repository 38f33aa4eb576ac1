import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/forms";

interface ConfirmProps {
  label: string;
  question: string;
  action(): Promise<unknown>;
  /** What will follow. */
  children: ComponentChildren;
}

/** A button for something that cannot be taken back, which asks first. */
export function Confirm({ label, question, action, children }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question} onClose={close}>
          <Form submit={label} look="danger" onSubmit={() => action().then(close)} onCancel={close}>
            <p>{children}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
