// A room in words. In a sentence, `{0}` and `{1}` stand for the sides' names.
import type { Room, RoomProposal, ScoreReport } from "../api/generated";
import { capitalised, localTime } from "../lib/format";
import { kindOf, tournamentOf } from "../match/kinds";
import { tournamentsWord } from "../match/outcome";
import { leaderOf, margin } from "./scores";

export const named = (side: number) => `{${side}}`;

/** The reader's own side is "you". */
export const whom = (room: Room, side: number) => (side === room.my_side ? "you" : named(side));

/** Who rules on the room's disputes. The word is a plural. */
export const judges = (room: Room) => (tournamentOf(room) ? "directors" : "admins");

/** Who sees its statements and evidence. */
export const readers = (room: Room) => (tournamentOf(room) ? "directors and admins" : "admins");

export const scoreSentence = (room: Room, score: number[]) =>
  `${whom(room, leaderOf(score))} won${margin(room, score)}`;

/** Such as "{0} reports that they won 3–1". */
export function reportSentence(room: Room, { side, score }: ScoreReport): string {
  const result = leaderOf(score) === side ? `they won${margin(room, score)}` : scoreSentence(room, score);
  return `${named(side)} reports that ${result}`;
}

export const formatName = (room: Room) =>
  `${kindOf(room)} · ${room.best_of > 1 ? `best of ${room.best_of}` : "one game"}`;

export function resultHeadline(room: Room): string {
  if (room.winner === null && room.status === "finished") return "Ended without a winner";
  if (room.winner === null) return room.reason === "cancelled" ? "Cancelled" : "Void";
  const ending = room.forfeit ? " by forfeit" : margin(room, room.score);
  const lost = room.my_side !== null && room.my_side !== room.winner;
  return lost ? `You lost${ending}` : `${capitalised(whom(room, room.winner))} won${ending}`;
}

export function resultReason(room: Room): string {
  const loser = room.winner === null ? null : capitalised(whom(room, 1 - room.winner));
  switch (room.reason) {
    case "agreement":
      return loser
        ? "Both sides agreed on the result."
        : "Both sides voted to end it. The tournament shows what follows.";
    case "declined":
      return `${loser} declined the match.`;
    case "unanswered":
      return "The report was not answered in time, so the league confirmed it.";
    case "no-show":
      return loser ? `${loser} did not show.` : "Neither side showed, so the match counts for nothing.";
    case "unreported":
      return "No result was reported in time, so the match counts for nothing.";
    case "cancelled":
      return "The match was called off, and counts for nothing.";
    default:
      if (room.ruling?.of_tournament) return `${tournamentsWord(room.ruling, room.status)}.`;
      if (room.ruling?.by === null) return "The league voided the match.";
      return loser ? "An admin decided the result." : "An admin voided the match, so it counts for nothing.";
  }
}

export function proposed({ kind, start_ms, game_number }: RoomProposal): string {
  if (kind === "move" && start_ms !== null) return `to move the match to ${localTime(start_ms)}`;
  if (kind === "end") return "to end the match without a winner";
  return kind === "restart" ? `to restart game ${game_number}` : "to cancel the match";
}

const CAUSES: Record<string, string> = {
  objection: "A side objects to the reported score",
  contest: "A no-show claim is contested",
  problem: "A side has reported a problem",
  result: "The result is disputed",
  unanswered: "The final score was not answered",
  unreported: "No final score was sent in",
};

export const disputeCause = (room: Room) => CAUSES[room.dispute?.cause ?? ""] ?? "The match is disputed";

const GROUNDS: Record<string, string> = {
  score: "The score is wrong",
  "no-show": "Who showed up, and who did not",
  ghosting: "Ghosting: watching one's own match from a second account",
  other: "Something else",
};

export const groundsName = (grounds: string) => GROUNDS[grounds] ?? capitalised(grounds);
