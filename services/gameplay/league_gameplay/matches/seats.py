"""A player is in at most one live match. A seat names what holds them."""

from collections.abc import Collection

from league_runtime.database import Queries

TAKE = "INSERT INTO seats SELECT unnest($1::text[]), $2 ON CONFLICT DO NOTHING RETURNING player_id"


async def take(tx: Queries, player_ids: Collection[str], holder_id: str) -> set[str]:
    """Gives the players who are seated elsewhere. If there are any, the caller must release the others or roll back."""
    # In one order everywhere, so that two starts with the same players cannot deadlock.
    return set(player_ids) - {row["player_id"] for row in await tx.fetch(TAKE, sorted(player_ids), holder_id)}


async def release(tx: Queries, player_ids: Collection[str], holder_id: str) -> None:
    await tx.execute("DELETE FROM seats WHERE player_id = ANY($1) AND holder_id = $2", list(player_ids), holder_id)
