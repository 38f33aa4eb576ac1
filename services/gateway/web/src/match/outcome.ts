import type { Match, Ruling } from "../api/generated";

type Ending = Pick<Match, "status" | "result" | "reason"> & Partial<Pick<Match, "sides">>;

export type Verdict = "won" | "lost" | "drawn" | "aborted" | "void" | "playing";

export const winnerOf = ({ status, result }: Ending) =>
  status !== "finished" ? null : result === "1-0" ? 0 : result === "0-1" ? 1 : null;

/** How the match stands for one side. */
export function verdictFor(match: Ending, side: number): Verdict {
  if (match.status === "aborted" || match.status === "void") return match.status;
  if (match.status !== "finished") return "playing";
  if (match.sides && match.sides.length > 2) {
    const own = match.sides[side];
    const shared = match.sides.some(
      (each) => each !== own && each.place === 1 && !(each.team && each.team === own?.team),
    );
    return own?.place !== 1 ? "lost" : shared ? "drawn" : "won";
  }
  const winner = winnerOf(match);
  return winner === null ? "drawn" : winner === side ? "won" : "lost";
}

export const scoreOf = ({ status, result }: Ending) =>
  status === "finished" && result ? result.replaceAll("1/2", "½").replace("-", "–") : "";

const DRAWS: Record<string, string> = {
  stalemate: "Stalemate",
  "insufficient-material": "Neither side can mate",
  repetition: "The same position came up too often",
  "fifty-moves": "Fifty moves without a capture or pawn move",
  agreement: "Both players agreed",
  timeout: "Time ran out, but the other side cannot mate",
  disconnect: "A player left, but the other cannot mate",
  "empty-ladder": "The mempool ran dry with equal yields",
  "too-long": "The match reached its greatest length with the scores level",
  passes: "Passes ended the game with equal yields",
};

const AT_TABLES: Record<string, string> = {
  "last-standing": "No opponent was left standing",
  "round-limit": "The round limit was reached",
  forfeit: "Forfeits decided the game",
  "only-bots": "Only bots were left to play",
};

const ABORTS: Record<string, string> = {
  "no-first-move": "A first move was not made in time",
  "no-serve": "Called off, because a player did not come",
  abandoned: "Neither player came back",
};

/** What has not happened for too long, in a draw by `quiet-moves`. */
const PROGRESS: Record<string, string> = {
  morris: "a mill",
  checkers: "a capture or a man's move",
  blockli: "a new block",
};

const wins = (winner: string, loser: string): Record<string, string> => ({
  resignation: `${loser} resigned`,
  timeout: `${loser} ran out of time`,
  disconnect: `${loser} left the game`,
  "no-show": `${loser} did not make a first move in time, and forfeits`,
  declined: `${loser} declined the game`,
  "two-men": `${loser} is down to two men`,
  "no-pieces": `${loser} has no pieces left`,
  "no-move": `${loser} cannot move`,
  points: `${winner} won on points`,
  "too-long": `The match reached its greatest length with ${winner} ahead`,
  goal: `${winner} reached the far side`,
  "empty-ladder": `The mempool ran dry, and ${winner} has the higher yield`,
  passes: `Passes ended the game, and ${winner} has the higher yield`,
});

export const tournamentsWord = ({ by }: Ruling, status: string) =>
  `The ${by ? "director" : "tournament"} ${status === "void" ? "called it off" : "decided the result"}`;

/** Why the match ended, in words. A reason without an entry here is spelt out as it is. */
export function reasonOf(
  match: Ending & Pick<Match, "game"> & Partial<Pick<Match, "ruling">>,
  nameOfSide: (side: number) => string,
): string {
  const reason = match.reason ?? "";
  if (reason === "ruling" && match.ruling?.of_tournament) return tournamentsWord(match.ruling, match.status);
  if (match.status === "void" && reason === "no-show")
    return (match.sides?.length ?? 2) > 2 ? "Nobody came" : "Neither player came, so it counts for nobody";
  if (match.status === "void") return "An admin voided the result";
  if (match.status === "aborted") return ABORTS[reason] ?? "Called off before both had moved";
  if (reason === "ruling") return "An admin set the result";
  if (AT_TABLES[reason]) return AT_TABLES[reason];
  const winner = winnerOf(match);
  const plain = reason.charAt(0).toUpperCase() + reason.slice(1).replaceAll("-", " ");
  if (reason === "quiet-moves") return `Too many moves without ${PROGRESS[match.game] ?? "progress"}`;
  if (winner === null) return DRAWS[reason] ?? plain;
  return wins(nameOfSide(winner), nameOfSide(1 - winner))[reason] ?? plain;
}
