"""What asking a wallet can come to. Match on them, and end with `assert_never`.

Every `reason` is a sentence for organisers and admins, without the wallet's secret or a player's address.
"""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class Settled:
    """Paid. The preimage has been checked against the payment hash."""

    preimage: str
    # None if the wallet does not say. A look-up may.
    fee_msat: int | None


@dataclass(frozen=True, slots=True)
class Failed:
    """The wallet says no. **For a payment that proves nothing**: wallets have reported errors and then paid."""

    # NIP-47's, such as INSUFFICIENT_BALANCE, or the wallet's own. From a look-up, PAYMENT_FAILED or EXPIRED.
    code: str
    reason: str
    # The wallet's own words, which may quote the invoice: only for those who may see addresses.
    message: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True)
class NotFound:
    """The wallet knows of no such payment now. It may still be under way."""


@dataclass(frozen=True, slots=True)
class Pending:
    """The payment is under way, or the wallet's own invoice is not paid yet."""


@dataclass(frozen=True, slots=True)
class Unknown:
    """The request was sent, and no usable answer came. A payment may have been made, or may yet be."""

    reason: str


@dataclass(frozen=True, slots=True)
class NotSent:
    """This request certainly never left the league. That says nothing of an earlier one for the same invoice."""

    reason: str


Trouble = Failed | Unknown | NotSent
PayOutcome = Settled | Failed | Unknown | NotSent
# Here `Failed` is about the payment. A look-up that the wallet refuses is `Unknown`.
LookupOutcome = Settled | Failed | NotFound | Pending | Unknown | NotSent


@dataclass(frozen=True, slots=True)
class WalletInfo:
    # What this connection may do, such as "pay_invoice".
    methods: frozenset[str]
    encryption: Literal["nip44_v2", "nip04"]
    # Each is empty if the wallet does not say. Custodial wallets share a node, so its key identifies no wallet.
    network: str = ""
    alias: str = ""
    node_pubkey: str = ""


@dataclass(frozen=True, slots=True)
class Balance:
    amount_msat: int
