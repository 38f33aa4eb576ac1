import "../disputes/disputes.css";
import "./heats.css";
import { useState } from "preact/hooks";
import { myId } from "../account/session";
import type { Heat } from "../api/generated";
import { useQuery } from "../api/query";
import { useNow } from "../api/time";
import { type Planned, type Seeds, useSeeds } from "../tournaments/data";
import { dayAndTime } from "../tournaments/times";
import { CopyField } from "../ui/CopyField";
import { Pager, usePaging } from "../ui/paging";
import { Loaded } from "../ui/states";
import { Countdown } from "../ui/time";
import { ReportDialog } from "./ReportDialog";
import { Reports } from "./Reports";

export interface HeatProps {
  tournament: Planned;
  heat: Heat;
  seeds: Seeds;
  refresh(): void;
}

/** The viewer's own lobby or heat, and for a director those whose reports wait. */
export function MyHeats({ tournament }: { tournament: Planned }) {
  const { id } = tournament;
  const paging = usePaging();
  const seeds = useSeeds(id);
  const concerned = myId.value && (tournament.my_entry || tournament.actions.includes("direct"));
  const request = concerned ? { id, page_size: 6, page_token: paging.token } : null;
  const answer = useQuery("ListMyHeats", request, [`tournament:${id}`, "play", "tournament", "entries"]);
  if (!request) return null;
  return (
    <Loaded answer={answer}>
      {({ items, next_page_token }) => (
        <>
          {items.map((heat) => (
            <HeatCard
              key={`${heat.pairing_id} ${heat.seeds}`}
              {...{ tournament, heat, seeds }}
              refresh={answer.refresh}
            />
          ))}
          <Pager paging={paging} next={next_page_token} />
        </>
      )}
    </Loaded>
  );
}

function HeatCard(props: HeatProps) {
  const { heat, tournament } = props;
  const title = heat.mine ? `Your ${heat.map_size ? "lobby" : "heat"}: ${heat.title}` : `To confirm: ${heat.title}`;
  return (
    <section class="card stack" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        {heat.map_size && <span class="badge">{heat.map_size} map</span>}
      </div>
      {heat.lobby_name && heat.password && (
        <>
          <div class="heat-keys">
            <Key label="Lobby name" value={heat.lobby_name} />
            <Key label="Password" value={heat.password} />
          </div>
          <p class="fine">
            Only this lobby's players see these. Look for the name in the game. If it is not there yet, host it, with
            the lobby settings below.
          </p>
        </>
      )}
      <Reports {...props} />
      {heat.mine && (tournament.plan.directed ? <p>The directors enter the places.</p> : <Reporting {...props} />)}
    </section>
  );
}

function Key({ label, value }: { label: string; value: string }) {
  return (
    <div class="field">
      <strong aria-hidden="true">{label}</strong>
      <CopyField label={label} value={value} />
    </div>
  );
}

function Reporting(props: HeatProps) {
  const { heat, tournament } = props;
  const [reporting, setReporting] = useState(false);
  const now = useNow(1000);
  const due = heat.report_due_ms;
  const paused = tournament.paused;
  const open = due !== null && heat.may_report && (paused || now < due);
  const own = heat.reports.find(({ by }) => by === myId.value);
  const reported = heat.reports.length > 0;
  const versions = new Set(heat.reports.map(({ places, absent }) => `${places} ${absent}`));
  const standsUnanswered = !heat.map_size && versions.size === 1;
  const judge = tournament.cup ? "an admin" : "a director";
  return (
    <div class="row spread">
      <p>
        {standsUnanswered && due !== null ? (
          `These places stand unless one of you reports others${paused ? "" : ` by ${dayAndTime(due)}`}.`
        ) : reported ? (
          `The places wait for ${judge} to confirm them.`
        ) : due === null ? (
          "Once it has been played, one of you reports the places here. Take a screenshot of the end screen."
        ) : !open ? (
          `Nobody reported in time, so ${heat.map_size ? `${judge} decides` : "all count as missing"}.`
        ) : paused ? (
          "One of you reports the places. The deadline is paused."
        ) : (
          <>
            One of you reports the places, with a screenshot of the end screen, by {dayAndTime(due)} (
            <Countdown to={due} /> left).
          </>
        )}
      </p>
      {open && (
        <button type="button" class={reported ? "button" : "button primary"} onClick={() => setReporting(true)}>
          {own ? "Change your report" : reported ? "Report other places" : "Report the places"}
        </button>
      )}
      {reporting && <ReportDialog {...props} own={own} onClose={() => setReporting(false)} />}
    </div>
  );
}
