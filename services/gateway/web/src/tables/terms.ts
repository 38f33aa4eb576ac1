import type { GameTable } from "../api/generated";
import { modeName } from "../app/league";

const roundsOf = (limit: number) => (limit ? `${limit} rounds` : "No round limit");

export const freeSeats = ({ seats }: GameTable) => seats.filter((seat) => !seat.player_id && !seat.bot).length;

/** Such as "Live · 4 players · 21 rounds". */
export function termsOf({ game, mode, seats, teams, round_limit, friendly }: GameTable): string {
  const size = teams ? `Clans, ${seats.length / 2}v${seats.length / 2}` : `${seats.length} players`;
  return [modeName(game, mode), size, roundsOf(round_limit), friendly && "Friendly"].filter(Boolean).join(" · ");
}
