"""What admins decide after a restore."""

import re
from dataclasses import replace

from league_contracts import restores_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_payouts import chores, ledger
from league_payouts.lightning.invoice import is_preimage
from league_payouts.payments import actions
from league_payouts.payments import store as payouts
from league_payouts.payments.payout import Payout
from league_payouts.pots import store as wallets
from league_payouts.real_time import real_s
from league_payouts.restores import reconciling
from league_payouts.restores import store as restores
from league_payouts.restores.evidence import FoundPayment, judged, paid_by
from league_payouts.rules import APPROVAL, RESTORE
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.command(rpc.ResumePayouts)
async def resume(tx: Transaction[Settings], admin: Caller, request: pb.ResumePayoutsRequest) -> Done:
    await ledger.lock(tx)
    if not await restores.is_paused(tx):
        raise RESTORE.refuse("Payouts are not paused.")
    if not request.old_league_stopped:
        raise RESTORE.refuse("Stop the old league for good, and say so with `old_league_stopped`.", status=422)
    update = "UPDATE restores SET resumed_real_ms = $1, resumed_by = $2 WHERE resumed_real_ms IS NULL"
    await tx.execute(update, real_ms(), admin.player_id)
    await tx.execute("UPDATE histories SET again_real_ms = $1", real_ms())
    await reconciling.look_at_everything(tx)
    tx.hint("payouts", "payouts")
    return Done()


@feature.command(rpc.ConfirmPayoutUnpaid)
async def confirm_unpaid(tx: Transaction[Settings], admin: Caller, request: pb.ConfirmPayoutUnpaidRequest) -> Done:
    seen = await _held(tx, admin, request.id, "confirm-unpaid")
    # The payout may not show the latest reading yet.
    now = judged(seen, await restores.evidence_of(tx, tx.settings, seen.pot_id))
    if now.status == "paid" or now.hold:
        actions.require("confirm-unpaid", now, admin, real_s(), tx.settings)
    await reconciling.apply(tx, seen, replace(seen, hold=None, hold_detail=""))
    return Done()


@feature.command(rpc.ConfirmPayoutPaid)
async def confirm_paid(tx: Transaction[Settings], admin: Caller, request: pb.ConfirmPayoutPaidRequest) -> Done:
    payout, payment_hash = await _held(tx, admin, request.id, "confirm-paid"), request.payment_hash.strip().lower()
    if not re.fullmatch("[0-9a-f]{64}", payment_hash):
        raise Refusal(422, "A payment hash is 64 hex digits. Copy it from the wallet's history.")
    if await tx.fetchval("SELECT true FROM attempts WHERE payment_hash = $1", payment_hash):
        raise RESTORE.refuse("The league knows this payment already, as that of this payout or another.")
    found = await _found(tx, admin, payout, payment_hash) or await _attested(tx, payout, payment_hash)
    if not is_preimage(preimage := found.preimage or request.preimage.strip().lower(), payment_hash):
        raise RESTORE.refuse("That is not the preimage of this payment. Copy both from the wallet.", status=422)
    await reconciling.apply(tx, payout, paid_by(payout, replace(found, preimage=preimage)))
    await chores.RECONCILE.start(tx, payout.pot_id)
    return Done()


@feature.command(rpc.DismissFoundPayment)
async def dismiss(tx: Transaction[Settings], admin: Caller, request: pb.DismissFoundPaymentRequest) -> Done:
    if not request.reason.strip():
        raise Refusal(422, "Give a `reason`. It goes into the log of what admins do.")
    await ledger.lock(tx)
    update = f"UPDATE found_payments SET dismissed = true WHERE id = $1 AND {restores.UNMATCHED} RETURNING pot_id"
    if not (pot_id := await tx.fetchval(update, request.id)):
        raise Refusal(404, "There is no such payment, or it has been matched with a payout.")
    await _require_no_stake(tx, admin, pot_id)
    await chores.RECONCILE.start(tx, pot_id)
    tx.hint("payouts", "payouts")
    return Done()


async def _held(tx: Transaction[Settings], admin: Caller, payout_id: str, action: str) -> Payout:
    await ledger.lock(tx)
    if not (payout := await payouts.find(tx, payout_id)):
        raise Refusal(404, "There is no such payout.")
    actions.require(action, payout, admin, real_s(), tx.settings)
    return payout


async def _found(tx: Transaction[Settings], admin: Caller, payout: Payout, payment_hash: str) -> FoundPayment | None:
    if not (row := await tx.fetchrow("SELECT * FROM found_payments WHERE payment_hash = $1", payment_hash)):
        return None
    found = FoundPayment(**row)
    if found.pot_id != payout.pot_id or found.label not in ("", payout.label):
        raise RESTORE.refuse("This payment was made for another payout.")
    if found.msat != payout.msat:
        raise RESTORE.refuse("This payment is of another amount. Settle the difference by hand, and write this off.")
    if payout.player_id not in admin.own_ids:
        await _require_no_stake(tx, admin, payout.pot_id)
    return found


async def _attested(tx: Transaction[Settings], payout: Payout, payment_hash: str) -> FoundPayment:
    """The league has only the admin's word for its amount and its receiver."""
    if not (wallet := await wallets.in_use(tx, payout.pot_id)):
        raise RESTORE.refuse("Connect the wallet that paid it first, or write the payout off.")
    return FoundPayment(payment_hash, "", payout.pot_id, wallet.id, payout.msat, 0, real_s(), "paid", None, "")


async def _require_no_stake(tx: Transaction[Settings], admin: Caller, pot_id: str) -> None:
    """Explaining a payment away can free the pot's other payouts."""
    own = f"SELECT true FROM payouts WHERE pot_id = $1 AND player_id = ANY($2) AND {restores.HELD}"
    if await tx.fetchval(own, pot_id, list(admin.own_ids)) and not admin.may_rule(admin.own_ids):
        raise APPROVAL.refuse("A payout of your own from this wallet is held. Leave this to another admin.", status=403)
