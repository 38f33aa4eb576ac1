"""How a payout changes. Each function takes one and gives the next; `now_s` is real time."""

from dataclasses import replace
from typing import assert_never

from league_payouts.lightning.invoice import Invoice
from league_payouts.lightning.outcomes import (
    Failed,
    LookupOutcome,
    NotFound,
    NotSent,
    PayOutcome,
    Pending,
    Settled,
    Unknown,
)
from league_payouts.payments.payout import Attempt, Payout, Verdict, Wait
from league_payouts.settings import Settings
from league_runtime.caller import Caller

# Sends of one invoice that need no admin, because each before was refused for want of funds or never left.
MAX_UNASKED_SENDS = 3
REFUSALS = {
    *("PAYMENT_FAILED", "INSUFFICIENT_BALANCE", "QUOTA_EXCEEDED", "RATE_LIMITED"),
    *("RESTRICTED", "UNAUTHORIZED", "NOT_IMPLEMENTED", "UNSUPPORTED_ENCRYPTION"),
}
UNKNOWN: dict[Verdict, str] = {
    "pending": "The wallet says that the payment is still under way.",
    "not-found": "The wallet has not confirmed the payment and does not list it, but it may have gone out.",
    "unknown": "The wallet does not say what became of the payment. It may have gone out.",
}


def approved(payout: Payout, admin: Caller, address: str | None) -> Payout:
    is_own = payout.player_id in admin.own_ids
    approval = replace(payout, approved_by=admin.player_id, approved_address=address)
    return replace(approval, status="approving", waits_for=None, detail="", self_approved=is_own)


def unapproved(payout: Payout) -> Payout:
    cleared = replace(payout, approved_by=None, approved_address=None, self_approved=False, request=None)
    return replace(cleared, status="unapproved", waits_for=None, detail="")


def vetted(payout: Payout, obstacle: str | None) -> Payout:
    """A payment that has gone to the wallet cannot be withheld. Whoever is freed needs a new approval."""
    if payout.status in ("paid", "written-off") or payout.current:
        return payout
    if obstacle:
        return replace(unapproved(payout), status="withheld", detail=obstacle)
    return unapproved(payout) if payout.status == "withheld" else payout


def written_off(payout: Payout, reason: str) -> Payout:
    detail = f"An admin has written it off: “{reason}”"
    return replace(payout, status="written-off", waits_for=None, detail=detail, request=None)


def reopened(payout: Payout) -> Payout:
    """A stored invoice is looked up again. Without one it needs a new approval."""
    return paying(payout) if payout.current else unapproved(payout)


def waiting(payout: Payout, waits_for: Wait, detail: str) -> Payout:
    return replace(payout, status="waiting", waits_for=waits_for, detail=detail, request=None)


def held_up(payout: Payout, waits_for: Wait, detail: str, settings: Settings) -> Payout:
    """It could not be sent. A stored invoice keeps the reason, so that the next look-up shows it too."""
    if not (attempt := payout.current):
        return waiting(payout, waits_for, detail)
    if not attempt.has_failed(settings):
        return waiting(payout, "unknown", UNKNOWN[attempt.verdict])
    cause: Wait = waits_for if waits_for in ("funds", "wallet") else "failed"
    return waiting(_with(payout, replace(attempt, cause=cause, problem=detail)), cause, detail)


def paying(payout: Payout) -> Payout:
    return replace(payout, status="paying", waits_for=None, detail="")


def address_problem(payout: Payout, address: str | None) -> tuple[Wait, str] | None:
    """Why it cannot go to the address that is in the player's profile now."""
    if not address:
        return "no-address", "The player's Nostr profile has no Lightning address of the form name@domain."
    if address != payout.approved_address:
        how = "has changed" if payout.approved_address else "was added"
        return "new-address", f"The Lightning address {how} since the approval, so an admin must approve it."
    return None


def is_to_be_sent(payout: Payout, now_s: int) -> bool:
    """To be asked right after its invoices have been looked up."""
    if not payout.is_owed or any(each.verdict == "pending" for each in payout.attempts):
        return False
    if not (attempt := payout.current):
        return True
    passing = attempt.cause in ("funds", "wallet") and not attempt.unanswered and attempt.sends < MAX_UNASKED_SENDS
    return attempt.may_be_sent_again(now_s) and (payout.request == "retry" or passing)


def sending(payout: Payout, invoice: Invoice, wallet_id: str, now_s: int) -> Payout:
    """What must be stored before the wallet is asked."""
    payout = replace(paying(payout), request=None)
    if not (held := payout.current):
        first = Attempt(invoice.payment_hash, wallet_id, invoice.text, invoice.expires_at_s, now_s)
        return replace(payout, attempts=(*payout.attempts, first))
    if (held.payment_hash, held.wallet_id) != (invoice.payment_hash, wallet_id):
        raise ValueError("a retry must pay the same invoice from the same wallet")
    again = replace(held, sent_at_s=now_s, sends=held.sends + 1, unanswered=held.unanswered + 1)
    return _with(payout, replace(again, cause="unknown", problem="", verdict="unknown", looked_at_s=0))


def answered(payout: Payout, payment_hash: str, outcome: PayOutcome) -> Payout:
    """After a send. A refusal changes no status yet: the look-up that follows does."""
    attempt = _attempt(payout, payment_hash)
    match outcome:
        case Settled():
            return settled(payout, payment_hash, outcome)
        case Unknown():
            return payout
        case NotSent():
            cause: Wait = "wallet"
        case Failed():
            cause = "funds" if outcome.code == "INSUFFICIENT_BALANCE" else "failed"
        case _:
            assert_never(outcome)
    # An error of another kind, such as a time-out inside the wallet, leaves open whether it is paying.
    refused = isinstance(outcome, NotSent) or outcome.code in REFUSALS
    return _with(payout, replace(attempt, unanswered=attempt.unanswered - refused, cause=cause, problem=outcome.reason))


def settled(payout: Payout, payment_hash: str, receipt: Settled) -> Payout:
    """Admins are alerted if another invoice has gone to the wallet since, or it may have been paid by hand."""
    attempt = _attempt(payout, payment_hash)
    if attempt.preimage:
        return payout
    superseded = attempt != payout.attempts[-1] or payout.status == "written-off"
    doubled = payout.doubled or bool(payout.receipts) or superseded
    paid = replace(payout, status="paid", waits_for=None, detail="", request=None, doubled=doubled)
    paid = replace(paid, hold=None, hold_detail="")
    return _with(paid, replace(attempt, preimage=receipt.preimage, fee_msat=receipt.fee_msat or 0))


def looked_up(payout: Payout, seen: Attempt, outcome: LookupOutcome, began_at_s: int, settings: Settings) -> Payout:
    """`seen` is the attempt as it was when the look-up began."""
    attempt = _attempt(payout, seen.payment_hash)
    if isinstance(outcome, Settled):
        return settled(payout, seen.payment_hash, outcome)
    if attempt.preimage or attempt.sends != seen.sends or began_at_s < attempt.looked_at_s:
        return payout
    verdicts: dict[type, Verdict] = {Failed: "failed", NotFound: "not-found", Pending: "pending"}
    # Silence must not clear the way for a second invoice while the first was last seen under way.
    unanswered: Verdict = "pending" if attempt.given_up and attempt.verdict == "pending" else "unknown"
    attempt = replace(attempt, verdict=verdicts.get(type(outcome), unanswered), looked_at_s=began_at_s)
    payout = _with(payout, attempt)
    if not payout.is_owed:
        return payout
    if attempt.given_up:
        revived = attempt.verdict == "pending" and (payout.request or not payout.current)
        return waiting(payout, "unknown", UNKNOWN["pending"]) if revived else payout
    return _judged(payout, attempt, began_at_s, settings)


def _judged(payout: Payout, attempt: Attempt, now_s: int, settings: Settings) -> Payout:
    if payout.request == "renew" and attempt.is_dead(settings):
        return _with(replace(payout, request=None), replace(attempt, given_up=True))
    if payout.request == "retry" and attempt.may_be_sent_again(now_s):
        return payout
    problem = attempt.problem or "The wallet reports that the payment was not made."
    if attempt.is_dead(settings):
        return waiting(payout, "failed", f"{problem} Its invoice has expired, and an admin can ask for a new one.")
    if attempt.has_failed(settings) or (attempt.cause == "wallet" and not attempt.unanswered):
        return waiting(payout, "failed" if attempt.cause == "unknown" else attempt.cause, problem)
    if payout.status == "paying" and not payout.request and now_s < attempt.sent_at_s + settings.unknown_after_s:
        return payout
    return waiting(payout, "unknown", UNKNOWN[attempt.verdict])


def _attempt(payout: Payout, payment_hash: str) -> Attempt:
    return next(each for each in payout.attempts if each.payment_hash == payment_hash)


def _with(payout: Payout, attempt: Attempt) -> Payout:
    attempts = (attempt if each.payment_hash == attempt.payment_hash else each for each in payout.attempts)
    return replace(payout, attempts=tuple(attempts))
