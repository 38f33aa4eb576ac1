import type { Match } from "../api/generated";
import { isPermanent } from "../app/league";
import { capitalised } from "../lib/format";

/** The team match of which this is a board, if it is one. */
export const teamMatchOf = ({ origin }: Pick<Match, "origin">) => (origin?.kind === "team-match" ? origin.id : null);

/** The tournament or cup to which this game or room belongs, if any. */
export const tournamentOf = ({ origin }: Pick<Match, "origin">) => (origin?.kind === "tournament" ? origin.id : null);

export const isCup = (match: Pick<Match, "origin" | "kind">) => tournamentOf(match) !== null && match.kind === "casual";

export const kindOf = (match: Pick<Match, "origin" | "kind"> & { game?: string }) =>
  isCup(match) ? "Casual cup" : isPermanent(match.game) ? "Ladder" : capitalised(match.kind);

export const isPractice = (match: Match) => match.kind === "practice";

/** A practice game is not live either, but nobody waits for its moves. */
export const isCorrespondence = (match: Match) => !match.live && !isPractice(match);

/** Whether the player is eliminated from a game at a table that goes on, or has forfeited it. */
export const isOutOf = (match: Pick<Match, "sides"> & Partial<Pick<Match, "sides_out">>, playerId: string | null) =>
  Boolean(match.sides_out?.some((side) => match.sides[side]?.player_ids.includes(playerId ?? "")));
