"""Computes every derived table again from the record."""

from collections.abc import AsyncIterator

import msgspec

from league_contracts import rpc
from league_contracts.rating_pb2 import RebuildFromRecordRequest, RebuildProgress
from league_contracts.score_weeks import SCORE_GAMES
from league_rating.fold.books import Books, UnfitFact
from league_rating.fold.entering import enter
from league_rating.fold.wanted import runs_of
from league_rating.record.chain import Head, hash_of
from league_rating.record.entries import Entry
from league_rating.settings import Settings
from league_rating.storage import store
from league_rating.storage.announcing import hint_season
from league_rating.storage.bulk import write
from league_rating.storage.tables import MINERS, RATING_COUNTS, SUM_TABLES, TABLES
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service

DERIVED = (*TABLES, *(each.name for each in (*SUM_TABLES, RATING_COUNTS, MINERS)), "rating_changes", "seasons")
BATCH_SIZE = 1_000
WHOLE_TABLE_S = 3_600

feature = Feature[Settings]()


@feature.stream(rpc.RebuildFromRecord)
async def rebuild(
    service: Service[Settings], _: Caller, request: RebuildFromRecordRequest
) -> AsyncIterator[RebuildProgress]:
    """Readers see the old tables until the commit, and new results wait in Kafka."""
    async with service.transaction() as tx:
        await tx.execute("SELECT FROM head FOR UPDATE")
        entries = await tx.fetchval("SELECT coalesce(max(number), 0) FROM record")
        before = await _digests(tx)
        await _empty(tx, *DERIVED)
        head, books = Head(), Books()
        while head.number < entries:
            head = await _replay_batch(tx, head, books)
            yield RebuildProgress(entries_done=head.number, entries=entries)
        await store.save_head(tx, head, books)
        corrected = [table for table, digest in (await _digests(tx)).items() if digest != before[table]]
        # They are gathered again from the first block. TRUNCATE would have to wait for a running backup.
        await tx.execute("LOCK paired_heights IN EXCLUSIVE MODE")
        await _empty(tx, "paired_heights", "mining_pairs")
        hint_season(tx)
        for game in SCORE_GAMES:
            tx.hint(f"ladder:{game}:week", "board")
            tx.hint(f"ladder:{game}:week", "points")
    yield RebuildProgress(entries_done=entries, entries=entries, finished=True, corrected=corrected)


async def _empty(tx: Queries, *tables: str) -> None:
    async with tx.connection() as connection:
        for table in tables:
            await connection.execute(f"DELETE FROM {table}", timeout=WHOLE_TABLE_S)


async def _replay_batch(tx: Queries, head: Head, books: Books) -> Head:
    entries = []
    for row in await tx.fetch(
        "SELECT * FROM record WHERE number > $1 ORDER BY number LIMIT $2", head.number, BATCH_SIZE
    ):
        if row["hash"] != hash_of(head.hash, row["body"]):
            raise _broken(head.number + 1, "does not follow from the one before it")
        entries.append(entry := msgspec.json.decode(row["body"], type=Entry))
        head = Head(entry.number, row["hash"], entry.recorded_ms)
    for run in runs_of([(entry.fact, entry.occurred_ms) for entry in entries]):
        taken, entries = entries[: len(run)], entries[len(run) :]
        stored = await store.load(tx, books, run)
        for entry in taken:
            try:
                agrees = enter(books, entry.fact, entry.occurred_ms) == entry.outcome
            except UnfitFact:
                agrees = False
            if not agrees:
                raise _broken(entry.number, "holds another outcome than the rules give")
        await write(tx, stored.catch_up(taken))
    return head


def _broken(number: int, fault: str) -> Refusal:
    return Refusal(409, f"Entry {number} of the record {fault}, so nothing was changed. `league audit` says more.")


async def _digests(tx: Queries) -> dict[str, object]:
    digests = {}
    async with tx.connection() as connection:
        for table in ("head", *DERIVED):
            # Which ratings were once held and left again depends on how results were batched.
            only = "WHERE holders <> 0" if table == RATING_COUNTS.name else ""
            select = f"SELECT sum(hashtextextended(each::text, 0)) FROM {table} AS each {only}"
            digests[table] = await connection.fetchval(select, timeout=WHOLE_TABLE_S)
    return digests
