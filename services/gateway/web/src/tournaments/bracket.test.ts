import { expect, test } from "vitest";
import type { TournamentPairing } from "../api/generated";
import { columnTitle, cutIntoParts, foremost, layOut, shortName, withoutByes } from "./bracket";

const side = (seed: number | null) => ({ seed, source: "", place: null, score: null });

function spot(id: string, round: number, row: number, winner_to: string, more: Partial<TournamentPairing> = {}) {
  const sides = [side(null), side(null)];
  return { id, name: id, stage: "upper", round, row, winner_to, status: "vacant", sides, ...more } as TournamentPairing;
}

function knockout(size: number): TournamentPairing[] {
  const spots = [];
  for (let round = 1, rows = size / 2; rows >= 1; round++, rows /= 2) {
    for (let row = 1; row <= rows; row++) {
      spots.push(spot(`${round}-${row}`, round, row, rows > 1 ? `${round + 1}-${Math.ceil(row / 2)}` : ""));
    }
  }
  return spots;
}

const positions = (pairings: TournamentPairing[]) =>
  Object.fromEntries(layOut(pairings).columns.flatMap((all) => all.map((at) => [at.pairing.id, [at.column, at.row]])));

const BYE = { sides: [side(1)], status: "decided", decided_by: "bye" };

test("a match stands midway between the two that feed it, in whatever order they were issued", () => {
  expect(positions(knockout(4).reverse())).toEqual({ "1-1": [0, 0], "1-2": [0, 1], "2-1": [1, 0.5] });
  const links = layOut(knockout(4)).links.map(([from, to]) => `${from.pairing.id} ${to.pairing.id}`);
  expect(links).toEqual(["1-1 2-1", "1-2 2-1"]);
});

test("byes take no room, and no two cards overlap without them", () => {
  const five = knockout(8).map((each) => (["1-1", "1-3", "1-4"].includes(each.id) ? { ...each, ...BYE } : each));
  expect(positions(withoutByes(five))).toEqual({ "1-2": [0, 0], "2-1": [1, 0], "2-2": [1, 1], "3-1": [2, 0.5] });
});

test("a bye that follows a played match stays, so that the path is whole", () => {
  const pairings = [spot("played", 1, 1, "bye"), spot("bye", 2, 1, "last", BYE), spot("last", 3, 1, "")];
  expect(withoutByes(pairings)).toEqual(pairings);
});

test("the match for third place stands under the final, within the picture", () => {
  const pairings = [...knockout(4), spot("third", 2, 1, "", { stage: "third-place" })];
  const [column, row = 0] = positions(pairings).third ?? [];
  expect(column).toBe(1);
  expect(row).toBeGreaterThanOrEqual(1.5);
  expect(layOut(pairings).rows).toBe(row + 1);
});

test("64 entries are one picture, and 1024 are cut into parts that leave nothing out", () => {
  expect(cutIntoParts(knockout(64))).toHaveLength(1);
  const parts = cutIntoParts(knockout(1024));
  expect(parts.map((part) => layOut(part).rows)).toEqual([...Array(32).fill(16), 32]);
  expect(new Set(parts.flat()).size).toBe(1023);
});

test("the page opens at an entry's latest match, or else at the earliest that is open", () => {
  const pairings = [
    spot("final", 3, 1, ""),
    spot("semi", 2, 1, "final", { status: "open", sides: [side(1), side(4)] }),
    spot("won", 1, 1, "semi", { status: "decided", sides: [side(1), side(8)] }),
    spot("slow", 1, 3, "", { status: "open", sides: [side(2), side(7)] }),
  ];
  expect([1, 8, null].map((seed) => foremost(pairings, seed)?.id)).toEqual(["semi", "won", "slow"]);
});

test.each([
  ["Upper semi-final 2", "Upper semi-finals", "Upper semi-final 2"],
  ["Round of 16, match 3", "Round of 16", "Match 3"],
  ["Lower round 2", "Lower round 2", "Lower round 2"],
])("%s is under %s as %s", (name, column, card) => {
  expect([columnTitle(spot(name, 1, 1, "")), shortName(spot(name, 1, 1, ""))]).toEqual([column, card]);
});
