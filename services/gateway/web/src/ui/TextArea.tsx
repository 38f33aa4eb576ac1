import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface TextAreaProps {
  label: string;
  value: string;
  onInput(value: string): void;
  rows: number;
  hint?: ComponentChildren;
  placeholder?: string;
  required?: boolean;
}

export function TextArea({ label, hint, onInput, ...input }: TextAreaProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        {...input}
        id={id}
        class="input many-lines"
        aria-describedby={hint ? `${id}-hint` : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {hint && (
        <p id={`${id}-hint`} class="fine">
          {hint}
        </p>
      )}
    </div>
  );
}
