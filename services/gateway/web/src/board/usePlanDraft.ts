import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { ListSeasonsResponse, Problem, Season } from "../api/generated";
import { useQuery } from "../api/query";
import { leagueNow } from "../api/time";
import { DAY, HOUR } from "../lib/format";
import { useSettled } from "../lib/useSettled";
import { ladderKinds } from "../season/ladderNames";
import { type Draft, draftOf, type Fault, FIXED_AT_BLOCK_ZERO, isFault, wishOf } from "./draft";
import { faultInPlan, focusFault } from "./faults";
import { wallClock } from "./wallClock";

const PREVIEW_DELAY_MS = 300;

/** By season, or `new`. It outlives the form, so that a look at another page loses nothing. */
const unsaved = signal<Record<string, Draft>>({});

export function forgetEdits(season: string): void {
  unsaved.value = { ...unsaved.value, [season]: {} };
}

/** A new plan starts on the hour, a day from now or else after the season before. */
function firstValues({ items: [latest], default_weeks }: ListSeasonsResponse): Draft {
  const startsMs = Math.ceil(Math.max(leagueNow() + DAY, (latest?.ends_ms ?? 0) + HOUR) / HOUR) * HOUR;
  return { name: `Season ${(latest?.number ?? 0) + 1}`, starts_ms: wallClock(startsMs), weeks: String(default_weeks) };
}

/** What the board types over a saved season or a new one, and what the league makes of it. */
export function usePlanDraft(list: ListSeasonsResponse, saved: Season | undefined) {
  const season = saved && String(saved.number);
  const key = season ?? "new";
  // Only what was touched is kept, so that all else is saved as the league has it now.
  const edits = unsaved.value[key] ?? {};
  const [first] = useState(() => firstValues(list));
  const [refused, setRefused] = useState<Fault | null>(null);
  const mining = saved?.mining ?? list.default_mining;
  const groups = mining?.groups ?? [];
  const savedStart = saved && wallClock(saved.starts_ms);
  const base: Draft = {
    when: "later",
    ...(saved ? { name: saved.name, starts_ms: wallClock(saved.starts_ms), weeks: String(saved.weeks) } : first),
    ...(mining && draftOf(mining)),
  };
  const isFixed = (field: string) => saved?.status === "running" && FIXED_AT_BLOCK_ZERO.includes(field);
  const draft = { ...base, ...Object.fromEntries(Object.entries(edits).filter(([field]) => !isFixed(field))) };
  const ids = groups.map(({ id }) => id);
  const wish = wishOf(draft, ids, savedStart);

  const typed = JSON.stringify(wish);
  const settled: typeof wish = JSON.parse(useSettled(typed, PREVIEW_DELAY_MS));
  // A preview is dropped and asked for anew when the season moves on under it.
  const stage = JSON.stringify([
    saved?.starts_ms,
    saved?.era,
    saved?.eras[saved.era - 1]?.shares.map((s) => s.used_up),
  ]);
  const isSteady = useSettled(stage, PREVIEW_DELAY_MS) === stage;
  const preview = useQuery("PreviewSeason", isSteady && !isFault(settled) ? { ...settled, season } : null);
  const faultOf = ({ detail }: Problem) => faultInPlan(detail, draft, groups, ladderKinds.data.value?.items ?? []);

  const fault = refused ?? (isFault(settled) ? settled : preview.problem && faultOf(preview.problem));

  function edit(field: string, value: string | null) {
    unsaved.value = { ...unsaved.value, [key]: { ...unsaved.value[key], [field]: value } };
    setRefused(null);
  }
  return {
    draft,
    groups,
    wish,
    fault,
    preview: preview.data,
    changed: Object.entries(draft).some(([field, value]) => value !== (base[field] ?? null)),
    edit,
    faultOf,
    refuse(found: Fault) {
      setRefused(found);
      focusFault();
    },
    forget: () => forgetEdits(key),
    /** The props that tie a `Field` to the draft. */
    bind: (field: string) => ({
      value: draft[field] ?? "",
      onInput: (value: string) => edit(field, value),
      error: fault?.field === field ? fault.text : undefined,
      disabled: isFixed(field),
    }),
  };
}

export type PlanDraft = ReturnType<typeof usePlanDraft>;
