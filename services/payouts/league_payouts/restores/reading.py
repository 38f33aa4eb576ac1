"""Reads a wallet's history since the backup: books the top-ups in it, and notes the payments that are news."""

from collections.abc import Sequence

from league_payouts import chores, ledger
from league_payouts.entries import Entry
from league_payouts.lightning.history import Movement
from league_payouts.lightning.outcomes import Balance
from league_payouts.lightning.wallet import Wallet
from league_payouts.pots import store as wallets
from league_payouts.pots.store import StoredWallet
from league_payouts.pots.top_ups import is_top_up
from league_payouts.restores import reconciling
from league_payouts.restores import store as restores
from league_payouts.restores.evidence import SHORT, least_balance_msat
from league_payouts.settings import Settings
from league_runtime.clock import real_ms
from league_runtime.database import Queries, Row
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.units import HOUR_S

# The history is read from so long before the backup, since a wallet's clock may be behind the league's.
OVERLAP_S = HOUR_S


async def read_if_due(service: Service[Settings], wallet: StoredWallet, client: Wallet | None) -> None:
    pot = await service.db.fetchrow("SELECT * FROM restored_pots WHERE pot_id = $1", wallet.pot_id)
    if not (pot and wallet.in_use and await _is_due(service.db, wallet, pot)):
        return
    began_real_ms, told = real_ms(), await _ask(client, pot["backup_at_s"] - OVERLAP_S)
    async with ledger.locked(service) as tx:
        if await wallets.get(tx, wallet.id) != wallet:
            return
        was_short = await tx.fetchval("SELECT problem = $2 FROM histories WHERE wallet_id = $1", wallet.id, SHORT)
        if isinstance(told, str):
            problem = SHORT if was_short else f"The wallet's history cannot be read. {told}"
        else:
            balance, movements = told
            await _book_top_ups(tx, wallet, movements)
            await _note_payments(tx, wallet, movements)
            is_short = wallet.id == pot["wallet_id"] and balance.amount_msat < await _least_msat(tx, pot, movements)
            # A wallet that lists no payments is not explained by being filled up again.
            problem = SHORT if is_short or (was_short and not any(each.outgoing for each in movements)) else ""
        await tx.execute(
            """INSERT INTO histories VALUES ($1, $2, $3, $4)
               ON CONFLICT (wallet_id) DO UPDATE SET began_real_ms = $2, problem = $3, again_real_ms = $4""",
            *(wallet.id, began_real_ms, problem, await _again_real_ms(tx, wallet.pot_id, began_real_ms, problem)),
        )
        await chores.RECONCILE.start(tx, wallet.pot_id)
        tx.hint("payouts", "payouts")
    # At once, or the check that follows would book the payouts' own payments as spent outside the league.
    while await reconciling.reconcile(service, wallet.pot_id) is not None:
        pass


async def next_reading_s(db: Queries, wallet: StoredWallet) -> float | None:
    again_real_ms = await db.fetchval("SELECT again_real_ms FROM histories WHERE wallet_id = $1", wallet.id)
    return max(0, (again_real_ms - real_ms()) / 1000) if again_real_ms and wallet.in_use else None


async def _is_due(db: Queries, wallet: StoredWallet, pot: Row) -> bool:
    if not (last := await db.fetchrow("SELECT * FROM histories WHERE wallet_id = $1", wallet.id)):
        held = await db.fetchval("SELECT true FROM payouts WHERE pot_id = $1 AND hold IS NOT NULL", wallet.pot_id)
        return wallet.id == pot["wallet_id"] or bool(held) or await restores.is_open(db, wallet.pot_id)
    may_be_mended = bool(last["problem"]) and wallet.status != "connected"
    return may_be_mended or await next_reading_s(db, wallet) == 0


async def _ask(client: Wallet | None, since_s: int) -> tuple[Balance, list[Movement]] | str:
    """The balance first, so that whatever has left it is in the history."""
    if not client:
        return wallets.LOCKED
    if not isinstance(balance := await client.balance(), Balance):
        return balance.reason
    movements = await client.history(since_s)
    return (balance, movements) if isinstance(movements, list) else movements.reason


async def _book_top_ups(tx: Transaction[Settings], wallet: StoredWallet, movements: Sequence[Movement]) -> None:
    """Those that are still open are booked as ever, and other income as `outside-in`."""
    known = """SELECT EXISTS (SELECT FROM ledger WHERE kind = 'top-up' AND payment_hash = $1)
                   OR EXISTS (SELECT FROM top_ups WHERE payment_hash = $1 AND status = 'open')"""
    for each in movements:
        arrived = not each.outgoing and each.preimage and is_top_up(each.description, wallet.pot_id)
        if arrived and not await tx.fetchval(known, each.payment_hash):
            proof = {"payment_hash": each.payment_hash, "preimage": each.preimage}
            await ledger.book(tx, Entry("top-up", each.msat, wallet.pot_id, wallet.id, **proof))
            await tx.execute("UPDATE top_ups SET status = 'arrived' WHERE payment_hash = $1", each.payment_hash)


async def _note_payments(tx: Transaction[Settings], wallet: StoredWallet, movements: Sequence[Movement]) -> None:
    known = {each.payment_hash: each.state for each in await restores.unmatched(tx, wallet.pot_id)}
    for each in (movement for movement in movements if movement.outgoing):
        await tx.execute(
            """INSERT INTO found_payments AS held SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10
               WHERE NOT EXISTS (SELECT FROM attempts WHERE payment_hash = $1)
               ON CONFLICT (payment_hash) DO UPDATE SET fee_msat = $6, state = $8, preimage = $9
               WHERE held.preimage IS NULL""",
            *(each.payment_hash, new_id(), wallet.pot_id, wallet.id, each.msat, each.fee_msat or 0),
            *(each.created_at_s, each.state, each.preimage, each.label),
        )
    found = await restores.unmatched(tx, wallet.pot_id)
    if any(each.state not in ("failed", known.get(each.payment_hash)) for each in found):
        await restores.hold_again(tx, wallet.pot_id)


async def _least_msat(tx: Transaction[Settings], pot: Row, movements: Sequence[Movement]) -> int:
    entries = await tx.fetch(
        """SELECT payment_hash, CASE debit WHEN 'wallet' THEN msat ELSE -msat END AS signed FROM ledger
           WHERE wallet_id = $1 AND number <= $2""",
        *(pot["wallet_id"], pot["last_entry"]),
    )
    booked = {entry["payment_hash"] for entry in entries}
    sent = await tx.fetch(
        """SELECT payment_hash, sats FROM attempts JOIN payouts ON id = payout_id
           WHERE wallet_id = $1 AND (preimage IS NOT NULL OR verdict = 'pending')""",
        pot["wallet_id"],
    )
    in_flight_msat = {row["payment_hash"]: 1000 * row["sats"] for row in sent if row["payment_hash"] not in booked}
    held_msat = sum(entry["signed"] for entry in entries)
    return least_balance_msat(held_msat, pot["backup_at_s"], movements, booked, in_flight_msat, tx.settings)


async def _again_real_ms(tx: Transaction[Settings], pot_id: str, began_real_ms: int, problem: str) -> int | None:
    restore, later_real_ms = await restores.latest(tx), real_ms() + round(1000 * tx.settings.wallet_check_s)
    if not restore or not (quiet_real_ms := restore.quiet_real_ms(tx.settings)):
        return later_real_ms
    if began_real_ms < quiet_real_ms:
        return quiet_real_ms
    unsettled = problem or any(each.state == "under-way" for each in await restores.unmatched(tx, pot_id))
    return later_real_ms if unsettled and await restores.is_open(tx, pot_id) else None
