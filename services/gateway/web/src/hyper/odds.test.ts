import { expect, test, vi } from "vitest";
import { conquestOdds, percent, rollOdds } from "./odds";
import type { Land, Troops } from "./view";

vi.setConfig({ testTimeout: 60_000 });

const land = (units: Troops, plain = 0, againstAsic = plain): Land => ({
  owner: 0,
  units,
  defence: [plain, againstAsic],
});

/** By how many the attacker loses. The five dice are the digits of a number in base 6; a missing one shows -1. */
function enumerated(attackDice: number, defenceDice: number, attackBonus: number, defenceBonus: number): number[] {
  const ways = [0, 0, 0];
  for (let n = 0; n < 7776; n++) {
    const die = (place: number, thrown: boolean) => (thrown ? Math.floor(n / 6 ** place) % 6 : -1);
    const [a, b, c, d, e] = [
      die(0, true),
      die(1, attackDice > 1),
      die(2, attackDice > 2),
      die(3, true),
      die(4, defenceDice > 1),
    ];
    const [high, second] = [Math.max(a, b, c), a + b + c - Math.max(a, b, c) - Math.min(a, b, c)];
    const lost =
      Number(high + attackBonus <= Math.max(d, e) + defenceBonus) +
      Number(b >= 0 && e >= 0 && second <= Math.min(d, e));
    ways[lost] = (ways[lost] ?? 0) + 1;
  }
  return ways.slice(0, Math.min(attackDice, defenceDice) + 1).map((count) => count / 7776);
}

test("a roll's odds are those of all throws, with every pair of bonuses", () => {
  expect(rollOdds(land([4, 0, 0]), land([2, 0, 0]), 1).map(({ odds }) => odds * 7776)).toEqual([2890, 2611, 2275]);
  for (const dice of [1, 2, 3]) {
    for (const defenders of [1, 2]) {
      for (const asics of [0, 1]) {
        for (const bonus of [0, 1, 2, 3, 4]) {
          const shown = rollOdds(land([dice + 1 - asics, 0, asics]), land([defenders, 0, 0], bonus), 1);
          expect(shown.map(({ odds }) => odds)).toEqual(enumerated(dice, defenders, asics, bonus));
        }
      }
    }
  }
});

test("a conquest's odds allow for the ASIC falling before the maxis, and the bank's defence returning", () => {
  function fought(army: string[], defenders: number): number {
    if (defenders === 0 || army.length === 1) return Number(defenders === 0);
    const asic = Number(army.includes("asic"));
    const roll = enumerated(Math.min(3, army.length - 1), Math.min(2, defenders), asic, 1 - asic);
    return roll.reduce(
      (sum, odds, lost) => sum + odds * fought(army.slice(lost), defenders - (roll.length - 1 - lost)),
      0,
    );
  }
  const exact = fought(["pleb", "asic", "maxi", "maxi", "maxi"], 3);
  expect(conquestOdds(land([1, 3, 1]), land([3, 0, 0], 1, 0), 1)).toBeCloseTo(exact, 12);
  expect(conquestOdds(land([2, 0, 0]), land([1, 0, 0]), 1)).toBe(15 / 36);
});

test("rounding makes nothing certain", () => {
  expect([0, 0.0001, 0.4167, 0.9999, 1].map(percent)).toEqual(["0.0 %", "< 0.1 %", "41.7 %", "> 99.9 %", "100.0 %"]);
});
