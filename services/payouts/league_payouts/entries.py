"""The kinds of movement in the ledger, and the accounts that each debits and credits."""

from dataclasses import dataclass

ACCOUNTS = {
    "opening": ("wallet", "outside"),
    "top-up": ("wallet", "top-ups"),
    "outside-in": ("wallet", "outside"),
    "outside-out": ("outside", "wallet"),
    "closing": ("outside", "wallet"),
    "approval": ("prizes", "owed"),
    "withdrawal": ("owed", "prizes"),
    "write-off": ("owed", "prizes"),
    "payment": ("owed", "wallet"),
    "double-payment": ("overpaid", "wallet"),
    "fee": ("fees", "wallet"),
}


@dataclass(frozen=True, slots=True)
class Entry:
    kind: str
    msat: int
    pot_id: str
    wallet_id: str | None = None
    list_id: str | None = None
    payout_id: str | None = None
    player_id: str | None = None
    payment_hash: str | None = None
    preimage: str | None = None
