import "./trust.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import type { PlayerReport } from "../api/generated";
import { call } from "../api/http";
import { useQuery, type Watch } from "../api/query";
import { capitalised } from "../lib/format";
import { PlayerLink, PlayerName } from "../players/PlayerName";
import { REPORT_CATEGORIES } from "../players/ReportDialog";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Choice, Form } from "../ui/forms";
import { Pager, usePaging } from "../ui/paging";
import { Empty, Loaded } from "../ui/states";
import { Ago } from "../ui/time";

const CHANGES: Watch = ["me", "player-reports"];
const STATUSES = [
  ["open", "Open"],
  ["handled", "Handled"],
  ["dismissed", "Dismissed"],
] as const;
const DECISIONS = {
  dismissed: { deed: "Dismiss", effect: "The report is unfounded, and costs the player no trust." },
  handled: { deed: "Mark as handled", effect: "The report leaves the queue, and any trust that it costs stays lost." },
};

export function ReportQueue() {
  const [status, setStatus] = useState<(typeof STATUSES)[number][0]>("open");
  return (
    <section class="card stack" aria-labelledby="reports">
      <h2 id="reports">Player reports</h2>
      <Choice label="Show" value={status} options={STATUSES} onChange={setStatus} />
      <ReportList status={status} empty={<Empty icon="flag" title={`No ${status} reports`} />} />
    </section>
  );
}

export function ReportList(props: { status?: string; targetId?: string; empty: ComponentChildren }) {
  const { status, targetId: target_id } = props;
  const paging = usePaging(`${status} ${target_id}`);
  const request = { status, target_id, page_size: 20, page_token: paging.token };
  const answer = useQuery("ListPlayerReports", request, CHANGES, ["league", "members"]);
  return (
    <Loaded answer={answer}>
      {({ items, next_page_token }) => (
        <>
          {items.length === 0 && props.empty}
          <ul class="list">
            {items.map((report) => (
              <li key={report.id}>
                <Report report={report} />
              </li>
            ))}
          </ul>
          <Pager paging={paging} next={next_page_token} />
        </>
      )}
    </Loaded>
  );
}

function Report({ report }: { report: PlayerReport }) {
  const [deciding, setDeciding] = useState<keyof typeof DECISIONS | null>(null);
  return (
    <div class="report stack">
      <div class="row">
        <PlayerLink id={report.target_id} href={`/admin/players/${report.target_id}`} />
        <span class="badge accent">{REPORT_CATEGORIES.find(([id]) => id === report.category)?.[1]}</span>
        {report.affects_trust && <span class="badge negative">Costs trust</span>}
      </div>
      {report.note && (
        <p class="report-note" dir="auto">
          {report.note}
        </p>
      )}
      {report.quote && (
        <figure>
          <blockquote class="quoted-message" dir="auto">
            {report.quote}
          </blockquote>
          <figcaption class="fine">A chat message, as the reporter quoted it</figcaption>
        </figure>
      )}
      <p class="fine">
        Reported by{" "}
        <a href={`/admin/players/${report.reporter_id}`}>
          <PlayerName id={report.reporter_id} />
        </a>{" "}
        <Ago ms={report.at_ms} />
        {report.match_id && (
          <>
            {" · "}
            <a href={`/match/${report.match_id}`}>See the game</a>
          </>
        )}
        {report.decided_by && (
          <>
            {` · ${capitalised(report.status)} by `}
            <PlayerName id={report.decided_by} /> {report.decision_reason && <q>{report.decision_reason}</q>}
          </>
        )}
      </p>
      <div class="row">
        {report.status === "open" ? (
          (["handled", "dismissed"] as const).map((status) => (
            <button key={status} type="button" class="button small" onClick={() => setDeciding(status)}>
              {DECISIONS[status].deed}
            </button>
          ))
        ) : (
          <ActionButton look="small" action={() => call("DecidePlayerReport", { id: report.id, status: "open" })}>
            Open again
          </ActionButton>
        )}
      </div>
      {deciding && <Decision id={report.id} status={deciding} onClose={() => setDeciding(null)} />}
    </div>
  );
}

function Decision({ id, status, onClose }: { id: string; status: keyof typeof DECISIONS; onClose(): void }) {
  const [reason, setReason] = useState("");
  const { deed, effect } = DECISIONS[status];
  return (
    <Dialog title={deed} onClose={onClose}>
      <Form
        submit={deed}
        onSubmit={() => call("DecidePlayerReport", { id, status, reason }).then(onClose)}
        onCancel={onClose}
      >
        <p>{effect}</p>
        <ReasonField value={reason} onInput={setReason} />
      </Form>
    </Dialog>
  );
}
