import { expect, test } from "vitest";
import { reasonOf, scoreOf, verdictFor } from "./outcome";

const colour = (side: number) => (side === 0 ? "White" : "Black");

test.each([
  ["finished", "1-0", "checkmate", "Checkmate"],
  ["finished", "1-0", "resignation", "Black resigned"],
  ["finished", "0-1", "timeout", "White ran out of time"],
  ["finished", "1/2-1/2", "timeout", "Time ran out, but the other side cannot mate"],
  ["finished", "0-1", "no-moves-left", "No moves left"],
  ["finished", "0-1", "two-men", "White is down to two men"],
  ["finished", "0-1", "goal", "Black reached the far side"],
  ["finished", "1/2-1/2", "quiet-moves", "Too many moves without a mill"],
  ["finished", "1/2-1/2", "passes", "Passes ended the game with equal yields"],
  ["aborted", null, "no-first-move", "A first move was not made in time"],
  ["void", null, "ruling", "An admin voided the result"],
])("%s %s by %s is explained", (status, result, reason, words) => {
  expect(reasonOf({ game: "morris", status, result, reason }, colour)).toBe(words);
});

test("a void match has no winner and no score, whatever its result was", () => {
  const match = { status: "void", result: "1-0", reason: "ruling" };
  expect([verdictFor(match, 0), scoreOf(match)]).toEqual(["void", ""]);
});
