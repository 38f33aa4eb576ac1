import "./fair-play.css";
import { useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import type { PreviewedResult, PreviewVoidResultsRequest, ResultsPreview } from "../api/generated";
import { call } from "../api/http";
import { problemOf } from "../api/problem";
import { describeMode } from "../app/league";
import { capitalised, counted, localTime } from "../lib/format";
import { PlayerName } from "../players/PlayerName";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Empty, RuleLink } from "../ui/states";
import { toast } from "../ui/toasts";
import { resultsInWords } from "./counts";

export function BulkVoid({ id }: { id: string }) {
  const [since, setSince] = useState("");
  const [preview, setPreview] = useState<ResultsPreview | null>(null);
  const request = { id, since_ms: new Date(since).getTime() };
  const look = async () => setPreview(await call("PreviewVoidResults", request));
  const close = () => setPreview(null);
  return (
    <>
      <Form submit="Preview the results" look="danger" onSubmit={look}>
        <Field
          label="All results since"
          type="datetime-local"
          hint={
            <>
              In your local time. You will see them before anything is voided. <RuleLink rule="fair.correction" />
            </>
          }
          value={since}
          onInput={setSince}
          required
        />
      </Form>
      {preview && (
        <Dialog title="Void these results?" onClose={close}>
          {preview.items.length === 0 ? (
            <Empty icon="search" title="No result since then" />
          ) : (
            <Confirmation request={request} preview={preview} lookAgain={look} onClose={close} />
          )}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmationProps {
  request: PreviewVoidResultsRequest;
  preview: ResultsPreview;
  lookAgain(): Promise<void>;
  onClose(): void;
}

function Confirmation({ request, preview, lookAgain, onClose }: ConfirmationProps) {
  const { items, counts, beyond_limit, digest, own, may_rule } = preview;
  const [decision, setDecision] = useState("");
  const [reason, setReason] = useState("");
  async function confirm() {
    const done = await call("VoidResults", { ...request, digest, decision, reason }).catch(async (error) => {
      if (problemOf(error).status === 409) await lookAgain();
      throw error;
    });
    const rest = done.beyond_limit > 0 ? ` Preview again for the other ${done.beyond_limit}.` : "";
    toast(`${counted(done.voided, "result is", "results are")} void.${rest}`);
    onClose();
  }
  const submit = `Void ${counted(items.length, "result")}`;
  return (
    <Form submit={submit} look="danger" disabled={!may_rule} onSubmit={confirm} onCancel={onClose}>
      <p>
        <strong>This voids {resultsInWords(counts)}.</strong> Both sides lose the rating changes, blocks, Hashrate and
        race points that came of it. Results can only be restored one by one.
      </p>
      {beyond_limit > 0 && (
        <p class="banner">
          One action takes the latest {items.length}. Repeat it for {counted(beyond_limit, "earlier result")}.
        </p>
      )}
      {own > 0 && (
        <div class={may_rule ? "banner" : "banner negative"}>
          <p>
            You are a party to {own} of these.{" "}
            {may_rule
              ? "No other admin can rule, so the public record will say that you did."
              : "Leave it to another admin."}{" "}
            <RuleLink rule="fair.no-self-dealing" />
          </p>
        </div>
      )}
      <ul class="list previewed-results" aria-label="Results to void">
        {items.map((result) => (
          <Row key={result.match_id} result={result} />
        ))}
      </ul>
      <Field label="Decision" placeholder="Optional, shown on each match" value={decision} onInput={setDecision} />
      <ReasonField value={reason} onInput={setReason} />
    </Form>
  );
}

function Row({ result }: { result: PreviewedResult }) {
  const [first = "", ...others] = result.opponent_ids;
  return (
    <li>
      <div class="grow">
        <a href={`/match/${result.match_id}`} target="_blank" rel="noreferrer">
          {capitalised(result.outcome)} against {first ? <PlayerName id={first} /> : "a lineup"}
          {others.length > 0 && ` and ${counted(others.length, "other")}`}
        </a>
        <p class="fine">
          {describeMode(result)} · {localTime(result.finished_ms)}
        </p>
      </div>
      <span class={result.kind === "rated" ? "badge accent" : "badge"}>{capitalised(result.kind)}</span>
    </li>
  );
}
