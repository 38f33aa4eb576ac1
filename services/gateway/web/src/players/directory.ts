import { Batched } from "../api/batched";
import type { Player } from "../api/generated";
import { call } from "../api/http";
import { isGuest } from "./guest";

const players = new Batched<Player>(
  (ids) => call("ListPlayers", { ids }),
  (player) => player.id,
);

/** A player, once known. */
export const playerById = (id: string) => (isGuest(id) ? undefined : players.get(id));

export const nameOf = (id: string) => (isGuest(id) ? "Guest" : playerById(id)?.name);

export const remember = (player: Player) => players.remember(player);
