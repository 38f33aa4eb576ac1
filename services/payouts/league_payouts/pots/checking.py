"""Reads a wallet's balance, notices top-ups, and reconciles the ledger with what it finds."""

import asyncio

from league_payouts import chores, ledger
from league_payouts.entries import Entry
from league_payouts.lightning.outcomes import Balance, Settled, WalletInfo
from league_payouts.lightning.wallet import NEEDED_METHODS, Wallet
from league_payouts.lists import store as lists
from league_payouts.pots import store as wallets
from league_payouts.pots.funding import unexplained_msat
from league_payouts.pots.store import StoredWallet
from league_payouts.real_time import real_s
from league_payouts.restores import reading
from league_payouts.restores import store as restores
from league_payouts.settings import Settings
from league_runtime.database import Queries
from league_runtime.logs import log
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_runtime.units import DAY_S, MINUTE_S

# Someone is looking at a QR code.
WHILE_TOPPING_UP_S = 3
WHILE_UNREACHABLE_S = MINUTE_S
WHILE_NOTHING_IS_DUE_S = DAY_S


async def check(service: Service[Settings], wallet_id: str) -> float | None:
    wallet = await wallets.get(service.db, wallet_id)
    if not wallet.sealed_uri:
        return None
    client = wallets.client_of(service, wallet)
    await reading.read_if_due(service, wallet, client)
    account = await ledger.account_of(service.db, wallet_id)
    in_flight = await _in_flight(service.db, wallet_id)
    found = await _read(client, wallet, service.settings) if client else wallets.LOCKED
    # After the balance, so that whatever top-up it includes is known for one.
    arrived = isinstance(found, Balance) and found.amount_msat not in (account["held_msat"], wallet.balance_msat)
    await _look_for_top_ups(service, wallet, client if isinstance(found, Balance) else None, all_open=arrived)
    async with ledger.locked(service) as tx:
        if await wallets.get(tx, wallet_id) != wallet:
            return 0
        if isinstance(found, str):
            await _note(tx, wallet, "unreachable" if client else "locked", found, None)
        elif (await ledger.account_of(tx, wallet_id))["last"] != account["last"]:
            return 0
        else:
            in_flight |= await _in_flight(tx, wallet_id)
            difference = unexplained_msat(found.amount_msat, account["held_msat"], [*in_flight.values()], tx.settings)
            await _reconcile(tx, wallet, difference)
            await _note(tx, wallet, "connected", "", found.amount_msat)
        if not wallet.in_use and await wallets.forget_if_done(tx, wallet):
            return None
        pause_s = await _pause_s(tx, wallet, answered=isinstance(found, Balance))
        reading_s = await reading.next_reading_s(tx, wallet)
        return pause_s if reading_s is None else min(pause_s, reading_s)


async def _read(client: Wallet, wallet: StoredWallet, settings: Settings) -> Balance | str:
    """The balance, or why the wallet cannot be used."""
    if wallet.status != "connected":
        if not isinstance(info := await client.info(), WalletInfo):
            return info.reason
        if missing := sorted(NEEDED_METHODS - info.methods):
            return f"This connection does not allow {', '.join(missing)}. Make one that does."
        if info.network in ("mainnet", "testnet", "signet", "regtest") and info.network != settings.lightning_network:
            return f"This wallet is on {info.network}, and the league pays on {settings.lightning_network}."
    balance = await client.balance()
    return balance if isinstance(balance, Balance) else balance.reason


async def _in_flight(db: Queries, wallet_id: str) -> dict[str, int]:
    """The sats of each payment whose outcome is open."""
    rows = await db.fetch(
        """SELECT payment_hash, sats FROM attempts JOIN payouts ON id = payout_id
           WHERE wallet_id = $1 AND preimage IS NULL AND status <> 'written-off' AND (verdict = 'pending'
               OR NOT given_up AND (verdict = 'unknown' OR verdict = 'not-found' AND unanswered > 0))""",
        wallet_id,
    )
    return {row["payment_hash"]: row["sats"] for row in rows}


async def _look_for_top_ups(
    service: Service[Settings], wallet: StoredWallet, client: Wallet | None, all_open: bool
) -> None:
    now_s = real_s()
    select = "SELECT * FROM top_ups WHERE wallet_id = $1 AND status = 'open' AND ($2 OR expires_at_s < $3)"
    rows = await service.db.fetch(select, wallet.id, all_open, now_s)
    lookups = [client.lookup_invoice(row["payment_hash"]) for row in rows] if client else []
    outcomes = await asyncio.gather(*lookups) if client else [None] * len(rows)
    for row, outcome in zip(rows, outcomes, strict=True):
        receipt = outcome if isinstance(outcome, Settled) else None
        if receipt or row["expires_at_s"] < now_s:
            async with ledger.locked(service) as tx:
                update = "UPDATE top_ups SET status = $2 WHERE id = $1 AND status = 'open' RETURNING true"
                if await tx.fetchval(update, row["id"], "arrived" if receipt else "expired") and receipt:
                    proof = {"payment_hash": row["payment_hash"], "preimage": receipt.preimage}
                    await ledger.book(tx, Entry("top-up", 1000 * row["sats"], wallet.pot_id, wallet.id, **proof))
                lists.hint(tx, wallet.pot_id)


async def _reconcile(tx: Transaction[Settings], wallet: StoredWallet, difference_msat: int) -> None:
    kind = "outside-out" if difference_msat < 0 else "opening" if wallet.balance_msat is None else "outside-in"
    await ledger.book(tx, Entry(kind, abs(difference_msat), wallet.pot_id, wallet.id))
    if difference_msat < 0:
        log.warning("sats have left a wallet other than through the league", pot=wallet.pot_id, msat=-difference_msat)
        await restores.read_again(tx, tx.settings, wallet.id)
        # It may be a payment that was said to have failed.
        rows = await tx.fetch("SELECT payout_id FROM attempts WHERE wallet_id = $1 AND preimage IS NULL", wallet.id)
        await chores.PAY.start(tx, *(row["payout_id"] for row in rows))


async def _note(
    tx: Transaction[Settings], wallet: StoredWallet, status: str, problem: str, balance_msat: int | None
) -> None:
    await tx.execute(
        """UPDATE wallets SET status = $2, problem = $3, balance_msat = coalesce($4, balance_msat),
               checked_ms = CASE WHEN $4 IS NULL THEN checked_ms ELSE $5 END WHERE id = $1""",
        *(wallet.id, status, problem, balance_msat, tx.at.now_ms),
    )
    changed = (status, balance_msat) != (wallet.status, wallet.balance_msat)
    if changed:
        await chores.ALERT.start(tx, wallet.pot_id)
    # A stranger's open invoice must not make every open page ask again every few seconds.
    if changed or not await _is_topping_up(tx, wallet):
        lists.hint(tx, wallet.pot_id)
    if balance_msat is not None and (wallet.status != "connected" or balance_msat > (wallet.balance_msat or 0)):
        select = """SELECT id FROM payouts WHERE pot_id = $1
                    AND (waits_for IN ('wallet', 'funds', 'unknown') OR status IN ('approving', 'paying'))"""
        await chores.PAY.start(tx, *(row["id"] for row in await tx.fetch(select, wallet.pot_id)))


async def _is_topping_up(db: Queries, wallet: StoredWallet) -> bool:
    return bool(await db.fetchval("SELECT true FROM top_ups WHERE wallet_id = $1 AND status = 'open'", wallet.id))


async def _pause_s(tx: Transaction[Settings], wallet: StoredWallet, answered: bool) -> float:
    if answered and await _is_topping_up(tx, wallet):
        return WHILE_TOPPING_UP_S
    if not (await wallets.funding_of(tx, tx.settings, wallet.pot_id)).due_sats:
        return WHILE_NOTHING_IS_DUE_S
    return tx.settings.wallet_check_s if answered else min(WHILE_UNREACHABLE_S, tx.settings.wallet_check_s)
