"""Takes a payout as far as it can go: look up, vet, address, invoice, store, pay, receipt.

What a wallet reports is a fact, and is applied to the payout as it is by then. A decision to send is stored only if
the payout is still as it was when the decision was taken, so of two copies one sends.
"""

from collections.abc import Callable
from dataclasses import dataclass

from league_payouts import ledger, profiles
from league_payouts.lightning.invoice import Invoice, decode_invoice
from league_payouts.lightning.lnurl import NoInvoice, request_invoice
from league_payouts.lightning.outcomes import Balance, Failed, LookupOutcome, NotSent, Settled, Unknown
from league_payouts.lightning.wallet import Wallet
from league_payouts.lists import store as lists
from league_payouts.lists import vetting
from league_payouts.payments import machine
from league_payouts.payments import store as payouts
from league_payouts.payments.payout import Attempt, Payout, Wait
from league_payouts.pots import store as wallets
from league_payouts.pots.funding import fee_margin_sats
from league_payouts.real_time import real_s
from league_payouts.restores import store as restores
from league_payouts.settings import Settings
from league_runtime.logs import log
from league_runtime.service import Service
from league_runtime.units import HOUR_S, MINUTE_S

FIRST_LOOK_S = 1
FIRST_RETRY_S = MINUTE_S
LONGEST_PAUSE_S = HOUR_S
RESTORED = "The league was restored from a backup, and must first make sure that this was not paid since."
PLACES_CHANGED = "The final places have changed since the approval, and part of the pot may be paid already."


@dataclass
class _Held(Exception):
    """Nothing can be sent now. Unless it may pass by itself, it is tried again only when something changes."""

    waits_for: Wait
    detail: str
    passing: bool = True


class _Overtaken(Exception):
    """The payout has changed meanwhile."""


async def advance(service: Service[Settings], payout_id: str) -> float | None:
    async with service.db.snapshot() as db:
        payout = await payouts.find(db, payout_id)
    if not payout:
        return None
    for attempt in payout.watched(real_s(), service.settings):
        payout = await _look_up(service, payout, attempt)
    retrying = False
    try:
        if machine.is_to_be_sent(payout, real_s()):
            try:
                return await _send(service, payout)
            except _Held as held:
                payout, retrying = await _hold(service, payout, held), held.passing
    except _Overtaken:
        log.info("overtaken", id=payout_id)
        return 0
    return _pause_s(service, payout, retrying)


def _pause_s(service: Service[Settings], payout: Payout, retrying: bool) -> float | None:
    """The longer that something has lasted, the less often it is looked at."""
    now_s, pauses = real_s(), list[float]()
    for attempt in payout.watched(now_s, service.settings):
        pauses.append(max(FIRST_LOOK_S, (now_s - attempt.sent_at_s) / 4))
        if now_s < attempt.expires_at_s:
            pauses.append(attempt.expires_at_s - now_s)
    if retrying:
        pauses.append(max(FIRST_RETRY_S, (service.clock.now_ms() - payout.since_ms) / 4000))
    return min(*pauses, LONGEST_PAUSE_S) if pauses else None


async def _look_up(service: Service[Settings], payout: Payout, attempt: Attempt) -> Payout:
    began_at_s, own = real_s(), await wallets.get(service.db, attempt.wallet_id)
    outcome = await _ask(wallets.client_of(service, own), attempt)
    if isinstance(outcome, Unknown | NotSent) and not own.in_use:
        # Its successor may be a new connection to the same wallet. If that knows nothing, it may as well be another.
        successor = await wallets.in_use(service.db, payout.pot_id)
        second = await _ask(wallets.client_of(service, successor) if successor else None, attempt)
        outcome = second if isinstance(second, Settled | Failed) else outcome
    return await _apply(
        service, payout, lambda now: machine.looked_up(now, attempt, outcome, began_at_s, service.settings)
    )


async def _ask(client: Wallet | None, attempt: Attempt) -> LookupOutcome:
    return await client.lookup_invoice(attempt.payment_hash) if client else NotSent(wallets.LOCKED)


async def _send(service: Service[Settings], payout: Payout) -> float | None:
    if payout.hold or await restores.is_paused(service.db):
        raise _Held("restore", RESTORED, passing=False)
    listed = await lists.get(service.db, payout.list_id)
    if listed.places_lock == "broken":
        raise _Held("places", PLACES_CHANGED, passing=False)
    if not listed.may_pay:
        return None
    await _clear_player(service, payout)
    wallet_id, client = await _funded_wallet(service, payout)
    invoice = await _invoice(service, payout)
    async with ledger.locked(service) as tx:
        in_use, listed = await wallets.in_use(tx, payout.pot_id), await lists.get(tx, payout.list_id)
        if await payouts.find(tx, payout.id) != payout or not (listed.may_pay and in_use and in_use.id == wallet_id):
            raise _Overtaken
        known = "SELECT true FROM attempts WHERE payment_hash = $1"
        if not payout.current and await tx.fetchval(known, invoice.payment_hash):
            raise _Held("receiver", "The invoice repeats the payment hash of an earlier one.", passing=False)
        await payouts.save(tx, payout, machine.sending(payout, invoice, wallet_id, real_s()))
    outcome = await client.pay_invoice(invoice, payout.label)
    await _apply(service, payout, lambda now: machine.answered(now, invoice.payment_hash, outcome))
    return 0


async def _clear_player(service: Service[Settings], payout: Payout) -> None:
    if obstacle := (await vetting.obstacles_of(service, [payout.player_id])).get(payout.player_id):
        if payout.current:
            raise _Held("failed", obstacle, passing=False)
        await _apply(service, payout, lambda now: machine.vetted(now, obstacle))
        raise _Overtaken
    addresses = await profiles.read(service, [payout.player_id])
    if payout.player_id not in addresses:
        raise _Held("relays", "No relay answers, so the player's Nostr profile cannot be read.")
    if problem := machine.address_problem(payout, addresses[payout.player_id]):
        if payout.current:
            raise _Held(
                "failed", "The invoice is of an address that the player no longer has, so it must expire first."
            )
        raise _Held(*problem)


async def _funded_wallet(service: Service[Settings], payout: Payout) -> tuple[str, Wallet]:
    """Asked before the invoice is, which would otherwise expire while the wallet is mended."""
    if not (wallet := await wallets.in_use(service.db, payout.pot_id)):
        raise _Held("wallet", "No wallet is connected to pay it from.")
    if payout.current and payout.current.wallet_id != wallet.id:
        raise _Held("failed", "The invoice went to a wallet that has been replaced, so it must expire first.")
    if wallet.status != "connected" or not (client := wallets.client_of(service, wallet)):
        if wallet.status == "checking":
            raise _Held("wallet", "The wallet has not answered yet.")
        raise _Held("wallet", wallet.problem or wallets.LOCKED)
    if not isinstance(balance := await client.balance(), Balance):
        raise _Held("wallet", balance.reason)
    # A wallet that has refused once is not asked again until it has the margin too, unless an admin says so.
    refused = payout.current and payout.current.cause == "funds" and not payout.request
    margin_sats = fee_margin_sats(payout.sats, service.settings) if refused else 0
    if balance.amount_msat < payout.msat + 1000 * margin_sats:
        raise _Held("funds", "The wallet holds too little for the amount and its routing fee.")
    return wallet.id, client


async def _invoice(service: Service[Settings], payout: Payout) -> Invoice:
    if payout.current:
        stored = decode_invoice(payout.current.invoice or "")
        assert isinstance(stored, Invoice)
        return stored
    found = await request_invoice(
        payout.approved_address or "", payout.msat, wallets.guard_of(service), service.settings
    )
    if isinstance(found, NoInvoice):
        quoted = f" It says: “{found.message}”" if found.message else ""
        raise _Held("receiver", found.reason + quoted, passing=found.cause == "unreachable")
    return found


async def _hold(service: Service[Settings], seen: Payout, held: _Held) -> Payout:
    async with ledger.locked(service) as tx:
        if await payouts.find(tx, seen.id) != seen:
            raise _Overtaken
        return await payouts.save(tx, seen, machine.held_up(seen, held.waits_for, held.detail, service.settings))


async def _apply(service: Service[Settings], seen: Payout, change: Callable[[Payout], Payout]) -> Payout:
    async with ledger.locked(service) as tx:
        payout = await payouts.find(tx, seen.id)
        return await payouts.save(tx, payout, change(payout)) if payout else seen
