// Where a bracket's cards stand. It goes by `winner_to` alone, so one layout serves every knockout and a GSL group.
import type { TournamentPairing as Pairing } from "../api/generated";
import { capitalised } from "../lib/format";

/** Columns count from 0. A row is a card's height, and a card between two others has a fraction. */
export interface Placed {
  pairing: Pairing;
  column: number;
  row: number;
}

export interface Layout {
  columns: Placed[][];
  /** From a pairing to the one that its winner goes to. */
  links: [from: Placed, to: Placed][];
  rows: number;
}

/** More rows than this are cut into parts of `PART_ROWS` at most. */
const MOST_ROWS = 32;
const PART_ROWS = 16;
const THIRD_PLACE_GAP = 1.25;

function feedersIn(pairings: Pairing[]): (pairing: Pairing) => Pairing[] {
  const feeders = new Map(pairings.map(({ id }) => [id, [] as Pairing[]]));
  for (const pairing of pairings.toSorted((a, b) => a.row - b.row)) feeders.get(pairing.winner_to)?.push(pairing);
  return ({ id }) => feeders.get(id) ?? [];
}

/** Whoever has a bye at the bracket's edge is simply shown where they first play. */
export function withoutByes(pairings: Pairing[]): Pairing[] {
  const feeders = feedersIn(pairings);
  const isHidden = (pairing: Pairing): boolean =>
    pairing.sides.length === 1 &&
    pairing.winner_to !== "" &&
    (pairing.status === "vacant" || pairing.decided_by === "bye") &&
    feeders(pairing).every(isHidden);
  return pairings.filter((pairing) => !isHidden(pairing));
}

export const roundsOf = (pairings: Pairing[]) => [...new Set(pairings.map(({ round }) => round))].sort((a, b) => a - b);

/** The earliest column to start at that shows `column`, and if there is room the one that it leads to. */
export const firstColumn = (column: number, inSight: number) => Math.max(0, column - Math.max(0, inSight - 2));

export function layOut(pairings: Pairing[]): Layout {
  const feeders = feedersIn(pairings);
  const ids = new Set(pairings.map(({ id }) => id));
  const rounds = roundsOf(pairings);
  const columns = rounds.map((): Placed[] => []);
  const links: Layout["links"] = [];
  let rows = 0;

  function put(pairing: Pairing, row: number): Placed {
    const placed = { pairing, column: rounds.indexOf(pairing.round), row };
    columns[placed.column]?.push(placed);
    rows = Math.max(rows, row + 1);
    return placed;
  }

  function grow(pairing: Pairing): Placed {
    const earlier = feeders(pairing).map(grow);
    const placed = put(
      pairing,
      earlier.length ? earlier.reduce((sum, { row }) => sum + row, 0) / earlier.length : rows,
    );
    for (const each of earlier) links.push([each, placed]);
    return placed;
  }

  const last = pairings.filter(({ winner_to, stage }) => !ids.has(winner_to) && stage !== "third-place");
  const [final] = last.sort((a, b) => a.round - b.round || a.row - b.row).map(grow);
  for (const each of pairings) if (each.stage === "third-place") put(each, (final?.row ?? 0) + THIRD_PLACE_GAP);
  return { columns, links, rows };
}

/** A large bracket as its parts from top to bottom, and last the rounds in which their winners meet. */
export function cutIntoParts(pairings: Pairing[]): Pairing[][] {
  const feeders = feedersIn(pairings);
  const branch = (pairing: Pairing): Pairing[] => [...feeders(pairing).flatMap(branch), pairing];
  const height = (some: Pairing[]) => some.filter((pairing) => feeders(pairing).length === 0).length;
  if (height(pairings) <= MOST_ROWS) return [pairings];
  const tooTall = pairings.filter((pairing) => height(branch(pairing)) > PART_ROWS);
  const cut = Math.min(...tooTall.map(({ round }) => round)) - 1;
  const ends = pairings.filter(({ round }) => round === cut).sort((a, b) => a.row - b.row);
  return [...ends.map(branch), pairings.filter(({ round }) => round >= cut)];
}

/** "Semi-final 2" stands under "Semi-finals", and "Round of 16, match 3" under "Round of 16". */
export const columnTitle = ({ name }: Pairing) => name.replace(/,.*/, "").replace(/-final \d+$/, "-finals");

/** The end of its name, where a heading says the rest. */
export const shortName = ({ name }: Pairing) => capitalised(name.slice(name.lastIndexOf(",") + 1).trim());

/** Where to look first: at an entry's latest pairing, or else where play has got to. */
export function foremost(pairings: Pairing[], seed: number | null): Pairing | undefined {
  const byRound = pairings.toSorted((a, b) => a.round - b.round);
  return (
    byRound.findLast(({ sides }) => seed !== null && sides.some((side) => side.seed === seed)) ??
    byRound.find(({ status }) => status === "open") ??
    byRound.findLast(({ status }) => status === "decided") ??
    byRound[0]
  );
}
