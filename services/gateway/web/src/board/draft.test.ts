import { afterEach, expect, test, vi } from "vitest";
import { readDecimal, readWhole } from "../lib/typedNumbers";
import { draftOf, wishOf } from "./draft";
import { faultInPlan } from "./faults";
import { readWallClock } from "./wallClock";

const BLITZ = { game: "chess", mode: "blitz" };
const CHESS = { id: "chess", name: "Chess", share_percent: 32, weights: [{ ...BLITZ, weight: 1 }] };
const NUMBERS = {
  supply_sats: 2_100_000,
  reward_sats: 2100,
  era_days: 28,
  min_moves: 20,
  daily_limit: 5,
  pair_limit: 1,
};
const DRAFT = { ...draftOf({ ...NUMBERS, groups: [CHESS] }), when: "now", weeks: "13" };

afterEach(() => vi.unstubAllEnvs());

test("a time that the clocks skip is refused, and its neighbours are exact", () => {
  vi.stubEnv("TZ", "Europe/Berlin");
  expect(readWallClock("2027-03-28T02:30")).toMatch("02:30 does not exist");
  expect(readWallClock("2027-03-28T01:59")).toBe(Date.parse("2027-03-28T00:59Z"));
  expect(readWallClock("2027-03-28T03:00")).toBe(Date.parse("2027-03-28T01:00Z"));
  expect(readWallClock("2026-10-25T02:30")).toBe(Date.parse("2026-10-25T00:30Z"));
  expect(readWallClock("")).toBe("Enter a date and a time.");
});

test("numbers are read as people write them, and never guessed", () => {
  expect(["2100", "2,100", "2.100", " 2 100 "].map(readWhole)).toEqual([2100, 2100, 2100, 2100]);
  expect(["", "2.5", "1e3", "21,00"].map(readWhole)).toEqual([null, null, null, null]);
  expect(["1.5", "1,5", "", "x"].map(readDecimal)).toEqual([1.5, 1.5, null, null]);
});

test("a draft gives back its plan, with ladders added and taken out", () => {
  const draft = { ...DRAFT, "weight chess chess blitz": null, "weight chess pong live": "0,5" };
  const groups = [
    {
      ...CHESS,
      name: "",
      weights: [
        { game: "pong", mode: "live", weight: 0.5 },
        { ...BLITZ, weight: 0 },
      ],
    },
  ];
  expect(wishOf(draft, ["chess"])).toEqual({ weeks: 13, mining: { ...NUMBERS, groups } });
  expect(wishOf({ ...DRAFT, era_days: "" }, ["chess"])).toEqual({ field: "era_days", text: "Enter a whole number." });
});

test.each([
  ["`weeks` must be from 1 to 52.", "weeks", "“Weeks” must be from 1 to 52."],
  ["`share_percent`: the shares total 101 %.", "shares", "The shares total 101 %."],
  ["`share_percent` of Chess must be from 0.", "share chess", "The share of Chess must be from 0."],
  ["`weight` of Chess blitz must be from 0.", "weight chess chess blitz", "The weight of Chess blitz must be from 0."],
  ["The league cannot be reached.", null, "The league cannot be reached."],
])("the refusal %s finds its field", (detail, field, text) => {
  const kinds = [{ ...BLITZ, game_name: "Chess", mode_name: "Blitz", players_a_side: 1 }];
  expect(faultInPlan(detail, DRAFT, [CHESS], kinds)).toEqual({ field, text });
});
