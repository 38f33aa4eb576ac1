import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useAction } from "../api/useAction";
import { Refusal } from "./states";

interface FormProps {
  submit: string;
  look?: "primary" | "danger";
  disabled?: boolean;
  onSubmit(): Promise<unknown>;
  onCancel?(): void;
  children?: ComponentChildren;
}

/** Fields, the refusal if there is one, and the buttons. */
export function Form({ submit, look = "primary", disabled, onSubmit, onCancel, children }: FormProps) {
  const action = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!action.busy) void action.run(onSubmit);
      }}
    >
      {children}
      <Refusal problem={action.problem} />
      <div class="row end">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <button type="submit" class={`button ${look}`} disabled={disabled}>
          {action.busy && <span class="spinner" />}
          {submit}
        </button>
      </div>
    </form>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onInput(value: string): void;
  hint?: ComponentChildren;
  type?: "text" | "url" | "password" | "search" | "datetime-local";
  inputMode?: "numeric" | "decimal";
  /** What is wrong with the value. */
  error?: string;
  placeholder?: string;
  required?: boolean;
  disabled?: boolean;
}

export function Field({ label, hint, error, onInput, type = "text", ...input }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...input}
        id={id}
        class="input"
        type={type as "text"}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={error ? true : undefined}
        aria-describedby={[error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ") || undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {hint && (
        <p id={`${id}-hint`} class="fine">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

/** One of many. */
export function Select({ label, value, options, onChange, hint }: ChoiceProps<string> & { hint?: string }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} class="input" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      {hint && <p class="fine">{hint}</p>}
    </div>
  );
}

export function Checkbox(props: { checked: boolean; onChange(checked: boolean): void; children: ComponentChildren }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>{props.children}</span>
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange(value: NoInfer<T>): void;
}

/** One of a few. */
export function Choice<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The list with `item` in it, or without. */
export const toggled = <T,>(list: T[], item: T, included: boolean): T[] => [
  ...list.filter((each) => each !== item),
  ...(included ? [item] : []),
];
