import { expect, test } from "vitest";
import { orderOf, resultOf, swapped } from "./order";

const SEEDS = [2, 3, 6, 7];

test("a report comes back from its form unchanged", () => {
  const report = { places: [4, 1, 3, 1], absent: [2] };
  expect(orderOf(SEEDS, report).map(({ seed }) => seed)).toEqual([3, 7, 6, 2]);
  expect(resultOf(SEEDS, orderOf(SEEDS, report))).toEqual(report);
});

test("whoever did not come is last, wherever they stand", () => {
  const order = orderOf(SEEDS).map((each) => ({ ...each, absent: each.seed === 2 }));
  expect(resultOf(SEEDS, order)).toEqual({ places: [4, 1, 2, 3], absent: [2] });
});

test("a move makes no new allies", () => {
  const order = orderOf(SEEDS, { places: [1, 1, 3, 4], absent: [] });
  expect(resultOf(SEEDS, swapped(order, 1)).places).toEqual([1, 3, 2, 4]);
});
