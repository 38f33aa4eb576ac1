"""A payout, and the invoices by which the league has tried to pay it."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal, get_args

from league_payouts.settings import Settings

# These are described in payouts.proto.
Status = Literal["unapproved", "approving", "paying", "waiting", "paid", "withheld", "written-off"]
Wait = Literal[
    "no-address", "new-address", "receiver", "failed", "unknown", "places", "wallet", "funds", "relays", "restore"
]
Hold = Literal["paused", "reading", "under-way", "found", "no-history"]
STATUSES: tuple[Status, ...] = get_args(Status)
WAITS: tuple[Wait, ...] = get_args(Wait)
# An admin can do nothing about these.
WAITS_FOR_OTHERS: tuple[Wait, ...] = ("no-address", "relays")
HOLDS: tuple[Hold, ...] = get_args(Hold)
Verdict = Literal["unknown", "pending", "not-found", "failed"]
# In SQL: the league has yet to pay it, approved or not.
TO_PAY = "status NOT IN ('paid', 'withheld', 'written-off')"


@dataclass(frozen=True, slots=True)
class Attempt:
    """One invoice. It is stored, and each send is counted, before the wallet hears of it. Times are real."""

    payment_hash: str
    # No other wallet is ever asked to pay this invoice: it could not know of the first one's payment.
    wallet_id: str
    # None once the player's account is deleted, and for a payment that was found after a restore.
    invoice: str | None = field(repr=False)
    expires_at_s: int
    sent_at_s: int
    sends: int = 1
    # Sends that the wallet did not refuse, and that may have reached it.
    unanswered: int = 1
    # What the latest send came to.
    cause: Wait = "unknown"
    problem: str = ""
    # What the latest look-up since then came to, and when it began.
    verdict: Verdict = "unknown"
    looked_at_s: int = 0
    # An admin has allowed another invoice in its place.
    given_up: bool = False
    preimage: str | None = None
    fee_msat: int = 0

    @property
    def holds_up(self) -> bool:
        """No other invoice is paid meanwhile."""
        return not self.given_up or self.verdict == "pending"

    def has_failed(self, settings: Settings) -> bool:
        """Only a look-up can say so. A wallet that merely knows nothing of an unanswered send is believed late."""
        if self.verdict == "not-found":
            return not self.unanswered or self.looked_at_s >= self.expires_at_s + settings.not_found_wait_s
        return self.verdict == "failed"

    def is_dead(self, settings: Settings) -> bool:
        """It was looked up as failed when it had expired, and when no send could still be on its way."""
        quiet_at_s = self.sent_at_s + (settings.wallet_pay_timeout_s if self.unanswered else 0)
        return self.has_failed(settings) and self.looked_at_s >= max(self.expires_at_s, quiet_at_s)

    def may_be_sent_again(self, now_s: int) -> bool:
        return bool(self.invoice) and self.verdict in ("failed", "not-found") and now_s < self.expires_at_s


@dataclass(frozen=True, slots=True)
class Payout:
    id: str
    list_id: str
    pot_id: str
    player_id: str
    place: int
    sats: int
    since_ms: int
    status: Status = "unapproved"
    waits_for: Wait | None = None
    # It can quote the receiver's service, and so the address.
    detail: str = field(default="", repr=False)
    approved_by: str | None = None
    approved_address: str | None = field(default=None, repr=False)
    self_approved: bool = False
    # What an admin has asked for. It is done only if one more look-up allows it.
    request: Literal["retry", "renew"] | None = None
    paid_ms: int | None = None
    doubled: bool = False
    # After a restore, until it is known that it was not paid since the backup.
    hold: Hold | None = None
    hold_detail: str = ""
    # Oldest first. All but the last are given up.
    attempts: tuple[Attempt, ...] = ()

    @property
    def msat(self) -> int:
        return 1000 * self.sats

    @property
    def label(self) -> str:
        """Sent with each payment. Unlike the id, it is the same when a restored league lists the winners anew."""
        return hashlib.sha256(f"{self.list_id} {self.player_id}".encode()).hexdigest()[:32]

    @property
    def is_owed(self) -> bool:
        return self.status in ("approving", "paying", "waiting")

    @property
    def needs_admin(self) -> bool:
        return self.doubled or self.waits_for not in (None, *WAITS_FOR_OTHERS)

    @property
    def current(self) -> Attempt | None:
        return next((each for each in self.attempts if not each.given_up), None)

    @property
    def receipts(self) -> list[Attempt]:
        return [each for each in self.attempts if each.preimage]

    def watched(self, now_s: int, settings: Settings) -> list[Attempt]:
        """Those to look up. What failed is among them, since wallets have reported failure and then paid."""
        return [
            each
            for each in self.attempts
            if not each.preimage and (now_s < each.expires_at_s + settings.watch_s or (self.is_owed and each.holds_up))
        ]
