import { expect, test } from "vitest";
import { gridLines } from "./chartScale";

test("the lines enclose every value, in round steps", () => {
  expect(gridLines([1000, 1020, 963, 1131])).toEqual([950, 1000, 1050, 1100, 1150]);
});

test("a rating that never moved still has a scale", () => {
  expect(gridLines([1000, 1000])).toEqual([1000, 1010]);
});
