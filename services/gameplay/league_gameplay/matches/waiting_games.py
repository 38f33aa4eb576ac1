"""A tournament's game that waits for a busy player keeps both of its players from starting a live game by choice.

It holds no seats, because two such games could then wait for each other. It lapses by itself at its deadline.
"""

from collections.abc import Collection

from league_gameplay.matches.record import MatchRecord
from league_gameplay.settings import Settings
from league_runtime.database import Queries
from league_runtime.transaction import Transaction


async def put(tx: Transaction[Settings], record: MatchRecord, busy_ids: Collection[str], until_ms: int | None) -> bool:
    """No `until_ms` means paused. Says whether that has changed anything."""
    changed = await tx.fetchval(
        """INSERT INTO waiting_games AS w VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (match_id) DO UPDATE
           SET (busy_ids, until_ms) = ($6, $7) WHERE (w.busy_ids, w.until_ms) IS DISTINCT FROM ($6, $7)
           RETURNING true""",
        *(record.id, record.origin_id, record.game, record.mode, record.players, sorted(busy_ids), until_ms),
    )
    _hint(tx, record.players if changed else ())
    return bool(changed)


async def pause(tx: Transaction[Settings], match_id: str) -> None:
    update = "UPDATE waiting_games SET until_ms = NULL WHERE match_id = $1 RETURNING player_ids"
    _hint(tx, await tx.fetchval(update, match_id) or ())


async def end(tx: Transaction[Settings], match_id: str) -> None:
    _hint(tx, await tx.fetchval("DELETE FROM waiting_games WHERE match_id = $1 RETURNING player_ids", match_id) or ())


async def awaited_among(db: Queries, player_ids: Collection[str], now_ms: int) -> dict[str, str]:
    """For each such player, the id of a game that waits."""
    rows = await db.fetch(
        """SELECT player_id, match_id FROM waiting_games, unnest(player_ids) AS player_id
           WHERE player_id = ANY($1) AND until_ms > $2""",
        *(list(player_ids), now_ms),
    )
    return {row["player_id"]: row["match_id"] for row in rows}


def _hint(tx: Transaction[Settings], player_ids: Collection[str]) -> None:
    for player_id in player_ids:
        tx.hint(f"me:{player_id}", "waiting-games")
