import type { Planned } from "../tournaments/data";
import type { TournamentPart } from "../tournaments/parts";
import { PotCard, PotWarnings } from "./Pot";

const applies = ({ plan }: Planned) => Boolean(plan.prizes?.pot_sats);

export const PARTS: TournamentPart[] = [
  { place: "above", order: -10, applies, View: PotWarnings },
  { place: "prizes", applies, View: PotCard },
];
