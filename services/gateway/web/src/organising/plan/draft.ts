// A plan as it is typed, and the plan that it stands for.

import type {
  FormatOptions,
  PrizeTable,
  TournamentCatalogue,
  TournamentDeadlines,
  TournamentFormat,
  TournamentGame,
  TournamentPlan,
} from "../../api/generated";
import { readWhole } from "../../lib/typedNumbers";
import { DURATION_HELP, readDuration, writeDuration } from "../durations";
import { matters, OPTIONS, type OptionName, type OptionValue } from "./options";

export type DeadlineName = keyof TournamentDeadlines;
export const DEADLINES: DeadlineName[] = ["first_move_ms", "no_show_ms", "report_ms", "answer_ms"];

type Unchanged = Omit<
  TournamentPlan,
  "options" | "check_in_ms" | "round_interval_ms" | "deadlines" | "max_entries" | "prizes"
>;

/** Numbers are the text that was typed. A choice that does not suit the game or format is kept, but not sent. */
export interface Draft extends Unchanged {
  options: Partial<Record<OptionName, OptionValue>>;
  check_in: string;
  pace: "at-once" | "rounds";
  round_interval: string;
  deadlines: Partial<Record<DeadlineName, string>>;
  max_entries: string;
  prize_kind: "none" | "shares" | "fixed";
  pot: string;
  shares: string[];
  fixed: string[];
}

/** By field, as the league names them. */
export type Problems = Record<string, string>;

const LARGEST_INT32 = 2 ** 31 - 1;

export function blankDraft(catalogue: TournamentCatalogue, time_zone: string): Draft {
  return {
    name: "",
    description: "",
    game: "",
    mode: "",
    format: "",
    entrants: "",
    best_of: 0,
    options: {},
    time_zone,
    closes_at: "",
    starts_at: "",
    ends_at: "",
    check_in: "",
    pace: "at-once",
    round_interval: "1 day",
    deadlines: {},
    max_entries: "",
    late_entry: false,
    wait_for_start: false,
    directed: false,
    prize_kind: "none",
    pot: "",
    shares: catalogue.prize_tables[0]?.shares_percent.map(String) ?? [""],
    fixed: [""],
  };
}

export function draftOf(plan: TournamentPlan, catalogue: TournamentCatalogue): Draft {
  const { options, check_in_ms, round_interval_ms, deadlines, max_entries, prizes, ...unchanged } = plan;
  const blank = blankDraft(catalogue, plan.time_zone);
  const most =
    (plan.format === "clones" && options?.slots) || catalogue.formats.find(({ id }) => id === plan.format)?.max_entries;
  const given = <T>(all: Record<string, T | null>) =>
    Object.entries(all).filter((each): each is [string, T] => each[1] !== null);
  return {
    ...blank,
    ...unchanged,
    // A start that is only the default must follow the close when that is moved.
    starts_at: plan.starts_at === plan.closes_at ? "" : plan.starts_at,
    options: Object.fromEntries(given<OptionValue>({ ...options })),
    check_in: check_in_ms ? writeDuration(check_in_ms) : "",
    ...(round_interval_ms > 0 && { pace: "rounds", round_interval: writeDuration(round_interval_ms) }),
    deadlines: Object.fromEntries(given<number>({ ...deadlines }).map(([name, ms]) => [name, writeDuration(ms)])),
    max_entries: max_entries && max_entries !== most ? String(max_entries) : "",
    ...(prizes?.fixed_sats.length
      ? { prize_kind: "fixed", fixed: prizes.fixed_sats.map(String) }
      : prizes?.pot_sats && {
          prize_kind: "shares",
          pot: String(prizes.pot_sats),
          shares: prizes.shares_percent.map(String),
        }),
  };
}

export interface Reading {
  plan: TournamentPlan;
  /** What could not be read. The plan has the default there. */
  problems: Problems;
  game: TournamentGame | undefined;
  format: TournamentFormat | undefined;
  /** Those that the form asks for. */
  options: OptionName[];
  /** Whether it has matches that the league can start and chase. */
  hasMatches: boolean;
  hasRounds: boolean;
  takesLatecomers: boolean;
  live: boolean;
}

export function read(draft: Draft, catalogue: TournamentCatalogue): Reading {
  const problems: Problems = {};
  function number(field: string, typed: string, reader: typeof readWhole, help: string): number | null {
    const value = reader(typed);
    if (value === null && typed.trim()) problems[field] = help;
    return value;
  }
  const small = (typed: string) => ((readWhole(typed) ?? 0) > LARGEST_INT32 ? LARGEST_INT32 : readWhole(typed));
  const count = (field: string, typed: string) => number(field, typed, small, "Write a whole number.");
  const duration = (field: string, typed = "") => number(field, typed, readDuration, DURATION_HELP);

  const game = catalogue.games.find(({ id }) => id === draft.game) ?? (draft.game ? undefined : catalogue.games[0]);
  const mode = game?.modes.find(({ id }) => id === draft.mode) ?? game?.modes[0];
  const formatId = game?.formats.includes(draft.format) === false ? game.formats[0] : draft.format;
  const format = catalogue.formats.find(({ id }) => id === formatId);
  const entrants = (mode?.players_a_side ?? 1) === 1 ? "players" : draft.entrants === "mixed" ? "mixed" : "lineups";
  const takesLatecomers = Boolean(format?.takes_late_entries) && entrants !== "mixed";
  const hasMatches = game?.kind === "refereed" || game?.kind === "room";
  const hasRounds = game?.kind !== "lobby" && formatId !== "leaderboard";

  const chosen = (name: OptionName) => draft.options[name] ?? catalogue.defaults?.[name];
  const options = ((format?.options ?? []) as OptionName[]).filter(
    (name) => name in OPTIONS && matters(name, game?.id ?? "", formatId ?? "", chosen),
  );
  function option(name: OptionName) {
    const value = options.includes(name) ? (draft.options[name] ?? null) : null;
    return typeof value === "string" && !OPTIONS[name].choices ? count(`options.${name}`, value) : value;
  }

  const inRounds = hasRounds && draft.pace === "rounds";
  const round_interval_ms = inRounds ? (duration("round_interval_ms", draft.round_interval) ?? 0) : 0;
  if (inRounds && !round_interval_ms) problems.round_interval_ms = DURATION_HELP;
  const applies = (name: DeadlineName) =>
    hasMatches && !draft.directed && (name === "first_move_ms") === (game.kind === "refereed");
  const deadline = (name: DeadlineName) =>
    applies(name) ? duration(`deadlines.${name}`, draft.deadlines[name]) : null;

  const plan: TournamentPlan = {
    name: draft.name,
    description: draft.description,
    game: game?.id ?? draft.game,
    mode: mode?.id ?? "",
    format: formatId ?? "",
    entrants,
    options: byName(Object.keys(OPTIONS) as OptionName[], option) as FormatOptions,
    best_of: game?.best_of.includes(draft.best_of) ? draft.best_of : (game?.best_of[0] ?? 0),
    time_zone: draft.time_zone,
    closes_at: draft.closes_at,
    starts_at: draft.starts_at,
    ends_at: formatId === "leaderboard" ? draft.ends_at : "",
    check_in_ms: duration("check_in_ms", draft.check_in) ?? 0,
    round_interval_ms,
    deadlines: byName(DEADLINES, deadline),
    max_entries: count("max_entries", draft.max_entries) ?? 0,
    late_entry: draft.late_entry && takesLatecomers,
    wait_for_start: draft.wait_for_start && formatId !== "leaderboard",
    directed: draft.directed && formatId !== "leaderboard",
    prizes: readPrizes(draft, problems),
  };
  return { plan, problems, game, format, options, hasMatches, hasRounds, takesLatecomers, live: mode?.live ?? true };
}

const byName = <K extends string, V>(names: K[], value: (name: K) => V) =>
  Object.fromEntries(names.map((name) => [name, value(name)])) as Record<K, V>;

function readPrizes(draft: Draft, problems: Problems): PrizeTable | null {
  if (draft.prize_kind === "none") return null;
  const fixed = draft.prize_kind === "fixed";
  const amounts = (fixed ? draft.fixed : draft.shares).map((typed) => readWhole(typed) ?? 0);
  const pot_sats = fixed ? amounts.reduce((sum, each) => sum + each, 0) : (readWhole(draft.pot) ?? 0);
  const unread = amounts.findIndex((amount) => !amount || (!fixed && amount > 100));
  if (unread >= 0) {
    problems.prizes = `Give place ${unread + 1} a whole number of ${fixed ? "sats" : "per cent, up to 100"}, or remove it.`;
  }
  if (!fixed && !pot_sats) problems["prizes.pot_sats"] = "Write the pot as a whole number of sats.";
  if (unread >= 0 || !pot_sats) return null;
  return { pot_sats, shares_percent: fixed ? [] : amounts, fixed_sats: fixed ? amounts : [] };
}
