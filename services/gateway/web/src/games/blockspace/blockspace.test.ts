import { expect, test } from "vitest";
import { cellName, cellNamed, keptOnBoard } from "./grid";
import { notate, placing, readMove, sideAt } from "./notation";
import { mirrored, type Piece, pieceOf, rotated, SHAPES, shapeOf, shifted } from "./shapes";

const onE5 = (piece: Piece, bottom = 0) =>
  placing(
    0,
    shifted(piece, cellNamed("e5", bottom)).map((cell) => cellName(cell, bottom)),
  );

test("there are 21 shapes, each as large as its name says and known again however it is turned", () => {
  expect(SHAPES).toHaveLength(21);
  for (const shape of SHAPES) {
    const piece = pieceOf(shape);
    expect(piece).toHaveLength(Number(shape[1]));
    expect(piece).toContainEqual({ x: 0, y: 0 });
    for (const turned of [piece, rotated(piece), mirrored(rotated(piece))]) expect(shapeOf(turned)).toBe(shape);
  }
});

test("a piece rotates clockwise, and mirrors left to right, about the cell that it is held by", () => {
  const piece = pieceOf("L3");
  expect(onE5(piece)).toBe("0:e4,e5,f5");
  expect(onE5(rotated(piece))).toBe("0:e4,d5,e5");
  expect(onE5(mirrored(pieceOf("L4")))).toBe("0:f4,d5,e5,f5");
  expect(onE5(piece, 1)).toBe("0:d5,e5,e6");
});

test("a piece is kept from hanging over an edge", () => {
  expect(keptOnBoard(pieceOf("I5"), { x: 0, y: 30 })).toEqual({ x: 2, y: 20 });
  expect(keptOnBoard(rotated(pieceOf("I5")), { x: 9, y: 0 })).toEqual({ x: 8, y: 2 });
});

test("cells are written by rank and then by file, and listed by their shape", () => {
  expect(placing(2, ["a10", "b9", "a9"])).toBe("2:a9,b9,a10");
  expect(["2:e2,e3,f3", "0:e20", "pass"].map(notate)).toEqual(["L3 e2", "I1 e20", "Pass"]);
});

test("a typed placing needs neither order nor index", () => {
  const read = (typed: string) => readMove(["I2", "L3", "L3"], typed);
  expect(["F3 e2 e3", "2: e3,e2,f3", " Pass"].map(read)).toEqual(["1:e2,e3,f3", "2:e2,e3,f3", "pass"]);
  expect(["e2", "e2 e4", "0:e22", "0:j1", ""].map(read)).toEqual([null, null, null, null, null]);
});

test("turns go Orange, Blue, Blue, Orange", () => {
  expect([0, 1, 2, 3, 4, 5].map(sideAt)).toEqual([0, 1, 1, 0, 0, 1]);
});
