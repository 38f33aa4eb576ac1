import { useState } from "preact/hooks";
import { SuspensionTerms } from "../account/Reminders";
import { call } from "../api/http";
import { leagueNow } from "../api/time";
import { DAY } from "../lib/format";
import { Choice, Field, Form } from "../ui/forms";
import type { AccountFormProps } from "./ManageAccount";
import { ReasonField } from "./ReasonField";

const SCOPES = [
  ["rated", "Rated play and prizes"],
  ["everything", "Everything"],
] as const;

const LENGTHS = [
  ["1", "1 day"],
  ["7", "7 days"],
  ["30", "30 days"],
  ["until", "Until a date"],
  ["ever", "For good"],
] as const;

export function SuspensionForm({ player: { id }, account: { suspension }, onSaved }: AccountFormProps) {
  const [scope, setScope] = useState<(typeof SCOPES)[number][0]>("rated");
  const [length, setLength] = useState<(typeof LENGTHS)[number][0]>("7");
  const [until, setUntil] = useState("");
  const [reason, setReason] = useState("");

  if (suspension) {
    const lift = async () => onSaved(await call("LiftSuspension", { id, reason }), "The suspension is lifted.");
    return (
      <Form submit="Lift the suspension" onSubmit={lift}>
        <div class="banner negative">
          <p>
            <strong>Suspended</strong> <SuspensionTerms suspension={suspension} />
          </p>
        </div>
        <ReasonField value={reason} onInput={setReason} />
      </Form>
    );
  }

  function untilMs(): number | undefined {
    if (length === "ever") return undefined;
    return length === "until" ? new Date(until).getTime() : Math.round(leagueNow()) + Number(length) * DAY;
  }
  const suspend = async () =>
    onSaved(await call("SuspendPlayer", { id, scope, until_ms: untilMs(), reason }), "The player is suspended.");
  return (
    <Form submit="Suspend" look="danger" onSubmit={suspend}>
      <Choice label="From" value={scope} options={SCOPES} onChange={setScope} />
      <Choice label="For" value={length} options={LENGTHS} onChange={setLength} />
      {length === "until" && (
        <Field
          label="Until"
          type="datetime-local"
          hint="In your local time."
          value={until}
          onInput={setUntil}
          required
        />
      )}
      <Field label="Reason" hint="The player will read this." value={reason} onInput={setReason} required />
    </Form>
  );
}
