import { expect, test } from "vitest";
import { heatResult } from "./results";

test("typed places run 1, 2, 2, 4, with the absent last", () => {
  expect(heatResult([4, 5, 6, 7, 8], [3, null, 2, 1, 2])).toEqual({ places: [4, 5, 2, 1, 2], absent: [5], score: [] });
  expect(heatResult([1, 2], [null, null])).toEqual({ places: [], absent: [1, 2], score: [] });
});
