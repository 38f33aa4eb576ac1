import { expect, test } from "vitest";
import { afterChoosing, completedMove, nextPlaces, placesOf, typedMove } from "./entry";
import { track } from "./tracking";

const LEGAL = ["c1xa3xc5", "c1xe3xc5", "g1xe3"];
const routes = LEGAL.map((move) => ({ move, places: placesOf(move) }));
const clicking = (...places: string[]) =>
  places.reduce<string[]>((entered, place) => afterChoosing(routes, entered, place), []);

test("two chains that share their start and end are told apart by the step between", () => {
  expect(nextPlaces(routes, clicking("c1"))).toEqual(["a3", "e3"]);
  expect(completedMove(routes, clicking("c1", "e3"))).toBeUndefined();
  expect(completedMove(routes, clicking("c1", "e3", "c5"))).toBe("c1xe3xc5");
});

test("a click on another man picks that one, and a second click puts it down", () => {
  expect([clicking("c1", "g1"), clicking("c1", "c1"), clicking("c1", "h8")]).toEqual([["g1"], [], []]);
});

test("a stray click keeps a half-made chain, and one on its start gives it up", () => {
  expect([clicking("c1", "a3", "g1"), clicking("c1", "a3", "c1")]).toEqual([["c1", "a3"], []]);
});

test("a typed move needs every square, but no separators", () => {
  expect(["C1 a3 c5", "g1e3", "c1xc5", ""].map((typed) => typedMove(LEGAL, typed))).toEqual([
    "c1xa3xc5",
    "g1xe3",
    null,
    null,
  ]);
});

test("a man that moves stays the same man, and one that is taken fades", () => {
  const [mover, victim] = track(
    [],
    [
      { side: 0, place: "c3" },
      { side: 1, place: "d4" },
    ],
  );
  const after = track(
    [mover, victim].flatMap((man) => man ?? []),
    [{ side: 0, place: "e5" }],
  );
  expect(after).toEqual([
    { ...mover, place: "e5" },
    { ...victim, gone: true },
  ]);
});
