import type { Desk } from "../../api/generated";
import { call } from "../../api/http";
import type { Planned, Seeds } from "../../tournaments/data";
import type { Result, Slot } from "./results";

/** What each part of the desk is given. */
export interface Desking {
  tournament: Planned;
  seeds: Seeds;
  desk: Desk;
  /** Reads the desk and the pairings again, without waiting for the hint. */
  refresh(): void;
}

export const gamePath = ({ tournament }: Desking, { pairing, game }: Slot) => ({
  id: tournament.id,
  pairing_id: pairing.id,
  number: game.number,
});

export async function enterResult(desking: Desking, slot: Slot, result: Result, reason = ""): Promise<void> {
  await call("EnterResult", { ...gamePath(desking, slot), seeds: slot.game.seeds, ...result, reason });
  desking.refresh();
}
