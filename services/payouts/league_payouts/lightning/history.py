"""What a wallet's `list_transactions` tells (NIP-47)."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from league_payouts.lightning.answers import Result, fee_of, msat_of, state_of, text_of
from league_payouts.lightning.invoice import Invoice, decode_invoice
from league_payouts.lightning.outcomes import Failed, Pending, Settled

State = Literal["failed", "under-way", "paid"]
# Of several tries at one invoice, the one that comes latest here counts.
STATES: tuple[State, ...] = ("failed", "under-way", "paid")
# In a payment's `metadata`, which some wallets keep and give back.
LABEL_KEY = "blockzero_payout"
MAX_TIME_S = 2**35


@dataclass(frozen=True, slots=True)
class Movement:
    payment_hash: str
    outgoing: bool
    msat: int
    state: State
    created_at_s: int
    # Each of these only if the wallet says.
    settled_at_s: int = 0
    fee_msat: int | None = None
    preimage: str | None = None
    label: str = ""
    description: str = field(default="", repr=False)


def movements_of(page: Result) -> list[Movement] | None:
    """None if any cannot be read, since that one might be a payment."""
    listed = page.get("transactions", 0)
    if listed is None:
        return []
    if not isinstance(listed, list):
        return None
    movements = [movement for each in listed if isinstance(each, dict) and (movement := _movement(each))]
    return movements if len(movements) == len(listed) else None


def latest_of(movements: Iterable[Movement]) -> list[Movement]:
    """One for each invoice, oldest first. Pages overlap when something new arrives between them."""
    by_state = sorted(movements, key=lambda each: STATES.index(each.state))
    once = {(each.payment_hash, each.outgoing): each for each in by_state}
    return sorted(once.values(), key=lambda each: each.created_at_s)


def _movement(told: Result) -> Movement | None:
    payment_hash, amount = text_of(told.get("payment_hash")).lower(), told.get("amount")
    msat, created_at_s = msat_of(abs(amount)) if type(amount) is int else None, _time(told.get("created_at"))
    if not re.fullmatch("[0-9a-f]{64}", payment_hash) or told.get("type") not in ("incoming", "outgoing"):
        return None
    if msat is None or not created_at_s:
        return None
    outcome, metadata = state_of(told, payment_hash), told.get("metadata")
    # Whatever is unclear counts as paid, though without a receipt.
    state: State = "failed" if isinstance(outcome, Failed) else "under-way" if isinstance(outcome, Pending) else "paid"
    return Movement(
        payment_hash,
        told["type"] == "outgoing",
        msat,
        state,
        created_at_s,
        settled_at_s=_time(told.get("settled_at")),
        fee_msat=fee_of(told.get("fees_paid")),
        preimage=outcome.preimage if isinstance(outcome, Settled) else None,
        label=text_of(metadata.get(LABEL_KEY)) if isinstance(metadata, dict) else "",
        description=_description(told) if told["type"] == "incoming" else "",
    )


def _description(told: Result) -> str:
    if description := text_of(told.get("description")):
        return description
    invoice = decode_invoice(str(told.get("invoice")))
    return text_of(invoice.description) if isinstance(invoice, Invoice) else ""


def _time(value: object) -> int:
    return value if type(value) is int and 0 < value < MAX_TIME_S else 0
