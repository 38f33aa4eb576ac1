import { expect, test } from "vitest";
import { MINUTE, readDuration, writeDuration } from "./durations";

test.each([
  ["20", 20],
  [" 20 Min ", 20],
  ["1h30", 90],
  ["1,5 hours", 90],
  ["1 day 2 h", 26 * 60],
  ["1 week", 7 * 24 * 60],
])("%s is %d minutes, and is written so that it reads the same", (typed, minutes) => {
  expect(readDuration(typed)).toBe(minutes * MINUTE);
  expect(readDuration(writeDuration(minutes * MINUTE))).toBe(minutes * MINUTE);
});

test.each(["", "soon", "-5", "1:30", "2 months", "1 30", "1,000"])("“%s” is not guessed at", (typed) => {
  expect(readDuration(typed)).toBeNull();
});
