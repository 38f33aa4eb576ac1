import { expect, test } from "vitest";
import { ago, countdown, DAY, HOUR, signed, stopwatch } from "./format";

test("a stopwatch rounds down and never goes below zero", () => {
  expect([299_999, 3_847_000, -5].map(stopwatch)).toEqual(["4:59", "1:04:07", "0:00"]);
});

test("a countdown shows zero only once the deadline has passed", () => {
  expect([1, 0, 119_001].map(countdown)).toEqual(["0:01", "0:00", "2:00"]);
});

test("a long countdown is given in words", () => {
  expect([5 * HOUR, 7 * DAY - 1000].map(countdown)).toEqual(["5 hours", "7 days"]);
});

test("the past is given in its largest unit", () => {
  expect([59_000, 60_000, 3 * DAY].map(ago)).toEqual(["just now", "1 minute ago", "3 days ago"]);
});

test("a rating change always carries a sign", () => {
  expect([20, -20, 0].map(signed)).toEqual(["+20", "−20", "±0"]);
});
