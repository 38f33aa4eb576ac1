import { useState } from "preact/hooks";
import { ReasonField } from "../admin/ReasonField";
import type { ListSeasonsResponse, Season } from "../api/generated";
import { call } from "../api/http";
import { problemOf, Refused } from "../api/problem";
import { Choice, Field, Form } from "../ui/forms";
import { toast } from "../ui/toasts";
import { isFault } from "./draft";
import { LABELS } from "./faults";
import { GroupFields } from "./GroupFields";
import { PlanPreview } from "./PlanPreview";
import { type PlanDraft, usePlanDraft } from "./usePlanDraft";
import { wallClockHint } from "./wallClock";

const WHEN = [
  ["later", "At a set time"],
  ["now", "Now"],
] as const;

interface PlanFormProps {
  list: ListSeasonsResponse;
  /** Left out for a new plan. */
  saved?: Season;
  onSaved(season: Season): void;
}

export function PlanForm({ list, saved, onSaved }: PlanFormProps) {
  const plan = usePlanDraft(list, saved);
  const [reason, setReason] = useState("");
  const { draft, wish } = plan;
  const opensNow = draft.when === "now";

  async function save() {
    if (isFault(wish)) return plan.refuse(wish);
    const request = { ...wish, name: draft.name ?? "", reason };
    try {
      onSaved(
        await (saved ? call("ChangeSeason", { ...request, season: `${saved.number}` }) : call("PlanSeason", request)),
      );
    } catch (error) {
      const problem = problemOf(error);
      const fault = plan.faultOf(problem);
      const hasField = fault.field === "starts_ms" ? !opensNow : fault.field === "shares" || `${fault.field}` in draft;
      if (hasField) return plan.refuse(fault);
      throw new Refused({ ...problem, detail: fault.text });
    }
    plan.forget();
    setReason("");
    toast(saved ? "The changes are saved." : opensNow ? "The season is open." : "The season is planned.");
  }

  return (
    <Form
      submit={saved ? "Save the changes" : opensNow ? "Open the season now" : "Plan the season"}
      disabled={saved && !plan.changed}
      onSubmit={save}
    >
      <Field label={LABELS.name} {...plan.bind("name")} required />
      {!saved && (
        <Choice
          label="It opens"
          value={opensNow ? "now" : "later"}
          options={WHEN}
          onChange={(when) => plan.edit("when", when)}
        />
      )}
      <div class="plan-fields">
        {opensNow ? (
          <p class={plan.fault?.field === "starts_ms" ? "bad" : "quiet"}>
            {plan.fault?.field === "starts_ms"
              ? plan.fault.text
              : "Block 0 is the moment that you save. It fixes the length, supply, reward and eras for good."}
          </p>
        ) : (
          <Field
            label={LABELS.starts_ms}
            type="datetime-local"
            hint={wallClockHint(draft.starts_ms ?? "")}
            {...plan.bind("starts_ms")}
          />
        )}
        <Whole plan={plan} field="weeks" hint="How long the season lasts." />
      </div>
      <h3 class="plan-heading">Mining</h3>
      <div class="plan-fields">
        <Whole plan={plan} field="supply_sats" hint="Era 1 gets half of it. 0 makes a season without sats." />
        <Whole plan={plan} field="reward_sats" hint="For a win of weight 1 in era 1." />
        <Whole plan={plan} field="era_days" hint="Each new era halves the rewards." />
        <Whole plan={plan} field="min_moves" hint="That a game of chess or a board game needs to mine." />
        <Whole plan={plan} field="daily_limit" hint="In each group." />
        <Whole plan={plan} field="pair_limit" hint="Between two opponents, over all ladders." />
      </div>
      <h3 class="plan-heading">Groups</h3>
      <GroupFields plan={plan} />
      <PlanPreview plan={plan} before={saved?.status === "running" ? saved : undefined} />
      <ReasonField value={reason} onInput={setReason} />
    </Form>
  );
}

function Whole({ plan, field, hint }: { plan: PlanDraft; field: keyof typeof LABELS; hint: string }) {
  return <Field label={LABELS[field]} inputMode="numeric" hint={hint} {...plan.bind(field)} />;
}
