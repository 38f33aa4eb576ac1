"""A locked team match keeps its players from starting anything but their boards."""

from collections.abc import Collection

from league_gameplay.teams.rules import RESERVED
from league_runtime.database import Queries
from league_runtime.refusal import Refusal


async def take(tx: Queries, player_ids: Collection[str], holder_id: str) -> set[str]:
    """Gives the players who are reserved elsewhere. The others are reserved all the same."""
    # In one order everywhere, so that two holders with the same players cannot deadlock.
    rows = await tx.fetch(
        "INSERT INTO reservations SELECT unnest($1::text[]), $2 ON CONFLICT DO NOTHING RETURNING player_id",
        *(sorted(player_ids), holder_id),
    )
    return set(player_ids) - {row["player_id"] for row in rows}


async def release(tx: Queries, holder_id: str, but: Collection[str]) -> None:
    await tx.execute("DELETE FROM reservations WHERE holder_id = $1 AND player_id <> ALL($2)", holder_id, list(but))


async def reserved_among(db: Queries, player_ids: Collection[str], but_by: str = "") -> set[str]:
    select = "SELECT player_id FROM reservations WHERE player_id = ANY($1) AND holder_id <> $2"
    return {row["player_id"] for row in await db.fetch(select, list(player_ids), but_by)}


def refusal(alone: bool = False) -> Refusal:
    who = "You are" if alone else "One of the players is"
    return RESERVED.refuse(f"{who} in the locked lineup of a team match, and can start no other game until it ends.")


async def require_unreserved(tx: Queries, player_ids: Collection[str]) -> None:
    if await reserved_among(tx, player_ids):
        raise refusal(alone=len(player_ids) == 1)
