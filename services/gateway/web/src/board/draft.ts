import type { MiningPlan, PreviewSeasonRequest } from "../api/generated";
import { grouped } from "../lib/format";
import { readDecimal, readWhole } from "../lib/typedNumbers";
import { readWallClock } from "./wallClock";

/** What is typed, by field. A weight that is null has been taken out of its group. */
export type Draft = Record<string, string | null>;

/** What is wrong, and in which field of the draft, if in one. */
export interface Fault {
  field: string | null;
  text: string;
}

const NUMBERS = ["supply_sats", "reward_sats", "era_days", "min_moves", "daily_limit", "pair_limit"] as const;
export const FIXED_AT_BLOCK_ZERO = ["when", "starts_ms", "weeks", "supply_sats", "reward_sats", "era_days"];

interface Ladder {
  game: string;
  mode: string;
}

export const shareField = (group: string) => `share ${group}`;
export const weightField = (group: string, { game, mode }: Ladder) => `weight ${group} ${game} ${mode}`;

export function draftOf(mining: MiningPlan): Draft {
  const draft: Draft = Object.fromEntries(NUMBERS.map((name) => [name, grouped(mining[name] ?? 0)]));
  for (const group of mining.groups) {
    draft[shareField(group.id)] = String(group.share_percent);
    for (const each of group.weights) draft[weightField(group.id, each)] = String(each.weight);
  }
  return draft;
}

export function laddersIn(draft: Draft, group: string, takenOut = false): Ladder[] {
  return Object.entries(draft).flatMap(([field, value]) => {
    const [kind, of, game = "", mode = ""] = field.split(" ");
    return kind === "weight" && of === group && (value === null) === takenOut ? [{ game, mode }] : [];
  });
}

/**
 * The draft as a request, or its first fault. The league judges the values; this only reads them. `startsAsSaved` is
 * left out of the request, since the field drops Block 0's seconds.
 */
export function wishOf(draft: Draft, groups: string[], startsAsSaved?: string): PreviewSeasonRequest | Fault {
  const faults: Fault[] = [];
  function read(field: string, reader: (typed: string) => number | null, text: string): number {
    const value = reader(draft[field] ?? "");
    if (value === null) faults.push({ field, text });
    return value ?? 0;
  }
  const whole = (field: string) => read(field, readWhole, "Enter a whole number.");
  const decimal = (field: string) => read(field, readDecimal, "Enter a number, such as 1 or 1.5.");

  const wish: PreviewSeasonRequest = {};
  if (draft.when !== "now" && draft.starts_ms !== startsAsSaved) {
    const startsMs = readWallClock(draft.starts_ms ?? "");
    if (typeof startsMs === "string") return { field: "starts_ms", text: startsMs };
    wish.starts_ms = startsMs;
  }
  wish.weeks = whole("weeks");
  wish.mining = {
    ...(Object.fromEntries(NUMBERS.map((name) => [name, whole(name)])) as Omit<MiningPlan, "groups">),
    groups: groups.map((id) => ({
      id,
      name: "",
      share_percent: decimal(shareField(id)),
      weights: [
        ...laddersIn(draft, id).map((ladder) => ({ ...ladder, weight: decimal(weightField(id, ladder)) })),
        ...laddersIn(draft, id, true).map((ladder) => ({ ...ladder, weight: 0 })),
      ],
    })),
  };
  return faults[0] ?? wish;
}

export const isFault = (wish: PreviewSeasonRequest | Fault): wish is Fault => "text" in wish;
