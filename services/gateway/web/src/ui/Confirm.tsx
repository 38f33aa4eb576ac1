import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { Form } from "./forms";

interface ConfirmProps {
  label: string;
  /** Tells apart the buttons of a list. */
  spokenLabel?: string;
  look?: string;
  question: string;
  /** On the button that confirms, if not `label`. */
  submit?: string;
  submitLook?: "primary" | "danger";
  /** What else the dialog asks for, such as a reason. */
  fields?: ComponentChildren;
  action(): Promise<unknown>;
  /** What will follow. */
  children: ComponentChildren;
}

/** A button for something that cannot be taken back. It asks first, and shows a refusal in its dialog. */
export function Confirm(props: ConfirmProps) {
  const { label, look = "", submit = label, submitLook = "danger", action } = props;
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" class={`button ${look}`} aria-label={props.spokenLabel} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={props.question} onClose={close}>
          <Form submit={submit} look={submitLook} onSubmit={() => action().then(close)} onCancel={close}>
            <p>{props.children}</p>
            {props.fields}
          </Form>
        </Dialog>
      )}
    </>
  );
}
