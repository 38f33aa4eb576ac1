// A plan's choices, in sentences.
import type { FormatOptions, TournamentPlan } from "../api/generated";
import { counted } from "../lib/format";
import { duration } from "./times";

const SURVIVAL_RULES: Record<string, string> = {
  survival: "survival.lives",
  chips: "chips.play",
  streak: "streak.play",
  clones: "clones.bracket",
  gsl: "gsl.group",
  "parallel-survival": "parallel.games",
};
const GROUP_FORMATS = ["round-robin", "two-stage"];
const KNOCKOUT_FORMATS = ["single-elimination", "double-elimination", "two-stage"];
const REPLAYED_GAMES = ["chess", "morris", "checkers", "blockspace"];

type Sentence = string | false | null | undefined | 0;
const told = (sentences: Sentence[]) => sentences.filter((each): each is string => Boolean(each));

function knockout(kind: string | null, options: FormatOptions): Sentence {
  if (kind === "single-elimination") return `There is ${options.third_place ? "a" : "no"} match for third place.`;
  return options.final_reset
    ? "If the lower bracket's winner takes the grand final, it is played again."
    : "The grand final is played once, whoever wins it.";
}

function ofFormat(format: string, options: FormatOptions): Sentence[] {
  const limit = `Play ends after ${counted(options.round_limit ?? 0, "round")} at the latest.`;
  const meetings = ["once", "twice", "three times"][(options.cycles ?? 1) - 1];
  switch (format) {
    case "swiss":
      return [
        options.rounds
          ? `${counted(options.rounds, "round")}.`
          : "The rounds follow the field: 3 for 8 entries, 4 for 16, and so on.",
      ];
    case "round-robin":
      return [`Each pair meets ${meetings}.`];
    case "two-stage":
      return [
        `Groups of up to ${options.group_size}, from each of which ${options.group_advance} will advance.`,
        options.cycles !== 1 && `In a group, each pair meets ${meetings}.`,
        `The playoff is a ${options.playoff?.replace("-", " ")}.`,
        knockout(options.playoff, options),
      ];
    case "single-elimination":
    case "double-elimination":
      return [knockout(format, options)];
    case "free-for-all":
      return [`Heats of up to ${options.heat_size}, from each of which ${options.heat_advance} will advance.`];
    case "survival":
    case "parallel-survival":
      return [`Everyone starts with ${counted(options.lives ?? 0, "life", "lives")}.`, limit];
    case "chips":
      return [`Everyone starts with ${counted(options.chips ?? 0, "chip")}.`, limit];
    case "streak":
      return [`${options.streak_limit} losses in a row put a player out.`, limit];
    case "clones":
      return [options.slots ? `The bracket has ${options.slots} slots.` : "The bracket's size follows the field's."];
    case "gsl":
      return [`Earlier meetings ${options.carry_over ? "count" : "do not count"} toward a best of 3 or 5.`];
    default:
      return [];
  }
}

export function formatTerms(plan: TournamentPlan): string[] {
  return told([
    ...(plan.options && plan.game !== "aoe2" ? ofFormat(plan.format, plan.options) : []),
    plan.entrants === "lineups" && "Clans enter their lineups.",
    plan.entrants === "mixed" && "Players sign up alone, and the draw makes the teams.",
    plan.late_entry && "Latecomers may join after the close, outside the draw.",
    plan.directed && "The directors enter all results.",
  ]);
}

/** What one pairing consists of. */
export function pairingTerms({ game, format, best_of, options }: TournamentPlan): string[] {
  const series = best_of > 1 && `A match is a best of ${best_of}.`;
  if (format in SURVIVAL_RULES) return told([series]);
  const hasKnockout = KNOCKOUT_FORMATS.includes(format);
  if (game !== "blockli" || !options) {
    const replayed = hasKnockout && REPLAYED_GAMES.includes(game);
    return told([series, replayed && "In the knockout, a draw brings a replay with swapped colours."]);
  }
  const where = format === "two-stage" ? "In the groups, a" : "A";
  const counting = options.blockli_separate
    ? "The two count separately: 1 for each win, and ½ for each draw."
    : "The two count as one pairing, so 1:1 is a draw.";
  const inGroups =
    options.blockli_games === 1
      ? [`${where} pairing is one game.`, "It counts 1 for a win, and ½ for a draw."]
      : [`${where} pairing is two games with swapped colours.`, counting];
  const decider = options.blockli_decider === "race" ? "its race count decides" : "it is replayed as in chess";
  return told([
    ...(GROUP_FORMATS.includes(format) ? inGroups : []),
    format === "swiss" && "A pairing is two games with swapped colours, and 1:1 is a draw.",
    hasKnockout && "A knockout pairing is two games with swapped colours.",
    hasKnockout && `1:1 brings a third game. If that is drawn, ${decider}.`,
  ]);
}

export function deadlineTerms({ deadlines }: TournamentPlan): [what: string, within: string][] {
  const all = [
    ["To make the first move", deadlines?.first_move_ms],
    ["To appear", deadlines?.no_show_ms],
    ["To report the result", deadlines?.report_ms],
    ["To answer a report", deadlines?.answer_ms],
  ] as const;
  return all.flatMap(([what, ms]) => (ms ? [[what, duration(ms)]] : []));
}

export function paceTerms(plan: TournamentPlan): string[] {
  const paced = plan.format !== "leaderboard" && plan.game !== "aoe2" && !plan.directed;
  return told([
    plan.wait_for_start && "Round 1 waits for a director's Start.",
    plan.round_interval_ms
      ? `Rounds begin ${duration(plan.round_interval_ms)} apart.`
      : paced && "Each match starts as soon as it can be played.",
  ]);
}

export const ruleOf = ({ game, format }: TournamentPlan) =>
  game === "aoe2" ? "lobby.split" : (SURVIVAL_RULES[format] ?? `format.${format}`);
