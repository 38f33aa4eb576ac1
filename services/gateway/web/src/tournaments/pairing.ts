// How one pairing reads.
import type { PairingGame, PairingSide, TournamentPairing } from "../api/generated";
import { localTime } from "../lib/format";

/** Such as "1½". */
export function halves(value: number): string {
  if (Number.isInteger(value) || !Number.isInteger(2 * value)) return String(+value.toFixed(2)).replace("-", "−");
  return `${value < 0 ? "−" : ""}${Math.trunc(Math.abs(value)) || ""}½`;
}

export type Fate = "open" | "won" | "drawn" | "lost";

export function fateOf(pairing: TournamentPairing, side: PairingSide): Fate {
  if (pairing.status !== "decided") return "open";
  if (side.place !== 1) return "lost";
  return pairing.sides.some((other) => other !== side && other.place === 1) ? "drawn" : "won";
}

/** What stands beside a name: its score, in a heat its place, or a mark where no game was played. */
export function markOf(pairing: TournamentPairing, side: PairingSide): string {
  if (pairing.sides.length > 2 || pairing.stage === "heat") return side.place ? `${side.place}.` : "";
  const scored = pairing.sides.some(({ score }) => score);
  const fate = fateOf(pairing, side);
  if (scored && (fate === "open" || !FORFEITS.includes(pairing.decided_by ?? ""))) return halves(side.score ?? 0);
  return { open: "", won: "✓", drawn: "½", lost: "–" }[fate];
}

const FORFEITS = ["no-show", "decline", "walkover"];

const HOW: Record<string, string> = {
  bye: "Bye",
  "free-win": "Free win",
  "no-show": "No-show",
  decline: "Declined",
  walkover: "Walkover",
  seed: "By seed",
  race: "By race count",
  lot: "By lot",
};

/** Empty if it was simply played. */
export const howDecided = (pairing: TournamentPairing) => HOW[pairing.decided_by ?? ""] ?? "";

/** To fit a card. A line leads back to a winner's match, so its number is enough. */
export const shortSource = (source: string) =>
  source.replace(/^Winner of .*, ((match|game) \d+)$/, "Winner of $1").replace(/round of (\d+), match /, "$1, no. ");

export const openGame = (pairing: TournamentPairing) =>
  pairing.games.find(({ status }) => status === "playing" || status === "waiting");

/** Null once it has a result. */
export function unfinishedState({ status, start_ms }: PairingGame): string | null {
  if (status === "waiting") return start_ms ? `Due ${localTime(start_ms)}` : "Not yet begun";
  if (status === "playing") return "Being played";
  return status === "called-off" ? "Called off" : null;
}

/** A series leads on to its room from there. */
export const gameHref = (game: PairingGame | null | undefined) => (game?.match_id ? `/match/${game.match_id}` : null);

export const hasSeed = (pairing: TournamentPairing, seed: number | null) =>
  seed !== null && pairing.sides.some((side) => side.seed === seed);
