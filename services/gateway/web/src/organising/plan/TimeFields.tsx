import { Field, Select } from "../../ui/forms";
import { Section } from "../Section";
import type { Editing } from "./editing";
import { FieldError } from "./FieldError";

const ZONES = Intl.supportedValuesOf("timeZone");
const WITHOUT_OFFSET = /^(\d+-\d\d-\d\dT\d\d:\d\d(:[\d.]+)?)?$/;

export function TimeFields({ draft, plan, change, error }: Editing) {
  const time = (name: "closes_at" | "starts_at" | "ends_at", label: string, hint: string) => (
    <Field
      label={label}
      hint={hint}
      // A browser's picker cannot take the offset that tells apart the two of a repeated hour.
      type={WITHOUT_OFFSET.test(draft[name]) && !error(name)?.includes("offset") ? "datetime-local" : "text"}
      value={draft[name]}
      error={error(name)}
      onInput={(typed) => change({ [name]: typed })}
    />
  );
  return (
    <Section title="When">
      <div class="fields">
        {time("closes_at", "Sign-up closes", "The next Bitcoin block makes the draw, about 10 minutes later.")}
        {time("starts_at", "Play starts", "Leave it empty to start right after the draw.")}
        {plan.format === "leaderboard" && time("ends_at", "Play ends", "The best times until then count.")}
        <Select
          label="Time zone"
          hint="Everyone sees the times in their own."
          value={draft.time_zone}
          options={[...new Set([draft.time_zone, "UTC", ...ZONES])].sort().map((id) => [id, id.replaceAll("_", " ")])}
          onChange={(time_zone) => change({ time_zone })}
        />
        <Field
          label="Check-in"
          placeholder="None"
          hint="How long before the close it opens, such as 30 minutes. The absent are dropped."
          value={draft.check_in}
          error={error("check_in_ms")}
          onInput={(check_in) => change({ check_in })}
        />
      </div>
      <FieldError text={error("time_zone")} />
    </Section>
  );
}
