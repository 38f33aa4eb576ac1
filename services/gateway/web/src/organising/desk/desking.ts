import type { Desk } from "../../api/generated";
import { call } from "../../api/http";
import type { Planned, Seeds } from "../../tournaments/data";
import { entryName } from "../../tournaments/EntryName";
import type { Result, Slot } from "./results";

/** What each part of the desk is given. */
export interface Desking {
  tournament: Planned;
  seeds: Seeds;
  desk: Desk;
  /** Reads the desk and the pairings again, without waiting for the hint. */
  refresh(): void;
}

/** The marks keep a right-to-left name from reordering the sentence. */
export const seedName = (seeds: Seeds, seed: number | undefined) =>
  `\u2068${entryName(seeds.entries.get(seed ?? 0))}\u2069`;

export const gamePath = ({ tournament }: Desking, { pairing, game }: Slot) => ({
  id: tournament.id,
  pairing_id: pairing.id,
  number: game.number,
});

export async function enterResult(desking: Desking, slot: Slot, result: Result, reason = ""): Promise<void> {
  await call("EnterResult", { ...gamePath(desking, slot), seeds: slot.game.seeds, ...result, reason });
  desking.refresh();
}
