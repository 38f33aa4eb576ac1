"""The lock behind "exactly one outcome".

Whatever could give a player a match, or follows from one, first locks that player's row. A transaction locks all of
its players at once, in the order of their ids, and only then any invites, in the order of theirs.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from league_matchmaking.settings import Settings
from league_runtime.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    starting_match_id: str | None
    last_started_ms: int

    def is_settled_since(self, asked_ms: int) -> bool:
        """Whether gameplay's word at that time, on whether they are seated, still holds."""
        return self.starting_match_id is None and self.last_started_ms < asked_ms


async def lock_players(tx: Transaction[Settings], player_ids: Collection[str]) -> dict[str, Player]:
    rows = await tx.fetch(
        """INSERT INTO players (id) SELECT unnest($1::text[])
           ON CONFLICT (id) DO UPDATE SET last_started_ms = players.last_started_ms
           RETURNING id, starting_match_id, last_started_ms""",
        sorted(set(player_ids)),
    )
    return {row["id"]: Player(*row) for row in rows}


async def note_started(tx: Transaction[Settings], started_ms: Mapping[str, int]) -> None:
    await tx.execute(
        """UPDATE players SET last_started_ms = news.at_ms FROM unnest($1::text[], $2::bigint[]) AS news (id, at_ms)
           WHERE players.id = news.id AND last_started_ms < news.at_ms""",
        list(started_ms),
        list(started_ms.values()),
    )
