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
    <bdi>
      {match.sides[side]?.bot ? (match.kind === "practice" ? "Practice bot" : "Bot") : sideName(match.game, side)}
    </bdi>
  );
}

/** Whom a side plays: by name if it is one, and otherwise by number. */
export function Opposition({ match, side }: { match: Match; side: number | null }) {
  const others = match.sides.filter(
    ({ team }, index) => index !== side && !(team && team === match.sides[side ?? -1]?.team),
  );
  return match.sides.length > 2 ? (
    <bdi>{others.length} opponents</bdi>
  ) : (
    <SideName match={match} side={side === 0 ? 1 : 0} />
  );
}
