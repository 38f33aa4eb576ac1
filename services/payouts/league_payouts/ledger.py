"""The books: the lock under which they are written, and their entries."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import astuple, fields

from league_payouts.entries import ACCOUNTS, Entry
from league_payouts.settings import Settings
from league_runtime.database import Queries, Row
from league_runtime.service import Service
from league_runtime.transaction import Transaction

ENTRY_COLUMNS = [each.name for each in fields(Entry)]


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
