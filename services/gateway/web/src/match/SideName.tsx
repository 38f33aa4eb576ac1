import type { Match } from "../api/generated";
import { sideName } from "../app/league";
import { lineups } from "../clans/directory";
import { PlayerName } from "../players/PlayerName";

export const playerOf = (match: Match, side: number) => match.sides[side]?.player_ids[0];

export function SideName({ match, side }: { match: Match; side: number }) {
  const lineupId = match.sides[side]?.lineup_id;
  if (lineupId) return <bdi>{lineups.get(lineupId)?.clan_name ?? "…"}</bdi>;
  const id = playerOf(match, side);
  return id ? (
    <PlayerName id={id} />
  ) : (
    <bdi>{match.sides[side]?.bot ? "Practice bot" : sideName(match.game, side)}</bdi>
  );
}
