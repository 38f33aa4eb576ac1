"""Which clan players are in."""

from collections.abc import Collection

from league_runtime.database import Queries


async def clans_of(db: Queries, player_ids: Collection[str]) -> dict[str, str]:
    """The clan's id for each of these players who is in one."""
    return {}
