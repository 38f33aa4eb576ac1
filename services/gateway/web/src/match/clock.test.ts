import { expect, test } from "vitest";
import { clockAfter, clockDigits, firstMoveDeadline, hoursLeft, isHeld, remainingMs, timeForMove } from "./clock";

const clock = { remaining_ms: [20_000, 300_000], as_of_ms: 100_000, running_side: 0, deadline_ms: 120_000 };

test("only the running side loses time, and never more than it has", () => {
  expect([0, 1].map((side) => remainingMs(clock, side, 105_000))).toEqual([15_000, 300_000]);
  expect(remainingMs(clock, 0, 999_000)).toBe(0);
});

test("after an outage the clock stands until its time comes", () => {
  expect([remainingMs(clock, 0, 40_000), isHeld(clock, 40_000), isHeld(clock, 100_000)]).toEqual([20_000, true, false]);
});

test("a deadline without a running clock is for a first move", () => {
  expect([firstMoveDeadline({ ...clock, running_side: null }), firstMoveDeadline(clock)]).toEqual([120_000, null]);
});

test("a replay's clocks follow who moved, also where turns do not alternate", () => {
  const match = { initial_ms: 9, move_sides: [0, 1, 1, 0], move_clocks_ms: [8, 7, 6, 5] };
  expect([clockAfter(match, 0, 3), clockAfter(match, 1, 3), clockAfter(match, 1, 1)]).toEqual([8, 6, 9]);
});

test("in correspondence only the side to move loses time, shown in hours until the last one", () => {
  const match = { initial_ms: 86_400_000, turn: 1, clock: { ...clock, running_side: null, deadline_ms: 9_000_000 } };
  const shown = (side: number, nowMs: number) => hoursLeft(timeForMove(match, side, nowMs));
  expect([shown(0, 0), shown(1, 0), shown(1, 8_939_000)]).toEqual(["24h", "2h 30m", "1:01"]);
});

test("tenths appear when time is low", () => {
  expect([clockDigits(20_000), clockDigits(9_870)]).toEqual([
    { whole: "0:20", tenths: "" },
    { whole: "0:09", tenths: ".8" },
  ]);
});
