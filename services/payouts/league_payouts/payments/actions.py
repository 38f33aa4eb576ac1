"""What an admin can do about a payout."""

from dataclasses import replace

from league_contracts.payouts_pb2 import ResolvePayoutRequest
from league_payouts.lightning.invoice import is_preimage
from league_payouts.lightning.outcomes import Settled
from league_payouts.payments import machine
from league_payouts.payments.payout import Payout
from league_payouts.rules import APPROVAL, LEDGER, ONCE, RESTORE
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.refusal import Refusal

RESOLUTIONS = {
    "retry": "Only a waiting payout can be tried again, and not while its payment is under way or its invoice expired.",
    "look": "This payout has no payment to look up.",
    "renew": "A new invoice needs the old one to have expired, and to have been looked up as failed since.",
    "settle": "This payout has no payment whose outcome is open.",
    "acknowledge": "This payout has no alert to acknowledge.",
    "write-off": "Only a waiting or unapproved payout can be written off, and not while its payment may soon arrive.",
    "reopen": "This payout has not been written off.",
}
CONFIRMATIONS = {
    "confirm-paid": "This payout is not held after a restore.",
    "confirm-unpaid": "That is for a held payout, once payouts are resumed, its wallet has been asked again, and no "
    "payment that may be its own is under way.",
}
# Each of these could bring an admin money, or hide that it did.
NOT_FOR_ONES_OWN = ("approve", "renew", "acknowledge", "reopen", "confirm-unpaid")


def needs_other_admin(payout: Payout, admin: Caller) -> bool:
    return not admin.may_rule({payout.player_id})


def offered(payout: Payout, admin: Caller, now_s: int, settings: Settings) -> list[str]:
    barred = NOT_FOR_ONES_OWN if needs_other_admin(payout, admin) else ()
    return [action for action in _possible(payout, now_s, settings) if action not in barred]


def require(action: str, payout: Payout, admin: Caller, now_s: int, settings: Settings) -> None:
    if action not in _possible(payout, now_s, settings):
        if action == "approve":
            raise APPROVAL.refuse(f"One of these payouts is {payout.status}, and needs no approval. Look again.")
        raise RESTORE.refuse(CONFIRMATIONS[action]) if action in CONFIRMATIONS else ONCE.refuse(RESOLUTIONS[action])
    if action not in offered(payout, admin, now_s, settings):
        raise APPROVAL.refuse("This payout is your own. Leave it to another admin.", status=403)


def resolved(payout: Payout, request: ResolvePayoutRequest, admin: Caller, now_s: int, settings: Settings) -> Payout:
    action, preimage, reason = request.action, request.preimage.strip(), request.reason.strip()
    if action not in RESOLUTIONS:
        raise Refusal(422, f"`action` is one of {', '.join(RESOLUTIONS)}.")
    require(action, payout, admin, now_s, settings)
    match action:
        case "retry":
            return replace(machine.paying(payout), request="retry" if payout.current else None)
        case "renew":
            return replace(machine.paying(payout), request="renew")
        case "acknowledge":
            return replace(payout, doubled=False)
        case "write-off":
            if not reason:
                raise Refusal(422, "Give a `reason`. The winner sees it, and it goes into the log of what admins do.")
            return machine.written_off(payout, reason)
        case "reopen":
            return machine.reopened(payout)
        case "settle":
            for attempt in payout.attempts:
                if is_preimage(preimage, attempt.payment_hash):
                    return machine.settled(payout, attempt.payment_hash, Settled(preimage.lower(), None))
            raise LEDGER.refuse("That is not the preimage of this payment. Copy it from the wallet.", status=422)
    return payout


def _possible(payout: Payout, now_s: int, settings: Settings) -> list[str]:
    attempt, waits = payout.current, payout.status == "waiting"
    is_written_off = payout.status == "written-off"
    at_rest = all(
        each.has_failed(settings) or now_s >= each.sent_at_s + settings.not_found_wait_s for each in payout.attempts
    )
    unsettled = (waits or is_written_off or payout.doubled) and len(payout.receipts) < len(payout.attempts)
    repeatable = attempt.may_be_sent_again(now_s) if attempt else payout.waits_for not in ("new-address", "places")
    possible = {
        "approve": payout.status == "unapproved" or payout.waits_for == "new-address",
        "retry": waits and repeatable and not payout.hold and payout.waits_for != "restore",
        "look": unsettled and bool(payout.watched(now_s, settings)),
        "renew": waits and attempt is not None and attempt.is_dead(settings),
        "settle": unsettled,
        "acknowledge": payout.doubled,
        "write-off": (waits or payout.status == "unapproved") and at_rest,
        "reopen": is_written_off,
        "confirm-paid": payout.hold is not None and not is_written_off,
        "confirm-unpaid": payout.hold in ("found", "no-history") and not is_written_off,
    }
    return [action for action, is_possible in possible.items() if is_possible]
