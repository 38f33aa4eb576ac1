import type { TournamentPart } from "../tournaments/parts";
import { hasPot } from "../tournaments/status";
import { PotCard } from "./Pot";
import { PotWarnings } from "./PotWarnings";

export const PARTS: TournamentPart[] = [
  { place: "above", order: -10, applies: hasPot, View: PotWarnings },
  { place: "prizes", applies: hasPot, View: PotCard },
];
