import { expect, test } from "vitest";
import { piecesAfter } from "./position";

const view = {
  turn: 0,
  men: [
    ["c3", "g7"],
    ["d4", "d6"],
  ],
  kings: [["h2"], []],
  legal: [],
};
const black = (path: string[], complete: boolean) => piecesAfter(view, path, complete).filter((man) => man.side === 1);

test("a jumped piece stays until the chain is complete", () => {
  expect(black(["c3", "e5"], false).map((man) => man.jumped)).toEqual([true, undefined]);
  expect(black(["c3", "e5", "c7"], true)).toEqual([]);
});

test("a king takes the piece just before its landing", () => {
  expect(black(["h2", "c7"], true).map((man) => man.place)).toEqual(["d4"]);
});

test("a man is crowned on the far rank", () => {
  expect(piecesAfter(view, ["g7", "h8"], true)).toContainEqual({ side: 0, place: "h8", king: true });
});
