"""The stored searches for a casual 1v1. Whoever changes one holds the duels' lock."""

from collections.abc import Collection
from dataclasses import astuple

from league_contracts.duels_pb2 import DuelSearch
from league_matchmaking.duels.pairing import Entrant, Search
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.clock import real_ms
from league_runtime.database import Queries
from league_runtime.instant import Instant
from league_runtime.transaction import Transaction

PAIRING_JOB = "duel-pairing"
UNPAIRED = """NOT EXISTS (SELECT FROM ready_checks WHERE status IN ('open', 'starting') AND player_id = ANY(player_ids))
              AND NOT EXISTS (SELECT FROM players WHERE id = player_id AND starting_match_id IS NOT NULL)"""


async def where(db: Queries, condition: str, *arguments: object) -> list[Search]:
    columns = "player_id, platform, crossplay, asked_ms, game, since_play_ms, front"
    rows = await db.fetch(f"SELECT {columns} FROM duel_searches WHERE {condition}", *arguments)
    return [Search(Entrant(*row[:4]), *row[4:]) for row in map(tuple, rows)]


async def begin(tx: Transaction[Settings], game: str, entrant: Entrant, front: bool = False) -> None:
    """A search that the player already has in this game keeps its place."""
    await tx.execute(
        """INSERT INTO duel_searches AS held (
               player_id, platform, crossplay, asked_ms, game, since_play_ms, front, asked_real_ms)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
           ON CONFLICT (player_id) DO UPDATE
           SET platform = $2, crossplay = $3, asked_ms = $4, game = $5, asked_real_ms = $8,
               since_play_ms = CASE WHEN held.game = $5 THEN held.since_play_ms ELSE $6 END,
               front = $7 OR (held.game = $5 AND held.front)""",
        *(*astuple(entrant), game, tx.at.play_ms, front, real_ms()),
    )
    hint(tx, [entrant.player_id])
    tx.wake(PAIRING_JOB)


async def end(tx: Transaction[Settings], reason: Reason | None, condition: str, *arguments: object) -> None:
    """Ends the searches that meet the condition. A reason is kept for their players to read."""
    rows = await tx.fetch(f"DELETE FROM duel_searches WHERE {condition} RETURNING player_id", *arguments)
    if player_ids := [row["player_id"] for row in rows]:
        await explain(tx, player_ids, reason)


async def explain(tx: Transaction[Settings], player_ids: Collection[str], reason: Reason | None) -> None:
    """Says why the players' last search or check came to nothing, or without a reason forgets that."""
    await tx.execute("DELETE FROM duel_endings WHERE player_id = ANY($1)", list(player_ids))
    if reason:
        await tx.execute(
            "INSERT INTO duel_endings (player_id, rule, detail, at_ms) SELECT unnest($1::text[]), $2, $3, $4",
            *(list(player_ids), reason.rule, reason.detail, tx.at.now_ms),
        )
    hint(tx, player_ids)


def hint(tx: Transaction[Settings], player_ids: Collection[str]) -> None:
    for player_id in player_ids:
        tx.hint(f"me:{player_id}", "duels")
    tx.hint("lobby", "duels")


def as_message(search: Search, at: Instant) -> DuelSearch:
    return DuelSearch(
        game=search.game,
        platform=search.entrant.platform,
        crossplay=search.entrant.crossplay,
        since_ms=at.rule_time_of(search.since_play_ms),
        front=search.front,
    )
