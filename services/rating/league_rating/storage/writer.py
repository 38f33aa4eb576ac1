"""Appends facts to the record, together with all that follows from them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from itertools import zip_longest

from league_rating.fold.books import Books
from league_rating.fold.entering import enter
from league_rating.fold.wanted import Occurrence, runs_of
from league_rating.record import chain
from league_rating.record.entries import Entry
from league_rating.record.facts import Fact
from league_rating.settings import Settings
from league_rating.storage import bulk, store
from league_rating.storage.announcing import announce
from league_rating.storage.bulk import Write
from league_runtime.transaction import Transaction

LINK = bulk.columns("number:bigint body previous_hash hash")
PART_SIZE = 500


class Writer:
    """The one writer, until its transaction ends. `books` holds the rows that the last facts touched."""

    def __init__(self, tx: Transaction[Settings], head: chain.Head, books: Books) -> None:
        self.tx, self.books, self.head = tx, books, head

    @staticmethod
    async def of(tx: Transaction[Settings]) -> "Writer":
        # A statement of its own, so that the next one sees all that the previous writer stored.
        await tx.execute("SELECT FROM head FOR UPDATE")
        return Writer(tx, *await store.read_head(tx))

    async def append_now(self, fact: Fact) -> None:
        await self.append([(fact, self.tx.at.now_ms)])

    async def append(self, occurrences: Sequence[Occurrence]) -> None:
        """Takes facts with the times at which they occurred."""
        for run in runs_of(occurrences):
            await self._append_run(run)

    async def _append_run(self, run: Sequence[Occurrence]) -> None:
        """While a part of a backlog is folded, PostgreSQL stores the one before and looks up the rows of the next."""
        parts = [run[start : start + PART_SIZE] for start in range(0, len(run), PART_SIZE)]
        stored, entries, writes = await store.load(self.tx, self.books, parts[0]), list[Entry](), list[Write]()
        for part, following in zip_longest(parts, parts[1:], fillvalue=()):
            async with _meanwhile(self._write_and_load(writes, stored, following)):
                new, links = await self._fold(part)
                writes = [*stored.catch_up(new), *bulk.insert("record", LINK, links)]
            entries += new
        async with _meanwhile(bulk.write(self.tx, writes)):
            announce(self.tx, self.books, entries)
        if entries:
            await store.save_head(self.tx, self.head, self.books)

    async def _write_and_load(self, writes: Sequence[Write], stored: store.Stored, part: Sequence[Occurrence]) -> None:
        await bulk.write(self.tx, writes)
        if part:
            await stored.load_for(self.tx, part)

    async def _fold(self, part: Sequence[Occurrence]) -> tuple[list[Entry], list[Sequence[object]]]:
        entries: list[Entry] = []
        links: list[Sequence[object]] = []
        for fact, occurred_ms in part:
            if (outcome := enter(self.books, fact, occurred_ms)) is not None:
                self.head, entry, link = chain.extend(self.head, fact, outcome, occurred_ms, self.tx.at.now_ms)
                entries.append(entry)
                links.append((link.number, link.body, link.previous_hash, link.hash))
            # The statements under way move on only when the event loop has a turn.
            await asyncio.sleep(0)
        return entries, links


@asynccontextmanager
async def _meanwhile(statements: Awaitable[None]) -> AsyncIterator[None]:
    running = asyncio.ensure_future(statements)
    try:
        await asyncio.sleep(0)
        yield
    finally:
        # Also after a fault, since a connection that is still busy cannot roll back.
        await running
