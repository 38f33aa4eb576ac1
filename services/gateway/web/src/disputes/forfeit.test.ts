import { expect, it } from "vitest";
import { upholdsNoShow } from "./forfeit";

it.each([
  ["a contested claim", { forfeit: false, winner: null, claimed_by: 0 }, [true, false, false]],
  ["a disputed forfeit", { forfeit: true, winner: 1, claimed_by: null }, [false, true, false]],
  ["a played match", { forfeit: false, winner: 1, claimed_by: null }, [false, false, false]],
])("knows which ruling on %s upholds a no-show", (_, room, upheld) => {
  expect([0, 1, undefined].map((side) => upholdsNoShow(room, side))).toEqual(upheld);
});
