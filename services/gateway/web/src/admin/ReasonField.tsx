import { Field } from "../ui/forms";

export function ReasonField({ value, onInput }: { value: string; onInput(value: string): void }) {
  return <Field label="Reason" placeholder="Optional, for the role log" value={value} onInput={onInput} />;
}
