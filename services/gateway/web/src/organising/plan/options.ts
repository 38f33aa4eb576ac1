// How the form asks for each option of a format, and when.
import type { FormatOptions } from "../../api/generated";

export type OptionName = keyof FormatOptions;
export type OptionValue = string | number | boolean;

interface OptionField {
  label: string;
  hint?: string;
  /** Without them it is a whole number, or a box to tick if its default is true or false. */
  choices?: [value: OptionValue, label: string][];
  /** What 0 stands for. */
  zero?: string;
}

export const OPTIONS: Record<OptionName, OptionField> = {
  rounds: { label: "Rounds", zero: "As the field needs" },
  cycles: {
    label: "Everyone meets",
    choices: [
      [1, "Once"],
      [2, "Twice"],
      [3, "3 times"],
    ],
  },
  group_size: { label: "Group size" },
  group_advance: { label: "Advance from each group" },
  playoff: {
    label: "Playoff",
    choices: [
      ["single-elimination", "Single elimination"],
      ["double-elimination", "Double elimination"],
    ],
  },
  third_place: { label: "Play a match for third place" },
  final_reset: { label: "Replay the grand final if the lower bracket’s winner takes it" },
  heat_size: { label: "Heat size" },
  heat_advance: { label: "Advance from each heat" },
  blockli_games: {
    label: "Games in a pairing",
    choices: [
      [1, "One"],
      [2, "Two, with swapped colours"],
    ],
  },
  blockli_separate: { label: "Count the two games separately" },
  blockli_decider: {
    label: "After a drawn third game",
    choices: [
      ["race", "The race count decides"],
      ["replays", "Replay, as in chess"],
    ],
  },
  lives: { label: "Lives" },
  chips: { label: "Chips to start with" },
  streak_limit: {
    label: "Out after",
    choices: [
      [2, "2 losses in a row"],
      [3, "3 losses in a row"],
    ],
  },
  slots: {
    label: "Bracket size",
    choices: [[0, "The smallest with two copies each"], ...[4, 8, 16, 32, 64].map(slots)],
  },
  carry_over: { label: "Earlier encounters count toward a best of 3 or 5" },
  round_limit: { label: "Round limit", hint: "Then the ranking decides." },
};

function slots(count: number): [number, string] {
  return [count, `${count} slots`];
}

/** Of the options that a format reads, whether this one has an effect with this game and the other options. */
export function matters(name: OptionName, game: string, format: string, chosen: (name: OptionName) => unknown) {
  if (game === "aoe2" || (name.startsWith("blockli_") && game !== "blockli")) return false;
  if (name === "blockli_separate") return chosen("blockli_games") === 2;
  if (format === "two-stage" && name === "third_place") return chosen("playoff") === "single-elimination";
  if (format === "two-stage" && name === "final_reset") return chosen("playoff") === "double-elimination";
  return true;
}
