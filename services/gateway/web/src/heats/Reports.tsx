import "../ladders/ladders.css";
import { useState } from "preact/hooks";
import type { HeatReport, HeatScreenshot } from "../api/generated";
import { call } from "../api/http";
import { useQuery } from "../api/query";
import { Thumbnail } from "../disputes/Thumbnail";
import { nameOf } from "../players/directory";
import { PlayerName } from "../players/PlayerName";
import { SeedName } from "../tournaments/EntryName";
import { ActionButton } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Ago } from "../ui/time";
import { toast } from "../ui/toasts";
import type { HeatProps } from "./MyHeats";
import { OrderField } from "./OrderField";
import { orderOf, type Places, placesIn, resultOf } from "./order";

export function Reports(props: HeatProps) {
  const { reports } = props.heat;
  if (reports.length === 0) return null;
  const differ = new Set(reports.map(({ places, absent }) => `${places} ${absent}`)).size > 1;
  return (
    <>
      {differ && <p class="banner accent">These reports differ.</p>}
      <div class="heat-reports">
        {reports.map((report) => (
          <Report key={`${report.by} ${report.at_ms}`} {...props} report={report} />
        ))}
      </div>
    </>
  );
}

function Report({ report, ...props }: HeatProps & { report: HeatReport }) {
  const { tournament, heat, seeds } = props;
  const [amending, setAmending] = useState(false);
  const order = orderOf(heat.seeds, report);
  const places = placesIn(order);
  return (
    <article class="stack" aria-label={`Report by ${nameOf(report.by) ?? "a player"}`}>
      <p class="row fine">
        Reported by <PlayerName id={report.by} /> <Ago ms={report.at_ms} />
      </p>
      <ol class="heat-order">
        {order.map(({ seed, absent }) => (
          <li key={seed}>
            <span class={places.get(seed) === 1 ? "place podium" : "place"}>{places.get(seed) ?? "–"}</span>
            <span class="grow">
              <SeedName seeds={seeds} seed={seed} />
            </span>
            {absent && <span class="fine">Did not come</span>}
          </li>
        ))}
      </ol>
      {report.screenshot && <Screenshot id={tournament.id} screenshot={report.screenshot} />}
      {heat.may_rule && (
        <div class="row">
          <ActionButton look="primary" icon="check" action={() => enter(props, report, "")}>
            Confirm
          </ActionButton>
          <button type="button" class="button" onClick={() => setAmending(true)}>
            Amend
          </button>
        </div>
      )}
      {amending && <AmendDialog {...props} report={report} onClose={() => setAmending(false)} />}
    </article>
  );
}

function Screenshot({ id, screenshot }: { id: string; screenshot: HeatScreenshot }) {
  const answer = useQuery("GetHeatScreenshot", { id, screenshot_id: screenshot.id });
  return (
    <ul class="evidence">
      <Thumbnail answer={answer} file={screenshot} title="End screen" />
    </ul>
  );
}

function AmendDialog({ report, onClose, ...props }: HeatProps & { report: HeatReport; onClose(): void }) {
  const { heat, seeds } = props;
  const [order, setOrder] = useState(() => orderOf(heat.seeds, report));
  const [reason, setReason] = useState("");
  const send = () => enter(props, resultOf(heat.seeds, order), reason);
  return (
    <Dialog title={`Amend ${heat.title}`} onClose={onClose}>
      <Form submit="Confirm these places" onSubmit={send} onCancel={onClose}>
        <OrderField {...{ heat, seeds, order }} onChange={setOrder} />
        <Field label="Reason" hint="Everyone can read it." value={reason} onInput={setReason} required />
      </Form>
    </Dialog>
  );
}

async function enter({ tournament, heat, refresh }: HeatProps, { places, absent }: Places, reason: string) {
  const game = { id: tournament.id, pairing_id: heat.pairing_id, number: 1, seeds: heat.seeds };
  await call("EnterResult", { ...game, places, absent, reason });
  toast(`The places of ${heat.title} are confirmed.`);
  refresh();
}
