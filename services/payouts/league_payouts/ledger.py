"""The books: their lock, their entries, and their export."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import astuple, fields
from datetime import UTC, datetime

from google.api.httpbody_pb2 import HttpBody

from league_contracts import rpc
from league_payouts.entries import ACCOUNTS, Entry
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

ENTRY_COLUMNS = [each.name for each in fields(Entry)]
# Each is a number, one of our own words or an id of letters and digits, so none needs quoting or can be a formula.
CSV_COLUMNS = ["number", "time", "kind", "debit", "credit", *ENTRY_COLUMNS[1:]]
CSV_BATCH = 1_000

feature = Feature[Settings]()


async def lock(tx: Queries) -> None:
    """Taken first by every write. They are few and short, and one lock leaves no order to get wrong."""
    await tx.lock("ledger")


@asynccontextmanager
async def locked(service: Service[Settings]) -> AsyncIterator[Transaction[Settings]]:
    async with service.transaction() as tx:
        await lock(tx)
        yield tx


async def book(tx: Transaction[Settings], *entries: Entry) -> None:
    for entry in entries:
        if entry.msat:
            await tx.execute(
                f"""INSERT INTO ledger (at_ms, debit, credit, {", ".join(ENTRY_COLUMNS)})
                    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)""",
                *(tx.at.now_ms, *ACCOUNTS[entry.kind], *astuple(entry)),
            )


async def account_of(db: Queries, wallet_id: str) -> Row:
    """A wallet's `held_msat`, its `outside_msat`, and the number of its `last` entry."""
    (row,) = await db.fetch(
        """SELECT coalesce(sum(held_msat), 0)::bigint AS held_msat, max(last_number) AS last,
                  coalesce(sum(held_msat) FILTER (WHERE kind IN ('outside-in', 'outside-out')), 0)::bigint
                      AS outside_msat
           FROM ledger_totals WHERE wallet_id = $1""",
        wallet_id,
    )
    return row


@feature.stream(rpc.ExportLedger)
async def export(service: Service[Settings], _: Caller, request: object) -> AsyncIterator[HttpBody]:
    yield HttpBody(content_type="text/csv; charset=utf-8", data=(",".join(CSV_COLUMNS) + "\r\n").encode())
    select, last = "SELECT * FROM ledger WHERE number > $1 ORDER BY number LIMIT $2", 0
    while rows := await service.db.fetch(select, last, CSV_BATCH):
        yield HttpBody(data="".join(map(_line, rows)).encode())
        last = rows[-1]["number"]


def _line(row: Row) -> str:
    values = dict(row, time=f"{datetime.fromtimestamp(row['at_ms'] // 1000, UTC):%Y-%m-%dT%H:%M:%SZ}")
    return ",".join(str(values[name] or "") for name in CSV_COLUMNS) + "\r\n"
