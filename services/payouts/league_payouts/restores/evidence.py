"""What a wallet's history proves about the payouts of a restored league.

A payment is a payout's own only if it bears that payout's label, or an admin says so. An equal amount proves nothing:
ties win equal prizes, and a wallet's owner can spend any sum.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from league_payouts.lightning.history import Movement, State
from league_payouts.lightning.outcomes import Settled
from league_payouts.payments import machine
from league_payouts.payments.payout import Attempt, Hold, Payout
from league_payouts.pots.funding import fee_margin_sats
from league_payouts.settings import Settings

PAUSED = "The league was restored from a backup, and pays nothing until an admin resumes payouts."
READING = "The league is about to read the wallet's history once more."
UNDER_WAY = "The wallet is still making a payment that may be this one."
FOUND = "Since the backup, the wallet has made or tried a payment that may be this one."
UNEXPLAINED = "Since the backup, the wallet has made a payment that matches no payout."
NO_WALLET = "No wallet is connected whose history could show whether it was paid."
OTHER_WALLET = "This connection is not the one in the backup, so its history may lack what was paid."
SHORT = "The wallet holds less than its history explains."


@dataclass(frozen=True, slots=True)
class FoundPayment:
    """It is in a wallet's history, and the league has no record of it."""

    payment_hash: str
    id: str
    pot_id: str
    wallet_id: str
    msat: int
    fee_msat: int
    created_at_s: int
    state: State
    preimage: str | None
    label: str
    # An admin says that it paid no payout.
    dismissed: bool = False

    def proves(self, payout: Payout) -> bool:
        return bool(self.preimage) and (self.label, self.msat) == (payout.label, payout.msat)


@dataclass(frozen=True)
class Evidence:
    """About one pot."""

    paused: bool = False
    # Its wallet has not been asked since the old league's last requests ran out.
    unread: bool = False
    # Why its history cannot show that a payout was not paid.
    problem: str = ""
    found: Sequence[FoundPayment] = ()

    def labelled(self, payout: Payout) -> list[FoundPayment]:
        return self._by_mark.get(payout.label, [])

    def suspects(self, payout: Payout) -> list[FoundPayment]:
        """Those that may be its own."""
        return self.labelled(payout) + self._by_mark.get(payout.msat, [])

    @cached_property
    def under_way(self) -> set[str | int]:
        return {each.label or each.msat for each in self.found if each.state == "under-way" and not each.dismissed}

    @cached_property
    def is_unexplained(self) -> bool:
        return any(each.state != "failed" and not each.dismissed for each in self.found)

    @cached_property
    def _by_mark(self) -> dict[str | int, list[FoundPayment]]:
        """By label, or else by amount: a season has thousands of both payouts and payments."""
        marked: dict[str | int, list[FoundPayment]] = {}
        for each in self.found:
            if each.label or not each.dismissed:
                marked.setdefault(each.label or each.msat, []).append(each)
        return marked


def hold_of(payout: Payout, evidence: Evidence) -> tuple[Hold | None, str]:
    if evidence.paused:
        return "paused", PAUSED
    if evidence.unread:
        return "reading", READING
    if evidence.under_way & {payout.label, payout.msat}:
        return "under-way", UNDER_WAY
    if evidence.suspects(payout):
        return "found", FOUND
    # The results may have been others, and so the amount.
    if evidence.is_unexplained:
        return "found", UNEXPLAINED
    return ("no-history", evidence.problem) if evidence.problem else (None, "")


def judged(payout: Payout, evidence: Evidence) -> Payout:
    for found in evidence.labelled(payout):
        if found.proves(payout):
            payout = paid_by(payout, found)
    if not payout.hold:
        return payout
    hold, detail = hold_of(payout, evidence)
    return replace(payout, hold=hold, hold_detail=detail)


def paid_by(payout: Payout, found: FoundPayment) -> Payout:
    """An invoice that the backup held is still looked up, and alerts the admins if it was paid too."""
    assert found.preimage
    earlier = (replace(each, given_up=True) for each in payout.attempts)
    attempt = Attempt(found.payment_hash, found.wallet_id, None, found.created_at_s, found.created_at_s, unanswered=0)
    receipt = Settled(found.preimage, found.fee_msat)
    return machine.settled(replace(payout, attempts=(*earlier, attempt)), found.payment_hash, receipt)


def least_balance_msat(
    held_msat: int,
    backup_at_s: int,
    movements: Sequence[Movement],
    booked: Collection[str],
    in_flight_msat: Mapping[str, int],
    settings: Settings,
) -> int:
    """What a wallet holds at least if its history is whole.

    `held_msat` and the payment hashes in `booked` are the ledger's at the backup. `in_flight_msat` has the league's own
    payments that were not booked by then, which may be older than the history.
    """

    def cost_msat(msat: int, fee_msat: int | None) -> int:
        return msat + (1000 * fee_margin_sats(msat // 1000, settings) if fee_msat is None else fee_msat)

    costs = {payment_hash: cost_msat(msat, None) for payment_hash, msat in in_flight_msat.items()}
    for each in (movement for movement in movements if movement.payment_hash not in booked):
        if each.outgoing and each.state != "failed":
            costs[each.payment_hash] = cost_msat(each.msat, each.fee_msat if each.state == "paid" else None)
        elif not each.outgoing and each.preimage and each.settled_at_s > backup_at_s:
            held_msat += each.msat
    return held_msat - sum(costs.values())
