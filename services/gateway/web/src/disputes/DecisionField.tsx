import { TextArea } from "../ui/TextArea";

export function DecisionField(props: { value: string; onInput(value: string): void; required?: boolean }) {
  return <TextArea label="Public decision" rows={2} hint="Everyone sees it on the match, with your name." {...props} />;
}
