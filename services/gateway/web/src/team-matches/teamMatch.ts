import type { TeamBoard, TeamMatch } from "../api/generated";
import { DAY } from "../lib/format";

/** 2.5 is "2½". */
export const pointsText = (points: number) => (points % 1 ? `${Math.floor(points) || ""}½` : `${points}`);

export const scoreText = (points: number[]) => points.map(pointsText).join(" – ");

export const teamScore = (team: TeamMatch) => scoreText(team.sides.map((side) => side.points));

export const hasEnded = ({ status }: TeamMatch) => !["booked", "locked", "playing"].includes(status);

export const hasScore = (team: TeamMatch) => team.pairings.some((board) => board.status !== "waiting");

export const winningSide = ({ result }: TeamMatch) => (result === "1-0" ? 0 : result === "0-1" ? 1 : null);

export const boardOf = (team: TeamMatch, playerId: string | null): TeamBoard | undefined =>
  team.pairings.find((board) => playerId !== null && board.player_ids.includes(playerId));

/** The side for which a player is named or, failing that, which they lead. */
export function sideOf(team: TeamMatch, playerId: string, ledClanId?: string): number | null {
  const named = team.sides.findIndex((side) => side.player_ids.includes(playerId));
  const side = named >= 0 ? named : team.clan_ids.indexOf(ledClanId ?? "");
  return side < 0 ? null : side;
}

export interface Due {
  text: string;
  urgent: boolean;
  clock?: [label: string, to: number];
}

/** What the bar tells a named player or a captain, if anything. A running board has an item of its own there. */
export function whatIsDue(team: TeamMatch, playerId: string, ledClanId: string | undefined, now: number): Due | null {
  const side = sideOf(team, playerId, ledClanId);
  const own = side === null ? undefined : team.sides[side];
  if (!own || hasEnded(team)) return null;
  const named = own.player_ids.includes(playerId);
  const starts: Due["clock"] = ["starts in", team.start_ms];
  if (team.status === "booked") {
    const locks: Due["clock"] = ["lineups lock in", team.lock_ms];
    const leads = own.clan_id === ledClanId;
    const missing = team.boards - own.player_ids.length;
    if (leads && team.cancel_offer !== null && team.cancel_offer !== side)
      return { text: "The other clan offers to cancel", urgent: true, clock: locks };
    if (team.lock_ms - now > DAY) return null;
    if (leads && missing > 0)
      return { text: `Name ${missing} more player${missing > 1 ? "s" : ""}`, urgent: true, clock: locks };
    return named && team.start_ms - now <= DAY / 12 ? { text: "You are named", urgent: false, clock: starts } : null;
  }
  if (!named) return null;
  const board = boardOf(team, playerId);
  if (team.status === "locked")
    return { text: board ? `You play board ${board.number}` : "The lineups are locked", urgent: true, clock: starts };
  if (board?.status === "playing") return null;
  if (board?.status === "waiting") return { text: "Your board is about to start", urgent: true };
  return { text: `Your clanmates play on, at ${teamScore(team)}`, urgent: false };
}
