import { useState } from "preact/hooks";
import type { MiningGroup } from "../api/generated";
import { isPermanent } from "../app/league";
import { counted, sats } from "../lib/format";
import { readDecimal } from "../lib/typedNumbers";
import { ladderKinds, ladderName } from "../season/ladderNames";
import { IconButton } from "../ui/buttons";
import { Field, Select } from "../ui/forms";
import { laddersIn, shareField, weightField } from "./draft";
import type { PlanDraft } from "./usePlanDraft";

export function GroupFields({ plan }: { plan: PlanDraft }) {
  const total = plan.groups.reduce((sum, { id }) => sum + (readDecimal(plan.draft[shareField(id)] ?? "") ?? 0), 0);
  return (
    <>
      <p class="fine">
        Each group has a share of every era's budget, and a win mines the reward times its ladder's weight. The shares
        total {Number(total.toFixed(2))}&nbsp;%. To move a ladder, take it out of its group and add it to another.
      </p>
      <div class="shares">
        {plan.groups.map((group) => (
          <Group key={group.id} plan={plan} group={group} />
        ))}
      </div>
    </>
  );
}

function Group({ plan, group }: { plan: PlanDraft; group: MiningGroup }) {
  const { draft, preview, fault } = plan;
  const era = preview?.eras[Math.max(preview.era, 1) - 1];
  const share = era?.shares.find((each) => each.group === group.id);
  const typedShare = plan.bind(shareField(group.id));
  return (
    <fieldset class="share plan-group">
      <legend>{group.name}</legend>
      <div class="plan-line">
        <Field
          label="Share in %"
          inputMode="decimal"
          hint={share ? `${sats(share.cap_sats)} in era ${era?.number}` : "–"}
          {...typedShare}
          error={fault?.field === "shares" ? fault.text : typedShare.error}
        />
      </div>
      {laddersIn(draft, group.id).map((ladder) => {
        const field = weightField(group.id, ladder);
        const reward = share?.rewards.find(({ game, mode }) => game === ladder.game && mode === ladder.mode);
        const unpaid = share ? "Mines nothing" : "–";
        return (
          <div key={field} class="plan-line">
            <Field
              label={ladderName(ladder)}
              inputMode="decimal"
              hint={reward ? `${sats(reward.reward_sats)}, ${counted(reward.wins, "win")}` : unpaid}
              {...plan.bind(field)}
            />
            <IconButton icon="close" label={`Take out ${ladderName(ladder)}`} onClick={() => plan.edit(field, null)} />
          </div>
        );
      })}
      <AddLadder plan={plan} group={group.id} />
    </fieldset>
  );
}

function AddLadder({ plan, group }: { plan: PlanDraft; group: string }) {
  const [chosen, setChosen] = useState("");
  const free = (ladderKinds.data.value?.items ?? []).filter(
    (kind) => !isPermanent(kind.game) && plan.groups.every(({ id }) => plan.draft[weightField(id, kind)] == null),
  );
  const options = free.map((kind) => [weightField(group, kind), ladderName(kind)] as const);
  const field = options.some(([value]) => value === chosen) ? chosen : "";
  if (free.length === 0) return null;
  return (
    <div class="plan-add">
      <Select label="Another ladder" value={field} options={[["", "Choose…"], ...options]} onChange={setChosen} />
      <button type="button" class="button" disabled={!field} onClick={() => plan.edit(field, "1")}>
        Add
      </button>
    </div>
  );
}
