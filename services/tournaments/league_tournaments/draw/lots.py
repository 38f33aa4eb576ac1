"""What a tournament's lots derive from."""

from league_runtime.database import Queries


async def lot_seed(db: Queries, tournament_id: str) -> str:
    """`<block hash>:<secret>` of a tournament that has been drawn. It must not be shown before the end."""
    select = "SELECT block_hash || ':' || secret FROM draws WHERE tournament_id = $1"
    seed: str | None = await db.fetchval(select, tournament_id)
    if seed is None:
        raise LookupError(f"tournament {tournament_id} has not been drawn")
    return seed
