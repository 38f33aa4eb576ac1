import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../lib/format";
import { useKeys } from "../lib/useKeys";
import { Choice } from "../ui/forms";
import { territory } from "./atlas";
import { bonuses, conquestOdds, type Outcome, percent, rollOdds } from "./odds";
import type { Orders } from "./useOrders";
import { fiat, landOf, millions, type Troops, total, type Unit, type View } from "./view";
import { cardName } from "./wording";

const BATCHES = [
  ["1", "1"],
  ["3", "3"],
  ["all", "All"],
] as const;
const KINDS = ["Plebs", "Maxis", "ASICs"];

interface Props {
  view: View;
  orders: Orders;
}

/** What the player can do now, in their own turn. */
export function OrdersPanel({ view, orders }: Props) {
  const { card, source, target, play } = orders;
  useKeys({ Escape: orders.cancel });
  if (view.conquest) {
    return (
      <March key={view.conquest.join()} view={view} ends={view.conquest} verb="Move in" onMarch={orders.occupy}>
        <strong>{territory(view.conquest[1]).name} is yours.</strong> Who moves in?
      </March>
    );
  }
  const cancel = (
    <button type="button" class="button" onClick={orders.cancel}>
      Cancel
    </button>
  );
  if (card) {
    return (
      <div class="hyper-orders">
        <p class="grow">
          <strong>{cardName(card)}:</strong> pick one of the pulsing territories.
        </p>
        {cancel}
      </div>
    );
  }
  if (view.phase === "recruit") return <Recruiting view={view} orders={orders} />;
  if (view.phase === "fortify" && source && target) {
    const fortify = (troops: string) => play(`fortify:${source}:${target}:${troops}`);
    return (
      <March key={source} view={view} ends={[source, target]} verb="Move and end turn" onMarch={fortify} more={cancel}>
        From <strong>{territory(source).name}</strong> to <strong>{territory(target).name}</strong>
      </March>
    );
  }
  const attacking = view.phase === "attack";
  const idle = orders.marks().glowing.length === 0;
  return (
    <div class="hyper-orders">
      {source && target ? (
        <Attack view={view} source={source} target={target} play={play} />
      ) : (
        <p class="grow">
          {idle
            ? `You have no units to spare for ${attacking ? "an attack" : "a move"}.`
            : source
              ? `Pick a pulsing neighbour of ${territory(source).name} to ${attacking ? "attack" : "move to"}.`
              : `Pick a glowing territory to ${attacking ? "attack" : "move troops"} from.`}
        </p>
      )}
      <div class="hyper-onward">
        {attacking && <Onward label="Fortify" move="next" play={play} />}
        <Onward label="End turn" move="end" play={play} primary={idle || !attacking} />
      </div>
    </div>
  );
}

function Onward(props: { label: string; move: "next" | "end"; primary?: boolean; play(move: string): void }) {
  const press = () => props.play(props.move);
  useKeys({ [props.move.charAt(0)]: press });
  return (
    <button type="button" class={props.primary ? "button primary" : "button"} onClick={press}>
      {props.label}
    </button>
  );
}

function Recruiting({ view, orders }: Props) {
  const { recruitable, prices } = view;
  const offers: [Unit, string][] = [
    ["pleb", `Pleb · ${fiat(prices.pleb)} fiat`],
    ["maxi", `Maxi · ${millions(prices.maxi)}`],
    ["asic", `ASIC · ${millions(prices.asic)}`],
  ];
  const affordable = offers.filter(([unit]) => unit === "pleb" || recruitable[unit] > 0);
  const left = recruitable[orders.unit];
  return (
    <div class="hyper-orders">
      <p class="grow">
        {left > 0 ? (
          <>
            <strong>Place {counted(left, orders.unit === "asic" ? "ASIC" : orders.unit)}</strong> on your glowing
            territories.
          </>
        ) : (
          <strong>{affordable.length > 1 ? "Your sats can still buy units." : "All your units are placed."}</strong>
        )}
        {view.free_plebs > 0 && ` ${counted(view.free_plebs, "pleb")} for free.`}
        {view.dear && " The Money Printer has raised prices."}
      </p>
      <Choice label="Unit" value={orders.unit} options={affordable} onChange={orders.setUnit} />
      <Choice label="At a time" value={orders.batch} options={BATCHES} onChange={orders.setBatch} />
      <div class="hyper-onward">
        <Onward label="Go on to attack" move="next" play={orders.play} primary={recruitable.pleb === 0} />
      </div>
    </div>
  );
}

const worded = ({ attackerLoses, defenderLoses }: Outcome) =>
  attackerLoses && defenderLoses
    ? "Both lose 1"
    : attackerLoses
      ? `You lose ${attackerLoses}`
      : `They lose ${defenderLoses}`;

function Attack({
  view,
  source,
  target,
  play,
}: {
  view: View;
  source: string;
  target: string;
  play(move: string): void;
}) {
  const [from, to] = [landOf(view, source), landOf(view, target)];
  const [attack, defence] = bonuses(from, to, view.asic_attack);
  const conquest = conquestOdds(from, to, view.asic_attack);
  const [roll, blitz] = [() => play(`attack:${source}:${target}`), () => play(`blitz:${source}:${target}`)];
  useKeys({ r: roll, a: blitz });
  return (
    <>
      <div class="grow">
        <p>
          <strong>{territory(source).name}</strong> ({total(from.units)}
          {attack > 0 && `, +${attack}`}) attacks <strong>{territory(target).name}</strong> ({total(to.units)}
          {defence > 0 && `, +${defence}`})
        </p>
        <ul class="hyper-odds digits" aria-label="Odds">
          {rollOdds(from, to, view.asic_attack).map((outcome) => (
            <li key={outcome.attackerLoses}>
              {worded(outcome)}: <strong>{percent(outcome.odds)}</strong>
            </li>
          ))}
          {conquest !== null && (
            <li>
              Won in the end: <strong>{percent(conquest)}</strong>
            </li>
          )}
        </ul>
      </div>
      <div class="hyper-onward">
        <button type="button" class="button primary" onClick={roll}>
          Roll
        </button>
        <button type="button" class="button primary" onClick={blitz}>
          Attack until won
        </button>
      </div>
    </>
  );
}

interface MarchProps {
  view: View;
  ends: [string, string];
  verb: string;
  onMarch(troops: string): void;
  more?: ComponentChildren;
  children: ComponentChildren;
}

/** At first all go but one, who is a maxi if there is one. */
function March({ view, ends, verb, onMarch, more, children }: MarchProps) {
  const there = landOf(view, ends[0]).units;
  const staying = [1, 0, 2].find((kind) => there[kind]);
  const [going, setGoing] = useState(there.map((count, kind) => count - Number(kind === staying)) as Troops);
  const fits = total(going) > 0 && total(going) < total(there);
  const march = () => fits && onMarch(going.join());
  useKeys({ m: march });
  return (
    <div class="hyper-orders">
      <p class="grow">
        {children}{" "}
        <span class={fits ? "quiet" : "bad"}>
          {fits ? `${total(there) - total(going)} will stay.` : "At least one moves, and at least one stays."}
        </span>
      </p>
      {there.map(
        (count, kind) =>
          count > 0 && (
            <label key={KINDS[kind]} class="hyper-slider digits">
              {KINDS[kind]}: {going[kind]}
              <input
                type="range"
                min={count === total(there) ? 1 : 0}
                max={count === total(there) ? count - 1 : count}
                value={going[kind]}
                onInput={(event) => setGoing(going.with(kind, event.currentTarget.valueAsNumber) as Troops)}
              />
            </label>
          ),
      )}
      <div class="hyper-onward">
        {more}
        <button type="button" class="button primary" disabled={!fits} onClick={march}>
          {verb}
        </button>
      </div>
    </div>
  );
}
