import { useState } from "preact/hooks";
import type { Clan } from "../api/generated";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";

type Texts = Partial<Pick<Clan, "name" | "tag" | "description">>;

interface ClanFormProps {
  title: string;
  submit: string;
  clan?: Clan;
  /** Gets the fields that were touched. */
  save(texts: Texts): Promise<unknown>;
  onClose(): void;
}

/** Founds a clan, or edits one. */
export function ClanForm({ title, submit, clan, save, onClose }: ClanFormProps) {
  const [edits, setEdits] = useState<Texts>({});
  function field(name: keyof Texts, hint?: string) {
    const disabled = clan?.locked.includes(name);
    return {
      value: edits[name] ?? clan?.[name] ?? "",
      onInput: (text: string) => setEdits((earlier) => ({ ...earlier, [name]: text })),
      hint: disabled ? "An admin has locked this." : hint,
      disabled,
    };
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form submit={submit} onSubmit={() => save(edits).then(onClose)} onCancel={onClose}>
        <Field label="Name" required {...field("name")} />
        <Field
          label="Tag"
          required
          {...field("tag", "A few capitals or digits that stand for the clan, such as HODL.")}
        />
        <Field label="Description" placeholder="Optional" {...field("description")} />
      </Form>
    </Dialog>
  );
}
