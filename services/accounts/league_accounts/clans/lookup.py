"""Which clan players are in."""

from collections.abc import Collection

from league_runtime.database import Queries


async def clans_of(db: Queries, player_ids: Collection[str]) -> dict[str, str]:
    """The clan's id for each of these players who is in one."""
    rows = await db.fetch("SELECT player_id, clan_id FROM clan_members WHERE player_id = ANY($1)", list(player_ids))
    return {row["player_id"]: row["clan_id"] for row in rows}
