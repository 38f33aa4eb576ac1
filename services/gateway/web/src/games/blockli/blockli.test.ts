import { expect, test } from "vitest";
import { blockInGroove, centreOf, centreOfBlock, isOnBlock, squareNear } from "./geometry";
import { blockName, blockNamed, objectionTo, squareName, squareNamed } from "./maze";
import { layoutAfter, readMove } from "./position";

const objection = (block: string, others: string, pawns = "e1 e9") =>
  objectionTo(blockNamed(block), others.split(" ").map(blockNamed), pawns.split(" ").map(squareNamed));

test("a block may touch another, but not overlap or cross it", () => {
  expect(objection("e3h", "e3h")).toBe("overlaps another block");
  expect(objection("f3h", "e3h")).toBe("overlaps another block");
  expect(objection("e4v", "e3v")).toBe("overlaps another block");
  expect(objection("e3v", "e3h")).toBe("crosses another block");
  expect(objection("g3h", "e3h")).toBeNull();
  expect(objection("f3v", "e3h g3h")).toBeNull();
});

test("a block must leave both pawns a path", () => {
  expect(objection("e1h", "d1v f1v")).toBe("seals off White from the goal");
  expect(objection("e8h", "d8v f8v")).toBe("seals off Black from the goal");
  expect(objection("e1h", "d1v f1v", "e2 e9")).toBeNull();
});

test("the moves tell where everything stands, and what moved last", () => {
  expect(layoutAfter(["e2", "e3h", "d2"])).toEqual({
    pawns: ["d2", "e9"],
    blocks: [{ name: "e3h", side: 1 }],
    lastMove: ["e2", "d2"],
  });
  expect(layoutAfter(["a8v"]).lastMove).toEqual(["a8v"]);
});

test("typed moves are read in any case, and only on the board", () => {
  expect([" E2", "e3 H", "i9", "i1h", "a9v", "e10", ""].map(readMove)).toEqual([
    ...["e2", "e3h", "i9"],
    ...[null, null, null, null],
  ]);
});

test.each([0, 1])("seen from side %i, a point names the square or the groove under it", (bottom) => {
  const at = (file: number, rank: number) => centreOf({ file, rank }, bottom);
  const groove = (file: number, rank: number) => {
    const block = blockInGroove(at(file, rank), bottom);
    return block && blockName(block);
  };
  expect(squareName(squareNear(at(4.2, 1.9), bottom))).toBe("e3");
  expect([groove(4.2, 2.5), groove(4.5, 2.2), groove(8.3, 7.5), groove(4, 2)]).toEqual(["e3h", "e3v", "h8h", null]);
  expect(centreOfBlock(blockNamed("e3h"), bottom)).toEqual(at(4.5, 2.5));
  expect(isOnBlock(at(5.3, 2.5), blockNamed("e3h"), bottom)).toBe(true);
  expect(isOnBlock(at(5.3, 2.5), blockNamed("e3v"), bottom)).toBe(false);
});
