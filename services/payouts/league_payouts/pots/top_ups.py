"""Invoices by which anyone funds a pot or the league's wallet."""

from contextlib import suppress
from typing import Literal

from league_contracts import payouts_pb2 as pb
from league_contracts import rpc
from league_contracts.trust_pb2 import GetPlayerTrustRequest
from league_payouts import chores, ledger
from league_payouts.lightning.invoice import Invoice
from league_payouts.lists import store as lists
from league_payouts.pots import store as wallets
from league_payouts.pots.funding import LEAGUE
from league_payouts.pots.store import StoredWallet
from league_payouts.real_time import as_rule_ms, real_s
from league_payouts.rules import FUNDING
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service
from league_runtime.units import DAY_S

# One bitcoin, which is more than most channels carry.
MAX_SATS = 100_000_000
KEEP_UNPAID_S = 7 * DAY_S
# A restored league knows its top-ups in a wallet's history by these.
FOR_A_POT, FOR_THE_LEAGUE = "Prize pot: ", "The league's mining rewards"

# Accounts cost nothing, so signing in alone does not lift anyone out of the strangers' allowance.
Asker = Literal["keeper", "trusted", "stranger"]

feature = Feature[Settings]()


def is_top_up(description: str, pot_id: str) -> bool:
    return description.startswith(FOR_THE_LEAGUE if pot_id == LEAGUE else FOR_A_POT)


async def takes_top_ups(db: Queries, settings: Settings, pot_id: str) -> bool:
    """A pot that has nothing left to pay takes none: the sats would be a gift to its organiser."""
    wallet = await wallets.in_use(db, pot_id)
    if not wallet or wallet.status != "connected":
        return False
    return pot_id == LEAGUE or (await wallets.funding_of(db, settings, pot_id)).due_sats > 0


@feature.handle(rpc.CreateMyTopUp)
async def create_mine(service: Service[Settings], caller: Caller, request: pb.CreateMyTopUpRequest) -> pb.TopUp:
    return await create(service, caller, pb.CreateTopUpRequest(pot_id=request.pot_id, sats=request.sats))


@feature.handle(rpc.CreateTopUp)
async def create(service: Service[Settings], caller: Caller, request: pb.CreateTopUpRequest) -> pb.TopUp:
    if not 1 <= request.sats <= MAX_SATS:
        raise FUNDING.refuse(f"A top-up is of 1 to {MAX_SATS:,} sats.", status=422)
    top_up_id, life_s = new_id(), service.settings.top_up_life_s
    listed = None if request.pot_id == LEAGUE else await lists.get(service.db, request.pot_id)
    if listed and listed.is_hidden_from(caller):
        raise Refusal(404, "There is no such tournament.")
    wallet = await _reserve(service, top_up_id, request, await _asker(service, caller, listed))
    client = wallets.client_of(service, wallet)
    description = FOR_A_POT + listed.name if listed else FOR_THE_LEAGUE
    invoice = await client.make_invoice(1000 * request.sats, description, life_s) if client else None
    if not isinstance(invoice, Invoice):
        raise Unavailable(f"There is no invoice. {invoice.reason if invoice else wallets.LOCKED}")
    async with ledger.locked(service) as tx:
        await tx.execute(
            """UPDATE top_ups SET status = 'open', invoice = $2, payment_hash = $3, expires_at_s = $4
               WHERE id = $1""",
            # Some wallets ignore the expiry that was asked for, and must not be polled for days.
            *(top_up_id, invoice.text, invoice.payment_hash, min(invoice.expires_at_s, real_s() + life_s)),
        )
        await chores.CHECK_WALLET.start(tx, wallet.id)
    return await read(service, top_up_id)


async def _asker(service: Service[Settings], caller: Caller, listed: lists.PayoutList | None) -> Asker:
    if "admin" in caller.roles or (listed and listed.is_managed_by(caller)):
        return "keeper"
    if caller.player_id:
        with suppress(Refusal):
            trust = await service.peers.call(rpc.GetPlayerTrust, GetPlayerTrustRequest(id=caller.player_id))
            return "trusted" if trust.trusted else "stranger"
    return "stranger"


async def _reserve(
    service: Service[Settings], top_up_id: str, request: pb.CreateTopUpRequest, asker: Asker
) -> StoredWallet:
    """Counts the request before the wallet is asked, so that those that fail are limited too."""
    settings, now_s = service.settings, real_s()
    async with ledger.locked(service) as tx:
        wallet = await wallets.in_use(tx, request.pot_id)
        if not wallet or not await takes_top_ups(tx, settings, request.pot_id):
            raise FUNDING.refuse("This pot takes no top-ups now: it has no working wallet, or nothing left to pay.")
        (recent,) = await tx.fetch(
            """SELECT count(*), min(asked_at_s) FROM top_ups
               WHERE pot_id = $1 AND asked_at_s > $2 AND asker = $3 AND status <> 'arrived'""",
            *(request.pot_id, now_s - settings.top_up_life_s, asker),
        )
        if recent["count"] >= settings.top_ups_at_once:
            until_ms = as_rule_ms(recent["min"] + settings.top_up_life_s, service.clock)
            detail = f"This pot has {settings.top_ups_at_once} unpaid invoices. Try again when one has expired"
            detail += ", or sign in as a Trusted player." if asker == "stranger" else "."
            raise FUNDING.refuse(detail, status=429, until_ms=until_ms)
        await tx.execute(
            "DELETE FROM top_ups WHERE pot_id = $1 AND asked_at_s < $2 AND status IN ('asked', 'expired')",
            *(request.pot_id, now_s - KEEP_UNPAID_S),
        )
        await tx.execute(
            """INSERT INTO top_ups (id, pot_id, wallet_id, sats, asked_at_s, asker)
               VALUES ($1, $2, $3, $4, $5, $6)""",
            *(top_up_id, request.pot_id, wallet.id, request.sats, now_s, asker),
        )
        return wallet


@feature.handle(rpc.GetTopUp)
async def get(service: Service[Settings], _: Caller, request: pb.GetTopUpRequest) -> pb.TopUp:
    return await read(service, request.id)


async def read(service: Service[Settings], top_up_id: str) -> pb.TopUp:
    if not (row := await service.db.fetchrow("SELECT * FROM top_ups WHERE id = $1 AND status <> 'asked'", top_up_id)):
        raise Refusal(404, "There is no such top-up.")
    copied = {name: row[name] for name in ("id", "pot_id", "sats", "invoice", "status")}
    return pb.TopUp(**copied, expires_ms=as_rule_ms(row["expires_at_s"], service.clock))
