import type { Season } from "../api/generated";
import { grouped, sats } from "../lib/format";
import { LABELS } from "./faults";

type NameOf = (ladder: { game: string; mode: string }) => string;

/** Whatever a change can move, as it stands in this era. */
function figuresOf(season: Season, nameOf: NameOf): Map<string, string> {
  const figures = new Map([["The most it can cost", sats(season.max_cost_sats)]]);
  for (const limit of ["min_moves", "daily_limit", "pair_limit"] as const) {
    figures.set(LABELS[limit], grouped(season.mining?.[limit] ?? 0));
  }
  for (const share of season.eras[season.era - 1]?.shares ?? []) {
    const name = season.mining?.groups.find(({ id }) => id === share.group)?.name;
    figures.set(`${name}: share of this era`, `${sats(share.cap_sats)}${share.used_up ? ", used up" : ""}`);
    for (const reward of share.rewards) figures.set(`A win in ${nameOf(reward)}`, sats(reward.reward_sats));
  }
  return figures;
}

/** A ladder that changes groups keeps its reward, but draws on another share and another daily limit. */
function movesBetween(before: Season, after: Season, nameOf: NameOf) {
  const groupsOf = ({ mining }: Season) =>
    new Map(mining?.groups.flatMap(({ name, weights }) => weights.map((ladder) => [nameOf(ladder), name] as const)));
  const next = groupsOf(after);
  return [...groupsOf(before)].map(([ladder, group]) => ({
    what: `The group of ${ladder}`,
    before: group,
    after: next.get(ladder) ?? group,
  }));
}

export function changesBetween(before: Season, after: Season, nameOf: NameOf) {
  const [old, next] = [figuresOf(before, nameOf), figuresOf(after, nameOf)];
  return [...new Set([...old.keys(), ...next.keys()])]
    .map((what) => ({ what, before: old.get(what) ?? "nothing", after: next.get(what) ?? "nothing" }))
    .concat(movesBetween(before, after, nameOf))
    .filter((change) => change.before !== change.after);
}
