"""Appends facts to the record, together with all that follows from them."""

import asyncio
from collections.abc import Sequence

from league_rating.fold.books import Books
from league_rating.fold.entering import enter
from league_rating.fold.wanted import Occurrence, runs_of
from league_rating.record import chain
from league_rating.record.entries import Entry
from league_rating.record.facts import Fact
from league_rating.settings import Settings
from league_rating.storage import store, tables
from league_rating.storage.announcing import announce
from league_runtime.transaction import Transaction

LINK = tables.columns("number:bigint body previous_hash hash")
PART_SIZE = 500
# The statements under way move on only when the event loop has a turn.
FACTS_A_TURN = 10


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
        """PostgreSQL stores each part of a backlog while the next is folded, which keeps two cores busy."""
        stored, entries = await store.load(self.tx, self.books, run), list[Entry]()
        saving: asyncio.Future[None] | None = None
        try:
            for start in range(0, len(run), PART_SIZE):
                new, links = await self._fold(run[start : start + PART_SIZE])
                writes = [*stored.catch_up(new), *tables.insert("record", LINK, links)]
                entries += new
                if saving:
                    await saving
                saving = asyncio.ensure_future(tables.write(self.tx, writes))
                await asyncio.sleep(0)
            announce(self.tx, self.books, entries)
        finally:
            # Also after a fault, since a connection that is still busy cannot roll back.
            if saving:
                await saving
        if entries:
            await store.save_head(self.tx, self.head, self.books)

    async def _fold(self, part: Sequence[Occurrence]) -> tuple[list[Entry], list[Sequence[object]]]:
        entries: list[Entry] = []
        links: list[Sequence[object]] = []
        for count, (fact, occurred_ms) in enumerate(part, 1):
            if (outcome := enter(self.books, fact, occurred_ms)) is not None:
                self.head, entry, link = chain.extend(self.head, fact, outcome, occurred_ms, self.tx.at.now_ms)
                entries.append(entry)
                links.append((link.number, link.body, link.previous_hash, link.hash))
            if count % FACTS_A_TURN == 0:
                await asyncio.sleep(0)
        return entries, links
