"""The group commit: all changes that are waiting go to PostgreSQL together, and only then is anyone told."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from prometheus_client import Counter, Histogram

from league_contracts.inbox_pb2 import NoticeRaised
from league_gameplay.hall.table import Table
from league_gameplay.matches import store
from league_gameplay.matches.record import MatchRecord
from league_gameplay.refereed.progress import Progress
from league_gameplay.settings import Settings
from league_runtime.database import Queries, is_passing
from league_runtime.logs import log
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service

BATCH_SIZE = Histogram("league_commit_events", "Events in one group commit", buckets=[2**n for n in range(12)])
SECONDS = Histogram("league_commit_seconds", "Time of one group commit", buckets=[2**n / 2000 for n in range(13)])
ENDED = Counter("league_matches_ended", "Matches ended", ["game", "mode", "reason"])
FAILED = Counter("league_commit_failures", "Group commits that failed, after which their games were reloaded")

BUSY = "a group commit"

# Told of the batch's end: None if it is stored, and otherwise why not.
Listener = Callable[[Refusal | None], None]


@dataclass(slots=True)
class Batch:
    number: int
    tables: set[Table] = field(default_factory=set)
    events: list[tuple[Any, ...]] = field(default_factory=list)
    wakes: dict[str, int] = field(default_factory=dict)
    results: list[tuple[MatchRecord, Progress, str]] = field(default_factory=list)
    notices: list[NoticeRaised] = field(default_factory=list)
    # The sides that are out of games which go on.
    leavers: list[tuple[MatchRecord, int]] = field(default_factory=list)
    listeners: list[Listener] = field(default_factory=list)


class Commits:
    """`on_failure` is given the tables that can no longer be trusted to match storage."""

    def __init__(self, service: Service[Settings], owner: str, on_failure: Callable[[Collection[Table]], None]) -> None:
        self._service, self._owner, self._on_failure = service, owner, on_failure
        self._open = Batch(1)
        self._writing: Batch | None = None
        self._waiting = asyncio.Event()

    def batch_for(self, table: Table) -> Batch:
        """The batch to which a change of this table is to be added."""
        batch = self._open
        if not batch.tables:
            self._service.busy_with.add(BUSY)
            self._waiting.set()
        batch.tables.add(table)
        table.batch = batch.number
        return batch

    def is_stored(self, table: Table) -> bool:
        return self._batch_of(table) is None

    def once_stored(self, table: Table, listener: Listener) -> None:
        """Calls back, in the order of asking, as soon as the table's present state is stored."""
        if batch := self._batch_of(table):
            batch.listeners.append(listener)
        else:
            listener(None)

    async def stored(self, table: Table) -> None:
        if refusal := await _end_of(self._batch_of(table)):
            raise refusal

    async def drained(self) -> None:
        """Waits until all changes made so far are stored or given up."""
        await _end_of(self._open if self._open.tables else self._writing)

    async def run(self) -> None:
        while True:
            await self._waiting.wait()
            batch = self._writing = self._take()
            try:
                with SECONDS.time():
                    await self._write(batch)
            except Exception as error:
                self._fail(batch, error)
            else:
                self._writing = None
                _tell(batch, None)
            if not self._open.tables:
                self._service.busy_with.discard(BUSY)

    def _batch_of(self, table: Table) -> Batch | None:
        if table.batch == self._open.number:
            return self._open
        return self._writing if self._writing and table.batch == self._writing.number else None

    def _take(self) -> Batch:
        self._waiting.clear()
        batch, self._open = self._open, Batch(self._open.number + 1)
        return batch

    async def _write(self, batch: Batch) -> None:
        if batch.wakes or batch.results or batch.notices or batch.leavers:
            async with self._service.transaction() as tx:
                await self._append(tx, batch)
                for raised in batch.notices:
                    tx.emit(raised)
                    tx.hint(f"me:{raised.player_id}", "matches")
                for record, side in batch.leavers:
                    await store.let_go(tx, record, side)
                if batch.wakes:
                    await store.set_deadlines(tx, batch.wakes)
                if batch.results:
                    await store.store_results(tx, batch.results)
        else:
            # Moves alone are one statement, which is its own transaction.
            await self._append(self._service.db, batch)
            self._service.commits += 1
        BATCH_SIZE.observe(len(batch.events))
        for record, _, _ in batch.results:
            ENDED.labels(record.game, record.mode, record.reason).inc()

    async def _append(self, db: Queries, batch: Batch) -> None:
        leases = list({table.shard for table in batch.tables}), self._owner
        if batch.events:
            columns = zip(*batch.events, strict=True)
            await db.execute(f"{store.INSERT_EVENTS} WHERE (SELECT hold_leases($13, $14))", *columns, *leases)
        else:
            await db.execute("SELECT hold_leases($1, $2)", *leases)

    def _fail(self, batch: Batch, error: Exception) -> None:
        """The outcome may be unknown, and the next batch builds on this one, so both are given up."""
        FAILED.inc()
        if is_passing(error):
            log.warning("group commit failed", cause=repr(error))
        else:
            log.error("group commit failed", exc_info=error)
        following, self._writing = self._take(), None
        self._on_failure(batch.tables | following.tables)
        for each in (batch, following):
            _tell(each, Unavailable("The league could not confirm this. Try again; repeating it does no harm."))


async def _end_of(batch: Batch | None) -> Refusal | None:
    if batch is None:
        return None
    answer: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
    batch.listeners.append(lambda refusal: None if answer.done() else answer.set_result(refusal))
    return await answer


def _tell(batch: Batch, refusal: Refusal | None) -> None:
    for listener in batch.listeners:
        listener(refusal)
