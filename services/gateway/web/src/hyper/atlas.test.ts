import { expect, test, vi } from "vitest";
import { HEIGHT, type Point, SEA_LANES, sidesOfStrokes, strokesOf, TERRITORIES, WIDTH } from "./atlas";
import { LANES } from "./outlines";
import world from "./world.json";

vi.setConfig({ testTimeout: 60_000 });

type Stroke = readonly [Point, Point];

const named = (pairs: string[][]) => [...new Set(pairs.map((pair) => pair.toSorted().join(" ")))].sort();
const side = ([a, b]: Stroke, c: Point) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const parts = (line: Stroke, [a, b]: Stroke) => side(line, a) * side(line, b) < -1e-9;
const cross = (one: Stroke, other: Stroke) => parts(one, other) && parts(other, one);
const encloses = (ring: Point[], [x, y]: Point) =>
  strokesOf(ring).filter(([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]))
    .length %
    2 ===
  1;
const under = (point: Point) =>
  TERRITORIES.filter(({ rings }) => rings.some((ring) => encloses(ring, point))).map(({ id }) => id);
const STROKES = TERRITORIES.flatMap(({ id, rings }) => rings.flatMap(strokesOf).map((stroke) => ({ id, stroke })));

test("the borders that are drawn are exactly those of the data", () => {
  const shared = [...sidesOfStrokes().values()].filter((sides) => sides.length > 1);
  expect(named(shared.map((sides) => sides.map(({ id }) => id)))).toEqual(named(world.borders));
});

/** The pairs of territories that have two strokes of which this holds. No stroke is 20 long. */
function pairsWhere(holds: (one: Stroke, other: Stroke) => boolean): string[] {
  const fromTheWest = STROKES.toSorted((a, b) => a.stroke[0][0] - b.stroke[0][0]);
  const found: string[][] = [];
  fromTheWest.forEach((one, index) => {
    for (let next = index + 1; ; next++) {
      const other = fromTheWest[next];
      if (!other || other.stroke[0][0] > one.stroke[0][0] + 20) break;
      if (holds(one.stroke, other.stroke)) found.push([one.id, other.id]);
    }
  });
  return named(found);
}

test("territories without a border keep a gap that can be seen", () => {
  const close = pairsWhere(([a], [b]) => Math.abs(a[0] - b[0]) < 4 && Math.abs(a[1] - b[1]) < 4);
  expect(close.filter((pair) => new Set(pair.split(" ")).size > 1)).toEqual(named(world.borders));
});

test("no outline crosses another, or leaves the map", () => {
  expect(pairsWhere(cross)).toEqual([]);
  expect(STROKES.filter(({ stroke: [[x, y]] }) => x < 0 || x > WIDTH || y < 0 || y > HEIGHT)).toEqual([]);
});

test("each sea lane of the data is drawn from shore to shore, and over no other land", () => {
  expect(Object.keys(LANES).sort()).toEqual(world.sea_lanes.map((pair) => pair.join(" ")).sort());
  for (const { ends, stretches } of SEA_LANES) {
    const passed = stretches.flatMap((line) => STROKES.filter(({ stroke }) => cross(stroke, line as [Point, Point])));
    expect.soft(stretches.flat().flatMap(under)).toEqual(ends);
    expect.soft(new Set(passed.map(({ id }) => id))).toEqual(new Set(ends));
  }
});

test("each territory's units stand on it, clear of the others'", () => {
  expect(TERRITORIES.flatMap(({ at }) => under(at))).toEqual(TERRITORIES.map(({ id }) => id));
  for (const { id, at } of TERRITORIES) {
    const near = TERRITORIES.filter((each) => Math.hypot(each.at[0] - at[0], each.at[1] - at[1]) < 36);
    expect.soft(near.map((each) => each.id)).toEqual([id]);
  }
});
