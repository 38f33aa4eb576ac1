import { expect, test } from "vitest";
import type { FormatOptions, StandingsTable, TournamentPlan } from "../api/generated";
import { groupName, ordinal, whyBehind } from "./figures";
import { shortSource } from "./pairing";
import { pairingTerms } from "./terms";
import { daysOfMonth, duration } from "./times";

const blockli = (format: string, options: Partial<FormatOptions>) =>
  pairingTerms({ game: "blockli", format, best_of: 0, options } as TournamentPlan).join(" ");

test("Blockli's pairings state how many games there are, and how they count", () => {
  expect(blockli("round-robin", { blockli_games: 1 })).toMatch(/^A pairing is one game\./);
  expect(blockli("round-robin", { blockli_games: 2, blockli_separate: false })).toMatch(/two games.*as one pairing/);
  expect(blockli("two-stage", { blockli_games: 2, blockli_separate: true, blockli_decider: "race" })).toMatch(
    /^In the groups.*count separately.*third game.*race count/,
  );
  expect(blockli("swiss", { blockli_games: 1 })).toMatch(/^A pairing is two games/);
  expect(blockli("survival", { blockli_games: 2 })).toBe("");
});

test("a row that is level on points is told which figure put it behind", () => {
  const row = (behind_on: string, ...values: number[]) => ({ behind_on, figures: values.map((value) => ({ value })) });
  const table = {
    columns: [
      { id: "points", name: "Points" },
      { id: "buchholz", name: "Median Buchholz" },
    ],
    rows: [row("", 2, 4.5), row("buchholz", 2, 3), row("", 2, 3), row("points", 1, 5)],
  } as StandingsTable;
  const reasons = table.rows.map((_, index) => whyBehind(table, index, "chess"));
  expect(reasons).toEqual(["", "Behind on “Median Buchholz”: 3 against 4½", "", ""]);
});

test("places, groups and deadlines are named exactly", () => {
  expect([1, 2, 3, 4, 11, 12, 21, 113].map(ordinal).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 21st 113th");
  expect([1, 26, 27].map(groupName)).toEqual(["Group A", "Group Z", "Group AA"]);
  expect([600_000, 5_400_000, 86_400_000].map(duration)).toEqual(["10 minutes", "1 hour 30 minutes", "1 day"]);
});

test("a month's days leave no gap, also when it is reached from the 31st", () => {
  const days = daysOfMonth(new Date(2027, 11, 31, 12).getTime(), 2);
  expect(days).toHaveLength(29);
  expect(days[0]?.date).toEqual(new Date(2028, 1, 1));
  expect(days.slice(1).map(({ date }) => date.getTime())).toEqual(days.slice(0, -1).map(({ untilMs }) => untilMs));
});

test("a shortened source keeps its match's number", () => {
  const sources = ["Winner of Round of 64, match 17", "Loser of Upper round of 64, match 17", "Second of Group B"];
  expect(sources.map(shortSource)).toEqual(["Winner of match 17", "Loser of Upper 64, no. 17", "Second of Group B"]);
});
