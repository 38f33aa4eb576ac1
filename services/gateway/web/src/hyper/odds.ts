// The odds of an attack, from every way in which the dice can fall.
import { type Land, total } from "./view";

/** Beyond this many states of a battle, the odds of fighting it out are not worked out. */
const LARGEST_BATTLE = 250_000;

export interface Outcome {
  attackerLoses: number;
  defenderLoses: number;
  odds: number;
}

const known = new Map<string, Outcome[]>();

/** Every throw of so many dice, highest first. */
const throwsOf = (dice: number): number[][] =>
  dice
    ? throwsOf(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((die) => [die, ...rest].sort((a, b) => b - a)))
    : [[]];

/** Best first. `lead` is the attacker's bonus less the defender's. */
function throwOdds(attackDice: number, defenceDice: number, lead: number): Outcome[] {
  const key = `${attackDice} ${defenceDice} ${lead}`;
  const found = known.get(key);
  if (found) return found;
  const [compared, defences] = [Math.min(attackDice, defenceDice), throwsOf(defenceDice)];
  const ways = Array<number>(compared + 1).fill(0);
  for (const attack of throwsOf(attackDice)) {
    for (const defence of defences) {
      let lost = 0;
      for (let rank = 0; rank < compared; rank++) {
        if ((attack[rank] ?? 0) + (rank ? 0 : lead) <= (defence[rank] ?? 0)) lost++;
      }
      ways[lost] = (ways[lost] ?? 0) + 1;
    }
  }
  const throws = 6 ** (attackDice + defenceDice);
  const outcomes = ways.map((count, lost) => ({
    attackerLoses: lost,
    defenderLoses: compared - lost,
    odds: count / throws,
  }));
  known.set(key, outcomes);
  return outcomes;
}

/** Each side's bonus while the attacker has so many units. Its ASICs fall before its maxis. */
export function bonuses(source: Land, target: Land, asicAttack: number, units = total(source.units)): [number, number] {
  const [, maxis, asics] = source.units;
  return asics > 0 && units > maxis ? [asicAttack, target.defence[1]] : [0, target.defence[0]];
}

export function rollOdds(
  source: Land,
  target: Land,
  asicAttack: number,
  units = total(source.units),
  defenders = total(target.units),
): Outcome[] {
  const [attack, defence] = bonuses(source, target, asicAttack, units);
  return throwOdds(Math.min(3, units - 1), Math.min(2, defenders), attack - defence);
}

/** Of attacking until the territory is won or one unit is left. Null for a vast battle. */
export function conquestOdds(source: Land, target: Land, asicAttack: number): number | null {
  const [attackers, defenders] = [total(source.units), total(target.units)];
  if (attackers * defenders > LARGEST_BATTLE) return null;
  const odds = new Float64Array((attackers + 1) * (defenders + 1));
  const at = (units: number, left: number) => units * (defenders + 1) + left;
  for (let units = 1; units <= attackers; units++) {
    odds[at(units, 0)] = 1;
    for (let left = 1; left <= defenders && units > 1; left++) {
      odds[at(units, left)] = rollOdds(source, target, asicAttack, units, left).reduce(
        (sum, each) => sum + each.odds * (odds[at(units - each.attackerLoses, left - each.defenderLoses)] ?? 0),
        0,
      );
    }
  }
  return odds[at(attackers, defenders)] ?? 0;
}

/** What is not certain never reads as certain. */
export function percent(odds: number): string {
  if (odds > 0 && odds < 0.0005) return "< 0.1 %";
  return odds >= 0.9995 && odds < 1 ? "> 99.9 %" : `${(100 * odds).toFixed(1)} %`;
}
