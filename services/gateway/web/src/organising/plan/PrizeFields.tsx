import { sats } from "../../lib/format";
import { readWhole } from "../../lib/typedNumbers";
import { IconButton } from "../../ui/buttons";
import { Choice, Field } from "../../ui/forms";
import { Section } from "../Section";
import type { Editing } from "./editing";
import { FieldError } from "./FieldError";

const MOST_PLACES = 8;
const KINDS = [
  ["none", "None"],
  ["shares", "Shares of a pot"],
  ["fixed", "Fixed sats"],
] as const;

export function PrizeFields(editing: Editing) {
  const { catalogue, draft, change, error } = editing;
  const kind = draft.prize_kind;
  const offered = catalogue.prize_tables.map(({ shares_percent }) => shares_percent.join("/"));
  return (
    <Section title="Prizes">
      <Choice label="Prize table" value={kind} options={KINDS} onChange={(prize_kind) => change({ prize_kind })} />
      {kind === "shares" && (
        <div class="fields pot">
          <Field
            label="Pot in sats"
            inputMode="numeric"
            value={draft.pot}
            error={error("prizes.pot_sats")}
            onInput={(pot) => change({ pot })}
          />
          <Choice
            label="Usual shares"
            value={draft.shares.join("/")}
            options={offered.map((shares) => [shares, shares])}
            onChange={(shares) => change({ shares: shares.split("/") })}
          />
        </div>
      )}
      {kind !== "none" && <Places kind={kind} {...editing} />}
    </Section>
  );
}

function Places({ kind, draft, change, error }: Editing & { kind: "shares" | "fixed" }) {
  const typed = draft[kind];
  const set = (amounts: string[]) => change({ [kind]: amounts });
  const numbers = typed.map((each) => readWhole(each) ?? 0);
  const sum = numbers.reduce((all, each) => all + each, 0);
  const pot = readWhole(draft.pot) ?? 0;
  const unit = kind === "shares" ? "%" : "sats";
  return (
    <>
      <ol class="prize-places">
        {typed.map((amount, index) => (
          <li key={index}>
            <span>Place {index + 1}</span>
            <input
              class="input"
              inputMode="numeric"
              aria-label={`Place ${index + 1}, in ${unit}`}
              value={amount}
              onInput={(event) => set(typed.with(index, event.currentTarget.value))}
            />
            <span class="quiet">{unit}</span>
            <strong class="digits">{kind === "shares" && sats(Math.floor((pot * (numbers[index] ?? 0)) / 100))}</strong>
            <IconButton
              icon="close"
              label={`Remove place ${index + 1}`}
              disabled={typed.length === 1}
              onClick={() => set(typed.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <FieldError text={error("prizes") ?? error("prizes.shares_percent") ?? error("prizes.fixed_sats")} />
      {kind === "fixed" && <FieldError text={error("prizes.pot_sats")} />}
      <div class="row">
        <button
          type="button"
          class="button small"
          disabled={typed.length >= MOST_PLACES}
          onClick={() => set([...typed, ""])}
        >
          Add a place
        </button>
        <span class="quiet">{kind === "shares" ? `${sum} %` : sats(sum)} in all</span>
      </div>
      <p class="fine">
        Entries that tie split their places’ prizes, and a team splits its own. The table is final once sign-up closes.
        You fund it in the Prizes tab, from a Lightning wallet of your own.
      </p>
    </>
  );
}
