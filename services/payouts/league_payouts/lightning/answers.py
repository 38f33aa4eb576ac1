"""What a wallet's answers mean (NIP-47). Whatever is odd is `Unknown`: it never counts as paid, nor as failed."""

import re
from typing import Any

from league_payouts.lightning.invoice import is_preimage
from league_payouts.lightning.outcomes import Failed, Pending, Settled, Unknown

Result = dict[str, Any]

MAX_TEXT_LENGTH = 200
# All the bitcoin there will be, which a signed 64-bit column still holds.
MAX_MSAT = 21_000_000 * 10**11
# One bitcoin. Invented fees must not add up to more than the ledger's sums can hold.
MAX_FEE_MSAT = 10**11
UNREADABLE = Unknown("The wallet's answer cannot be read.")
REASONS = {
    "INSUFFICIENT_BALANCE": "The wallet holds too little for the amount and its routing fee.",
    "QUOTA_EXCEEDED": "The budget of this wallet connection is used up.",
    "RATE_LIMITED": "The wallet is being asked too often.",
    "RESTRICTED": "This wallet connection is not allowed to do that.",
    "UNAUTHORIZED": "The wallet does not know this connection. It may have been revoked.",
    "NOT_IMPLEMENTED": "The wallet cannot do that.",
    "PAYMENT_FAILED": "The wallet reports that the payment failed.",
    "EXPIRED": "The invoice expired unpaid.",
}


def result_of(answer: object, method: str) -> Result | Failed | Unknown:
    if not isinstance(answer, dict) or answer.get("result_type") not in (method, None):
        return UNREADABLE
    error, result = answer.get("error"), answer.get("result")
    # Some wallets send an empty error beside a result.
    if isinstance(error, dict) and (error.get("code") or error.get("message")):
        code = text_of(error.get("code"))
        return failure(code if re.fullmatch("[A-Z_]{1,40}", code) else "OTHER", text_of(error.get("message")))
    return result if isinstance(result, dict) else UNREADABLE


def failure(code: str, message: str = "") -> Failed:
    return Failed(code, REASONS.get(code, f"The wallet reports an error ({code})."), message)


def receipt_of(result: Result, payment_hash: str) -> Settled | Unknown:
    if not is_preimage(result.get("preimage"), payment_hash):
        return Unknown("The wallet says that it is paid, but gives no preimage that proves it.")
    return Settled(result["preimage"].lower(), fee_of(result.get("fees_paid")))


def state_of(transaction: Result, payment_hash: str) -> Settled | Failed | Pending | Unknown:
    if text_of(transaction.get("payment_hash") or payment_hash).lower() != payment_hash:
        return Unknown("The wallet answered about another payment.")
    state = text_of(transaction.get("state")).lower()
    # A payer learns the preimage only by paying. A receiver knows it all along.
    proven = transaction.get("type") == "outgoing" and is_preimage(transaction.get("preimage"), payment_hash)
    if proven or state == "settled" or (not state and transaction.get("settled_at")):
        return receipt_of(transaction, payment_hash)
    if state in ("failed", "expired"):
        return failure("EXPIRED" if state == "expired" else "PAYMENT_FAILED")
    return Pending() if state in ("pending", "accepted", "") and transaction else UNREADABLE


def msat_of(value: object) -> int | None:
    return value if type(value) is int and 0 <= value <= MAX_MSAT else None


def fee_of(value: object) -> int | None:
    """Some wallets write what leaves them as negative."""
    return abs(value) if type(value) is int and abs(value) <= MAX_FEE_MSAT else None


def text_of(value: object) -> str:
    return "".join(filter(str.isprintable, value[:MAX_TEXT_LENGTH])) if isinstance(value, str) else ""
