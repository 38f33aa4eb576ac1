import type { Match } from "../api/generated";

/** The team match of which this is a board, if it is one. */
export const teamMatchOf = ({ origin }: Pick<Match, "origin">) => (origin?.kind === "team-match" ? origin.id : null);

export const isPractice = (match: Match) => match.kind === "practice";

/** A practice game is not live either, but nobody waits for its moves. */
export const isCorrespondence = (match: Match) => !match.live && !isPractice(match);
