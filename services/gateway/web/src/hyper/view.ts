// A position as the league shows it, described in docs/hyperbitcoinization.md.

export type Unit = "pleb" | "maxi" | "asic";
/** Plebs, maxis and ASICs. */
export type Troops = [number, number, number];

export interface Land {
  owner: number | null;
  units: Troops;
  /** Its bonus against an attacker without and with an ASIC. */
  defence: [number, number];
}

interface Seat {
  faction: string;
  /** In hundredths. */
  fiat: number;
  sats: number;
  loot_sats: number;
  cards: number;
  timeouts: number;
  forfeited: boolean;
  eliminated: number;
}

export interface Roll {
  attack: number[];
  defence: number[];
  bonuses: [number, number];
}

export interface Report {
  rolls?: Roll[];
  losses?: [number, number];
  conquered?: boolean;
  eliminated?: number;
  forfeited?: number;
  seat?: number;
  sats?: number;
}

export interface View {
  round: number;
  round_limit: number;
  teams: boolean;
  turn: number;
  phase: "recruit" | "attack" | "occupy" | "fortify";
  dear: boolean;
  free_plebs: number;
  territories: Record<string, Land>;
  seats: Seat[];
  shielded: string[];
  conquest: [string, string] | null;
  prices: Record<Unit, number>;
  recruitable: Record<Unit, number>;
  asic_attack: number;
  most_timeouts: number;
  report: Report;
  seed_hash: string;
  own: { hand: string[]; next_card: string | null; card_moves: string[]; card_texts: Record<string, string> } | null;
}

const NOBODYS: Land = { owner: null, units: [0, 0, 0], defence: [0, 0] };

export const landOf = (view: View, id: string) => view.territories[id] ?? NOBODYS;

/** Empty for neutral land. */
export const factionAt = (view: View, id: string) => view.seats[landOf(view, id).owner ?? -1]?.faction ?? "";

export const total = ([plebs, maxis, asics]: Troops) => plebs + maxis + asics;

export const areAllies = (view: View, one: number, other: number | null) =>
  other !== null && (view.teams ? one % 2 === other % 2 : one === other);

export const fiat = (hundredths: number) => `${hundredths / 100}`;

export const millions = (sats: number) => `${Number((sats / 1e6).toFixed(2))} M`;
