import "./trust.css";
import { useId, useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import type { MemberListLine } from "../api/generated";
import { call } from "../api/http";
import { problemOf, refusal } from "../api/problem";
import { counted } from "../lib/format";
import { PlayerLink } from "../players/PlayerName";
import { Checkbox, Form } from "../ui/forms";
import { TextArea } from "../ui/TextArea";
import { orToast, toast } from "../ui/toasts";
import { decodeText } from "./decodeText";

const MAX_FILE_BYTES = 1_000_000;
const OUTCOMES: Record<string, [label: string, tone: string]> = {
  new: ["New", "positive"],
  awaited: ["New at first sign-in", "positive"],
  member: ["Already a member", ""],
  duplicate: ["Duplicate", "accent"],
  heading: ["Read as a heading", ""],
  fault: ["Fault", "negative"],
};

const isNew = (line: MemberListLine) => line.outcome === "new" || line.outcome === "awaited";
const isLeftOut = (line: MemberListLine) => line.outcome === "fault" || line.outcome === "duplicate";

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw refusal("This file is over 1 MB. Keep only the column of keys or names.", 400);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw refusal("This is not a text file. Save the spreadsheet as CSV first.", 400);
  return text;
}

export function MemberImport() {
  const [text, setText] = useState("");
  const [reason, setReason] = useState("");
  const [checked, setChecked] = useState<{ text: string; lines: MemberListLine[] } | null>(null);
  const fileId = useId();
  const lines = checked?.text === text ? checked.lines : null;
  const newcomers = lines?.filter(isNew).length ?? 0;

  async function preview() {
    try {
      setChecked({ text, lines: (await call("PreviewMemberList", { text })).lines });
    } catch (error) {
      const { status, detail } = problemOf(error);
      throw status === 413 ? refusal(`This list is too long to send at once; add it in parts. ${detail}`, 413) : error;
    }
  }
  async function add() {
    const done = await call("ImportMembers", { text, reason });
    toast(`${counted(done.lines.filter(isNew).length, "member")} added.`);
    setChecked(null);
    setReason("");
    // A list with faults stays, to be mended and added again.
    if (!done.lines.some((line) => line.outcome === "fault")) setText("");
  }
  return (
    <section class="card stack" aria-labelledby="import">
      <h2 id="import">Add from a list</h2>
      <Form
        submit={newcomers > 0 ? `Add ${counted(newcomers, "member")}` : "Preview"}
        onSubmit={newcomers > 0 ? add : preview}
        disabled={!text.trim()}
      >
        <TextArea
          label="List"
          rows={5}
          value={text}
          onInput={setText}
          hint="Npubs, hex keys or player names: one a line, or rows from a spreadsheet. Nothing changes before you have seen a preview."
        />
        <div class="field">
          <label for={fileId}>Or a CSV or text file</label>
          <input
            id={fileId}
            class="input"
            type="file"
            accept=".csv,.tsv,.txt,text/csv,text/plain"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) void orToast(async () => setText(await textOf(file))).then(() => (input.value = ""));
            }}
          />
        </div>
        {lines && <Preview lines={lines} />}
        {newcomers > 0 && <ReasonField value={reason} onInput={setReason} />}
      </Form>
    </section>
  );
}

function Preview({ lines }: { lines: MemberListLine[] }) {
  const [onlyLeftOut, setOnlyLeftOut] = useState(false);
  const count = (outcome: string) => lines.filter((line) => line.outcome === outcome).length;
  const hasLeftOut = lines.some(isLeftOut);
  return (
    <>
      <p role="status">
        <strong>{lines.filter(isNew).length} new</strong>, {counted(count("member"), "member")} already,{" "}
        {counted(count("duplicate"), "duplicate")}, {counted(count("fault"), "fault")}.
      </p>
      {hasLeftOut && (
        <Checkbox checked={onlyLeftOut} onChange={setOnlyLeftOut}>
          Show only duplicates and faults, which are left out
        </Checkbox>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
      <ul class="list member-lines" aria-label="Preview" tabIndex={0}>
        {(onlyLeftOut && hasLeftOut ? lines.filter(isLeftOut) : lines).map((line, index) => (
          <Line key={index} line={line} />
        ))}
      </ul>
    </>
  );
}

function Line({ line: { line, text, outcome, detail, player } }: { line: MemberListLine }) {
  const [label, tone] = OUTCOMES[outcome] ?? [outcome, ""];
  return (
    <li>
      <span class="line-number fine digits">Line {line}</span>
      <div class="grow">
        <div class="row spread">
          {player ? (
            <PlayerLink id={player.id} player={player} />
          ) : (
            <bdi title={text}>{text.length > 40 ? `${text.slice(0, 14)}…${text.slice(-6)}` : text}</bdi>
          )}
          <span class={`badge ${tone}`}>{label}</span>
        </div>
        {detail && <p class="fine">{detail}</p>}
      </div>
    </li>
  );
}
