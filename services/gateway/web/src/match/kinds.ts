import type { Match } from "../api/generated";

export const isPractice = (match: Match) => match.kind === "practice";

/** A practice game is not live either, but nobody waits for its moves. */
export const isCorrespondence = (match: Match) => !match.live && !isPractice(match);
