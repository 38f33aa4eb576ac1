import { computed } from "@preact/signals";
import type { Mode } from "../api/generated";
import { Query } from "../api/query";
import { capitalised, countdown } from "../lib/format";

export const league = new Query("GetLeague", {}, [["league", "offer"]]);

/** Hidden games too, because their old matches still need names. */
export const catalogue = new Query("ListGames", { include_hidden: true }, [["league", "offer"]]);

/** Those that are played elsewhere, and reported in a match room. */
export const roomGames = new Query("ListRoomGames", { include_hidden: true }, [["league", "offer"]]);

/** Those that are played alone, for a weekly board. */
export const SCORE_GAMES = [
  { id: "blockfill", name: "Blockfill", short: "Blockfill" },
  { id: "tmnf", name: "TrackMania Nations Forever", short: "TrackMania" },
];

export const leagueName = computed(() => league.data.value?.offer?.name ?? "");

export const isOffered = (gameId: string) => !league.data.value?.offer?.hidden_games.includes(gameId);

/** Undefined until both the games and the admins' choice are known. */
export const offeredGames = computed(
  () => league.data.value && catalogue.data.value?.items.filter((game) => isOffered(game.id)),
);

export const findGame = (gameId: string) => catalogue.data.value?.items.find((game) => game.id === gameId);

/** Its matches have one kind, and its ladder no seasons. */
export const isPermanent = (gameId: string | undefined) => Boolean(gameId && findGame(gameId)?.permanent_ladder);

export const findRoomGame = (gameId: string) => roomGames.data.value?.items.find((game) => game.id === gameId);

export const findMode = (gameId: string, modeId: string) => findGame(gameId)?.modes.find((mode) => mode.id === modeId);

export const gameName = (gameId: string) =>
  (findGame(gameId) ?? findRoomGame(gameId) ?? SCORE_GAMES.find(({ id }) => id === gameId))?.name ??
  capitalised(gameId);

export const modeName = (gameId: string, modeId: string) => findMode(gameId, modeId)?.name ?? capitalised(modeId);

export const sideName = (gameId: string, side: number) => findGame(gameId)?.side_names[side] ?? `Side ${side + 1}`;

/** Such as "5+3", "24 hours a move", or at a table "90 s a turn". */
export function timeControl(mode: Pick<Mode, "live" | "initial_ms" | "increment_ms">): string {
  const atTable = catalogue.data.value?.items.some((game) => game.table && game.modes.some((each) => each === mode));
  if (atTable) return `${mode.live ? `${mode.initial_ms / 1000} s` : countdown(mode.initial_ms)} a turn`;
  return !mode.live
    ? `${countdown(mode.initial_ms)} a move`
    : `${mode.initial_ms / 60_000}+${mode.increment_ms / 1000}`;
}

/** Such as "Chess · Blitz 5+3". */
export function describeMode(of: { game: string; mode: string }): string {
  if (!of.mode || findGame(of.game)?.real_time) return gameName(of.game);
  const mode = findMode(of.game, of.mode);
  return `${gameName(of.game)} · ${modeName(of.game, of.mode)}${mode?.live && !findGame(of.game)?.table ? ` ${timeControl(mode)}` : ""}`;
}

/** An address that works on another device, which a loopback one does not. */
export function sharedUrl(path: string): string {
  const configured = league.data.value?.public_url;
  const usable = configured && !/^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/.test(configured);
  return new URL(path, usable ? configured : location.origin).href;
}

export function startLeague(): void {
  league.start();
  catalogue.start();
  roomGames.start();
}
