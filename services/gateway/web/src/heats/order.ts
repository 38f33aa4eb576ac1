// The order in which a heat finished, as its form holds it.
import type { HeatReport } from "../api/generated";

export type Places = Pick<HeatReport, "places" | "absent">;

export interface Finisher {
  seed: number;
  /** It shares the place of the one above. */
  level: boolean;
  absent: boolean;
}

/** Best first. Without places, in the order of the seeds. */
export function orderOf(seeds: number[], given?: Places): Finisher[] {
  const placeOf = (seed: number | undefined) => given?.places[seeds.indexOf(seed ?? 0)] ?? seed ?? 0;
  const ordered = seeds.toSorted((a, b) => placeOf(a) - placeOf(b));
  return ordered.map((seed, index) => ({
    seed,
    level: placeOf(seed) === placeOf(ordered[index - 1]),
    absent: given?.absent.includes(seed) ?? false,
  }));
}

/** By seed, of those who came. Shared places run 1, 1, 3. */
export function placesIn(order: Finisher[]): Map<number, number> {
  const places = new Map<number, number>();
  let place = 1;
  for (const { seed, level } of order.filter(({ absent }) => !absent)) {
    if (!level) place = places.size + 1;
    places.set(seed, place);
  }
  return places;
}

export function resultOf(seeds: number[], order: Finisher[]): Places {
  const places = placesIn(order);
  return {
    places: seeds.map((seed) => places.get(seed) ?? places.size + 1),
    absent: seeds.filter((seed) => !places.has(seed)),
  };
}

/** Whoever is moved, or passed, is no longer level with anyone by accident. */
export function swapped(order: Finisher[], upper: number): Finisher[] {
  const [above, below] = order.slice(upper, upper + 2);
  if (!above || !below) return order;
  return order
    .toSpliced(upper, 2, below, above)
    .map((each, index) => (index >= upper && index <= upper + 2 ? { ...each, level: false } : each));
}
