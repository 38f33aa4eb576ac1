"""What a tournament has said about a match, which it may do before the match starts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import astuple, dataclass, replace
from weakref import WeakValueDictionary

from league_gameplay.hall.hall import Hall
from league_gameplay.matches import start_ids
from league_gameplay.settings import Settings
from league_runtime.database import Queries
from league_runtime.service import Service


@dataclass(frozen=True, slots=True)
class Orders:
    """Times are in play time."""

    match_id: str
    # The numbers of the last decision and the last delay.
    settled: int = 0
    delayed: int = 0
    extended_ms: int = 0
    # Since when the deadlines stand still.
    held_ms: int | None = None
    # When the game was first asked for, and later by as long as it has been held since.
    asked_ms: int | None = None
    # Those who have been told that the game waits for them.
    told_ids: tuple[str, ...] = ()

    @property
    def held(self) -> bool:
        return self.held_ms is not None

    def as_of(self, play_ms: int) -> "Orders":
        if self.held_ms is None:
            return self
        asked_ms = None if self.asked_ms is None else self.asked_ms + play_ms - self.held_ms
        return replace(self, held_ms=play_ms, asked_ms=asked_ms)


class Turns:
    """A running game is changed in memory, outside any transaction, so calls about one match take turns here."""

    def __init__(self, service: Service[Settings]) -> None:
        self.locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


@asynccontextmanager
async def turn_at(service: Service[Settings], match_id: str) -> AsyncIterator[None]:
    """Raises `Moved` if another process owns the match."""
    start_ids.check(match_id)
    async with service.part(Turns).locks.setdefault(match_id, asyncio.Lock()):
        await service.part(Hall).shards.own(match_id)
        yield


async def load(db: Queries, match_id: str) -> Orders:
    row = await db.fetchrow("SELECT * FROM tournament_orders WHERE match_id = $1", match_id)
    return Orders(**{**row, "told_ids": tuple(row["told_ids"])}) if row else Orders(match_id)


async def lock(tx: Queries, match_id: str) -> Orders:
    await start_ids.lock(tx, match_id)
    return await load(tx, match_id)


async def save(tx: Queries, orders: Orders) -> None:
    await tx.execute(
        """INSERT INTO tournament_orders VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (match_id) DO UPDATE
           SET (settled, delayed, extended_ms, held_ms, asked_ms, told_ids) = ($2, $3, $4, $5, $6, $7)""",
        *astuple(orders),
    )
