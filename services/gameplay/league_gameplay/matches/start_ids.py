"""The id under which a caller retries a start. Its answer is final, so that two who retry one start get the same."""

import re
from collections.abc import Collection

from league_runtime.database import Queries
from league_runtime.refusal import Refusal


def check(match_id: str) -> None:
    if not re.fullmatch(r"[\w-]{1,64}", match_id, re.ASCII):
        raise Refusal(422, "A match id is 1 to 64 letters, digits, hyphens or underscores.")


async def lock(tx: Queries, *match_ids: str) -> None:
    await tx.lock(*(f"start {match_id}" for match_id in match_ids))


async def is_answered(db: Queries, match_id: str) -> bool:
    return bool(await answered_among(db, [match_id]))


async def answered_among(db: Queries, match_ids: Collection[str]) -> set[str]:
    rows = await db.fetch(
        """SELECT id FROM matches WHERE id = ANY($1)
           UNION ALL SELECT match_id FROM refused_starts WHERE match_id = ANY($1)""",
        list(match_ids),
    )
    return {row["id"] for row in rows}


async def refuse(tx: Queries, match_id: str, refusal: Refusal) -> None:
    await tx.execute("INSERT INTO refused_starts VALUES ($1, $2, $3)", match_id, refusal.detail, refusal.rule)


async def require_unrefused(db: Queries, match_id: str) -> None:
    if refused := await db.fetchrow("SELECT * FROM refused_starts WHERE match_id = $1", match_id):
        raise Refusal(409, refused["detail"], rule=refused["rule"])
