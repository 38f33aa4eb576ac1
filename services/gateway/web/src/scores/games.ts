import type { Watch } from "../api/query";
import { isOffered, SCORE_GAMES } from "../app/league";

export const offeredScoreGames = () => SCORE_GAMES.filter(({ id }) => isOffered(id));

export const watchBoard = (game: string): Watch => [`ladder:${game}:week`, "board"];

export const watchPoints = (game: string): Watch => [`ladder:${game}:week`, "points"];

/** A run has its replay, and a finish a page of its own. */
export const attemptPath = (game: string, id: string) =>
  game === "blockfill" ? `/blockfill/run/${id}` : `/attempt/${id}`;
