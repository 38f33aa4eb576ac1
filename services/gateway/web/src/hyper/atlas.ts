// The map as it is drawn: the outlines, projected and roughened.
import { LANES, OUTLINES, SPACE_LABELS } from "./outlines";
import world from "./world.json";

export type Point = readonly [x: number, y: number];

export const [WIDTH, HEIGHT] = [1170, 640];

/** Longitudes and their places. The oceans and the far north-west are squeezed. */
const MERIDIANS: Point[] = [
  [-178, 0],
  [-130, 98],
  [-35, 392],
  [-22, 420],
  [60, 748],
  [150, 1072],
  [194, WIDTH],
];
const PER_LATITUDE = 4.5;
const NORTH = 84;
/** A lens over Europe, whose territories would be too small to touch. */
const LENS = { at: [6, 49] as Point, power: 0.95, reach: 112 };
const ROUGHNESS = 0.085;
const SHORTEST_STROKE = 9;

function flat([longitude, latitude]: Point): Point {
  const east = Math.max(
    1,
    MERIDIANS.findIndex(([each]) => each >= longitude),
  );
  const [[from, left], [to, right]] = [MERIDIANS[east - 1] as Point, MERIDIANS[east] as Point];
  return [left + ((longitude - from) / (to - from)) * (right - left), (NORTH - latitude) * PER_LATITUDE];
}

const rounded = (x: number, y: number): Point => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

function project(text: string): Point {
  const [[x, y], [cx, cy]] = [flat(text.split(",").map(Number) as [number, number]), flat(LENS.at)];
  const stretch = 1 + LENS.power * Math.exp(-((x - cx) ** 2 + (y - cy) ** 2) / LENS.reach ** 2);
  return rounded(cx + (x - cx) * stretch, cy + (y - cy) * stretch);
}

const pointsOf = (text: string) => text.trim().split(/\s+/).map(project);

/** The points between two others. They are the same from either end, so neighbours still fit. */
function between(a: Point, b: Point): Point[] {
  if (a[0] > b[0] || (a[0] === b[0] && a[1] > b[1])) return between(b, a).reverse();
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  if (Math.hypot(dx, dy) < SHORTEST_STROKE) return [];
  const scramble = Math.imul(Math.round(a[0] * 7130 + a[1] * 910 + b[0] * 370 + b[1] * 5310), 0x9e3779b1);
  const bend = (ROUGHNESS * scramble) / 2 ** 31;
  const middle = rounded(a[0] + dx / 2 - dy * bend, a[1] + dy / 2 + dx * bend);
  return [...between(a, middle), middle, ...between(middle, b)];
}

export const strokesOf = (ring: Point[]) => ring.map((a, i) => [a, ring[(i + 1) % ring.length] as Point] as const);

const ringOf = (text: string) => strokesOf(pointsOf(text)).flatMap(([a, b]) => [a, ...between(a, b)]);

const linked = (id: string) =>
  [...world.borders, ...world.sea_lanes]
    .filter((pair) => pair.includes(id))
    .flatMap((pair) => pair.filter((each) => each !== id));

export const TERRITORIES = world.territories.map((territory) => {
  const [anchor, ...outlines] = OUTLINES[territory.id] ?? ["0,0"];
  const rings = outlines.map(ringOf);
  const path = rings.map((ring) => `M${ring.join(" ")}Z`).join("");
  return { ...territory, at: project(anchor), rings, path, neighbours: linked(territory.id) };
});

export type Territory = (typeof TERRITORIES)[number];

const BY_ID = new Map(TERRITORIES.map((each) => [each.id, each]));

export const territory = (id: string | undefined) => BY_ID.get(id ?? "") ?? (TERRITORIES[0] as Territory);

export const SEA_LANES = world.sea_lanes.map((ends) => ({
  ends,
  stretches: (LANES[ends.join(" ")] ?? []).map(pointsOf),
}));

export const SPACES = world.spaces.map((space) => {
  const label = SPACE_LABELS[space.id];
  return {
    ...space,
    at: label ? project(label) : null,
    members: TERRITORIES.filter((each) => each.space === space.id),
  };
});

/** Each stroke of the map, with the territories on its sides: one for a coast. */
export function sidesOfStrokes(): Map<string, Territory[]> {
  const sides = new Map<string, Territory[]>();
  for (const each of TERRITORIES) {
    for (const stroke of each.rings.flatMap(strokesOf)) {
      const key = stroke.map(String).sort().join(" ");
      sides.set(key, [...(sides.get(key) ?? []), each]);
    }
  }
  return sides;
}

/** The borders between currency spaces. */
export const FRONTIERS = [...sidesOfStrokes()]
  .filter(([, [one, other]]) => other && one?.space !== other.space)
  .map(([stroke]) => `M${stroke}`)
  .join("");
