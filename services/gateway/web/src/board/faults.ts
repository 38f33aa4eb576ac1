import type { LadderKind, MiningGroup } from "../api/generated";
import { problemOf, Refused } from "../api/problem";
import { capitalised } from "../lib/format";
import { type Draft, type Fault, laddersIn, shareField, weightField } from "./draft";

/** The API's fields, as the forms call them. */
export const LABELS = {
  name: "Name",
  starts_ms: "Block 0",
  weeks: "Weeks",
  supply_sats: "Supply in sats",
  reward_sats: "Reward in sats",
  era_days: "Days in an era",
  min_moves: "Fewest moves",
  daily_limit: "Blocks a day for a player",
  pair_limit: "Blocks a day for a pair",
  at_ms: "Time",
  stream_url: "Stream link",
  story: "Story chapter",
  reason: "Reason",
} as const;

const IN_WORDS: Record<string, string> = { share_percent: "the share", weight: "the weight", player_ids: "the match" };
const NAMED = /`(?:\w+\.)*(\w+)`/g;

/** The league names a field in backticks. This finds it, and words the refusal for someone who sees a form. */
export function faultIn(detail: string): Fault {
  const field = [...detail.matchAll(NAMED)][0]?.[1] ?? null;
  const text = detail
    .replace(/^`\w+`( and `\w+`)?: /, "")
    .replace("Leave it out to open now.", "Or open the season now.")
    .replace(NAMED, (_, name: string) => IN_WORDS[name] ?? `“${LABELS[name as keyof typeof LABELS] ?? name}”`);
  return { field, text: capitalised(text) };
}

/** The same, down to the group or ladder. A fault of all shares together is in the field `shares`. */
export function faultInPlan(detail: string, draft: Draft, groups: MiningGroup[], kinds: LadderKind[]): Fault {
  const fault = faultIn(detail);
  if (fault.field === "share_percent") {
    const group = groups.find(({ name }) => detail.includes(name));
    return { ...fault, field: group ? shareField(group.id) : "shares" };
  }
  const kind = kinds.find(({ game_name, mode }) => detail.includes(`\`weight\` of ${game_name} ${mode} `));
  const holds = ({ id }: MiningGroup) =>
    laddersIn(draft, id).some(({ game, mode }) => game === kind?.game && mode === kind.mode);
  const group = groups.find(holds);
  return kind && group ? { ...fault, field: weightField(group.id, kind) } : fault;
}

/** For a `catch`: throws the refusal again, in a form's words. */
export function inWords(error: unknown): never {
  const problem = problemOf(error);
  throw new Refused({ ...problem, detail: faultIn(problem.detail).text });
}

/** Brings the marked field into view, once it has been drawn. */
export function focusFault(within: ParentNode | null = document): void {
  requestAnimationFrame(() => within?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
}
