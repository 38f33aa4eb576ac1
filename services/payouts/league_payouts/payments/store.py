"""Payouts as they are stored. Every change goes through `save`, which books it and tells of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple, fields, replace

from league_payouts import chores, ledger, reporting
from league_payouts.lists import store as lists
from league_payouts.payments.bookkeeping import entries_for
from league_payouts.payments.notices import notices_for
from league_payouts.payments.payout import Attempt, Payout
from league_payouts.settings import Settings
from league_runtime.database import Queries, Row
from league_runtime.logs import log
from league_runtime.statements import insert, update
from league_runtime.transaction import Transaction

PAYOUT_COLUMNS = [each.name for each in fields(Payout) if each.name != "attempts"]
ATTEMPT_COLUMNS = [each.name for each in fields(Attempt)]
UPDATE_PAYOUT = update("payouts", PAYOUT_COLUMNS)
UPDATE_ATTEMPT = update("attempts", ATTEMPT_COLUMNS)
INSERT_ATTEMPT = insert("attempts", [*ATTEMPT_COLUMNS, "payout_id"])


async def of_rows(db: Queries, rows: Sequence[Row]) -> list[Payout]:
    attempts: dict[str, list[Attempt]] = defaultdict(list)
    select = "SELECT * FROM attempts WHERE payout_id = ANY($1) ORDER BY position"
    for row in await db.fetch(select, [each["id"] for each in rows]):
        attempts[row["payout_id"]].append(Attempt(**{name: row[name] for name in ATTEMPT_COLUMNS}))
    return [Payout(**{name: row[name] for name in PAYOUT_COLUMNS}, attempts=(*attempts[row["id"]],)) for row in rows]


async def find(db: Queries, payout_id: str) -> Payout | None:
    return next(iter(await of_rows(db, await db.fetch("SELECT * FROM payouts WHERE id = $1", payout_id))), None)


async def of_list(db: Queries, list_id: str) -> list[Payout]:
    return await of_rows(db, await db.fetch("SELECT * FROM payouts WHERE list_id = $1 ORDER BY place, id", list_id))


async def save(tx: Transaction[Settings], before: Payout, after: Payout) -> Payout:
    """`before` must have been read under the ledger's lock."""
    if after == before:
        return after
    moved = (after.status, after.waits_for) != (before.status, before.waits_for)
    if moved:
        after = replace(after, since_ms=tx.at.now_ms, paid_ms=tx.at.now_ms if after.status == "paid" else None)
        log.info("payout", id=after.id, status=after.status, waits_for=after.waits_for)
    await tx.execute(UPDATE_PAYOUT, *(getattr(after, name) for name in PAYOUT_COLUMNS))
    for number, attempt in enumerate(after.attempts):
        if number >= len(before.attempts):
            await tx.execute(INSERT_ATTEMPT, *astuple(attempt), after.id)
        elif attempt != before.attempts[number]:
            await tx.execute(UPDATE_ATTEMPT, *astuple(attempt))
    entries = entries_for(before, after)
    await ledger.book(tx, *entries)
    await reporting.report(tx, entries)
    await chores.CHECK_WALLET.start(tx, *(entry.wallet_id for entry in entries if entry.wallet_id))
    for notice in notices_for(before, after, tx.at.now_ms):
        tx.emit(notice)
    if after.doubled and not before.doubled:
        log.error("a payout may have been paid twice", id=after.id)
    if moved or entries or _shown(after) != _shown(before):
        await chores.ALERT.start(tx, after.list_id)
        lists.hint(tx, after.pot_id)
        tx.hint(f"me:{after.player_id}", "winnings")
    elif [each.verdict for each in after.attempts] != [each.verdict for each in before.attempts]:
        tx.hint("payouts", "payouts")
    return after


def _shown(payout: Payout) -> tuple[object, ...]:
    return payout.doubled, payout.detail, payout.hold, payout.hold_detail
