import { expect, test } from "vitest";
import { materialLead, readMove, replay } from "./position";

const after = (moves: string) => replay(moves.split(" "));
const MAY_CASTLE = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5";
const MAY_PROMOTE = "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6";

test("stored moves are shown as SAN", () => {
  expect(after(`${MAY_CASTLE} e1g1 c5f2`).sans.slice(-3)).toEqual(["Bc5", "O-O", "Bxf2+"]);
});

test.each(["O-O", "0-0", "o-o", "oo", "e1g1", "e1h1"])(
  "castling typed as %s is sent as the king's two steps",
  (typed) => {
    expect(readMove(after(MAY_CASTLE).position, typed)).toBe("e1g1");
  },
);

test.each([
  ["nc3", "b1c3"],
  ["bxf7", "c4f7"],
  ["b4", "b2b4"],
  [" D2-D4 ", "d2d4"],
  ["O-O-O", null],
  ["e5", null],
  ["0000", null],
  ["Q@d4", null],
  ["", null],
])("%j is read as %s", (typed, move) => {
  expect(readMove(after(MAY_CASTLE).position, typed)).toBe(move);
});

test("a promotion needs its piece", () => {
  const { position } = after(MAY_PROMOTE);
  expect(["bxa8=N", "b7a8q", "b7a8"].map((typed) => readMove(position, typed))).toEqual(["b7a8n", "b7a8q", null]);
});

test("the lead in material counts a promoted piece", () => {
  const { position } = after(`${MAY_PROMOTE} b7a8q`);
  expect(materialLead(position, "white")).toEqual({ surplus: ["queen", "rook", "bishop", "pawn"], points: 18 });
  expect(materialLead(position, "black")).toEqual({ surplus: [], points: -18 });
});
