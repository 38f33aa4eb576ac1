import { useState } from "preact/hooks";
import type { ChatChannel } from "../api/generated";
import { refusal } from "../api/problem";
import { DAY, HOUR } from "../lib/format";
import { Dialog } from "../ui/Dialog";
import { Checkbox, Choice, Field, Form } from "../ui/forms";
import type { Terms } from "./outbox";
import { openPoll } from "./polling";
import { tidied } from "./text";

const LENGTHS = [
  [HOUR / 12, "5 min"],
  [HOUR, "1 hour"],
  [DAY, "1 day"],
  [7 * DAY, "1 week"],
] as const;

export function NewPoll({ channel, terms, onClose }: { channel: ChatChannel; terms: Terms; onClose(): void }) {
  const { longest_poll_ms, max_poll_options } = terms.limits;
  const lengths = LENGTHS.filter(([ms]) => ms <= longest_poll_ms).map(([ms, label]) => [String(ms), label] as const);
  const [question, setQuestion] = useState("");
  const [answers, setAnswers] = useState(["", ""]);
  const [multiple, setMultiple] = useState(false);
  const [lasts, setLasts] = useState((lengths[1] ?? lengths[0])?.[0] ?? "");
  async function open() {
    const given = answers.map(tidied).filter(Boolean);
    if (new Set(given).size < given.length) throw refusal("Two answers are the same. Change one, or empty it.");
    await openPoll(channel, { question: tidied(question), answers: given, multiple, lastsMs: Number(lasts) }, terms);
    onClose();
  }
  return (
    <Dialog title="New poll" onClose={onClose}>
      <Form submit="Open the poll" onSubmit={open} onCancel={onClose}>
        <Field label="Question" required value={question} onInput={setQuestion} />
        {answers.map((answer, index) => (
          <Field
            key={index}
            label={`Answer ${index + 1}`}
            required={index < 2}
            value={answer}
            onInput={(text) => setAnswers(answers.with(index, text))}
          />
        ))}
        {answers.length < max_poll_options && (
          <button type="button" class="button small" onClick={() => setAnswers([...answers, ""])}>
            Add an answer
          </button>
        )}
        <Checkbox checked={multiple} onChange={setMultiple}>
          Allow several answers
        </Checkbox>
        <Choice label="Closes in" value={lasts} options={lengths} onChange={setLasts} />
        <p class="fine">The poll and every vote in it are public.</p>
      </Form>
    </Dialog>
  );
}
