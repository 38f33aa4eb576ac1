"""Wallets as they are stored."""

from dataclasses import dataclass, field

from league_contracts import payouts_pb2 as pb
from league_payouts import ledger
from league_payouts.entries import Entry
from league_payouts.lightning.guard import Guard
from league_payouts.lightning.wallet import Wallet
from league_payouts.lists import store as lists
from league_payouts.lists.splitting import prizes_of
from league_payouts.payments.payout import TO_PAY
from league_payouts.pots.funding import funding
from league_payouts.pots.sealing import unseal
from league_payouts.real_time import real_s
from league_payouts.settings import Settings
from league_runtime.database import Queries
from league_runtime.service import Service
from league_runtime.transaction import Transaction

LOCKED = "The league has lost the key to this wallet's connection. Connect the wallet again."


@dataclass(frozen=True, slots=True)
class StoredWallet:
    id: str
    pot_id: str
    in_use: bool
    sealed_uri: str | None = field(repr=False)
    pubkey: str
    client_pubkey: str
    address_digest: str | None
    status: str
    problem: str
    balance_msat: int | None
    checked_ms: int | None
    connected_ms: int


async def get(db: Queries, wallet_id: str) -> StoredWallet:
    (row,) = await db.fetch("SELECT * FROM wallets WHERE id = $1", wallet_id)
    return StoredWallet(**row)


async def in_use(db: Queries, pot_id: str) -> StoredWallet | None:
    row = await db.fetchrow("SELECT * FROM wallets WHERE pot_id = $1 AND in_use", pot_id)
    return StoredWallet(**row) if row else None


def guard_of(context: Service[Settings] | Transaction[Settings]) -> Guard:
    return Guard(context.site.sandbox, context.site.relays, context.settings.lightning_stand_in_url)


def client_of(service: Service[Settings], wallet: StoredWallet) -> Wallet | None:
    """None if its secret is forgotten, or cannot be decrypted."""
    uri = unseal(wallet.sealed_uri, service.settings.wallet_key.get_secret_value()) if wallet.sealed_uri else None
    return Wallet(uri, guard_of(service), service.settings) if uri else None


async def forget_if_done(tx: Transaction[Settings], wallet: StoredWallet) -> bool:
    """Forgets a wallet that was replaced, unless something is still to be looked up in it."""
    if await tx.fetchval(
        f"""SELECT EXISTS (SELECT FROM top_ups WHERE wallet_id = $1 AND status = 'open')
               OR EXISTS (SELECT FROM attempts JOIN payouts ON id = payout_id WHERE wallet_id = $1 AND preimage IS NULL
                          AND (expires_at_s > $2 OR (NOT given_up AND {TO_PAY})))""",
        *(wallet.id, real_s() - tx.settings.watch_s),
    ):
        return False
    await forget(tx, wallet)
    return True


async def forget(tx: Transaction[Settings], wallet: StoredWallet) -> None:
    """Erases its secret and closes its account. The sats stay in the wallet, which is its owner's."""
    held_msat = (await ledger.account_of(tx, wallet.id))["held_msat"]
    await ledger.book(tx, Entry("closing" if held_msat > 0 else "outside-in", abs(held_msat), wallet.pot_id, wallet.id))
    await tx.execute("UPDATE top_ups SET status = 'expired' WHERE wallet_id = $1 AND status = 'open'", wallet.id)
    update = "UPDATE wallets SET in_use = false, sealed_uri = NULL, address_digest = NULL WHERE id = $1"
    await tx.execute(update, wallet.id)


async def funding_of(db: Queries, settings: Settings, pot_id: str) -> pb.Funding:
    """By the ledger, which unlike the balance counts a payment as gone at the moment that it counts as paid."""
    listed, wallet = await lists.find(db, pot_id), await in_use(db, pot_id)
    if listed and not listed.revision:
        due = [] if listed.cancelled else prizes_of(listed.table)
    else:
        select = f"SELECT sats FROM payouts WHERE pot_id = $1 AND {TO_PAY}"
        due = [row["sats"] for row in await db.fetch(select, pot_id)]
    held_sats = None
    if wallet and wallet.balance_msat is not None:
        held_sats = (await ledger.account_of(db, wallet.id))["held_msat"] // 1000
    return funding(due, wallet.status if wallet else None, held_sats, settings)


async def view_of(db: Queries, pot_id: str) -> pb.Wallet | None:
    if not (wallet := await in_use(db, pot_id)):
        return None
    account = await ledger.account_of(db, wallet.id)
    outside_sats = abs(account["outside_msat"]) // 1000
    return pb.Wallet(
        status=wallet.status,
        problem=wallet.problem,
        balance_sats=None if wallet.balance_msat is None else wallet.balance_msat // 1000,
        checked_ms=wallet.checked_ms,
        connected_ms=wallet.connected_ms,
        ledger_sats=account["held_msat"] // 1000,
        outside_sats=outside_sats if account["outside_msat"] > 0 else -outside_sats,
    )
