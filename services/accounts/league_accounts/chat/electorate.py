"""Whose polls and votes count: members, and players who have a result."""

from league_accounts import store
from league_accounts.suspension import EVERYTHING
from league_runtime.database import Queries


async def everyone(db: Queries) -> list[str]:
    rows = await db.fetch(
        f"""SELECT id FROM (SELECT {store.COLUMNS} FROM players WHERE name IS NOT NULL) account
            WHERE has_result OR id IN (SELECT player_id FROM current_members)"""
    )
    return [row["id"] for row in rows]


async def may_ask(db: Queries, player_id: str, now_ms: int) -> bool:
    """Anyone can bring a poll, so the gateway has not checked its author for a suspension."""
    account = (await store.find(db, [player_id])).get(player_id)
    if account is None or account.deleted:
        return False
    suspension = account.suspension_at(now_ms)
    return (account.member or account.has_result) and not (suspension and suspension.scope == EVERYTHING)
