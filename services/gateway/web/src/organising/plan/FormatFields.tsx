import { grouped } from "../../lib/format";
import { Checkbox, Field, Select } from "../../ui/forms";
import { RuleLink } from "../../ui/states";
import { Section } from "../Section";
import type { Editing } from "./editing";
import { FieldError } from "./FieldError";
import { Forecast } from "./Forecast";
import { OPTIONS, type OptionName, type OptionValue } from "./options";

const SURVIVAL_RULES: Record<string, string> = {
  survival: "survival.lives",
  chips: "chips.play",
  streak: "streak.play",
  clones: "clones.bracket",
  gsl: "gsl.group",
  "parallel-survival": "parallel.games",
};

export function FormatFields(editing: Editing) {
  const { draft, plan, game, format, options, change, error } = editing;
  const lobbies = game?.kind === "lobby";
  return (
    <Section title="Format">
      {!lobbies && <Forecast {...editing} />}
      {format && (
        <p>
          <strong>{lobbies ? "Lobbies" : format.name}.</strong>{" "}
          {lobbies ? "The draw splits the players evenly into lobbies, which each play one game." : format.summary}{" "}
          <RuleLink rule={lobbies ? "lobby.split" : (SURVIVAL_RULES[format.id] ?? `format.${format.id}`)} />
        </p>
      )}
      <FieldError text={error("format") ?? error("options")} />
      <div class="fields">
        <Field
          label="Most entries"
          hint={plan.entrants === "players" ? undefined : "A team is one entry."}
          inputMode="numeric"
          placeholder={format && `Up to ${grouped(format.max_entries)}`}
          value={draft.max_entries}
          error={error("max_entries")}
          onInput={(max_entries) => change({ max_entries })}
        />
        {options.map((name) => (
          <Option key={name} name={name} {...editing} />
        ))}
      </div>
    </Section>
  );
}

function Option({ name, catalogue, draft, change, error }: Editing & { name: OptionName }) {
  const { label, hint, choices, zero } = OPTIONS[name];
  const usual = catalogue.defaults?.[name];
  const given = draft.options[name];
  const problem = error(`options.${name}`);
  const set = (value: OptionValue) => change({ options: { ...draft.options, [name]: value } });
  if (typeof usual === "boolean") {
    return (
      <div class="whole-row">
        <Checkbox checked={Boolean(given ?? usual)} onChange={set}>
          {label}
        </Checkbox>
        <FieldError text={problem} />
      </div>
    );
  }
  if (choices) {
    return (
      <div>
        <Select
          label={label}
          value={String(given ?? usual)}
          options={choices.map(([value, text]) => [String(value), text])}
          onChange={(picked) => set(choices.find(([value]) => String(value) === picked)?.[0] ?? picked)}
        />
        <FieldError text={problem} />
      </div>
    );
  }
  return (
    <Field
      label={label}
      hint={hint}
      inputMode="numeric"
      placeholder={usual ? String(usual) : zero}
      value={String(given || "")}
      error={problem}
      onInput={set}
    />
  );
}
