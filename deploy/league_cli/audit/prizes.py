"""Checks that each approved prize is the one that was won, and that it is paid at most once."""

from collections.abc import Collection, Mapping

from league_cli.audit.findings import Disagreement
from league_cli.audit.tournaments import Course
from league_payouts.lightning.invoice import is_preimage
from league_rating.record.payout_facts import Approval, PayoutFact, Prize, Receipt

# A tournament's id or a season's number, and a player.
Winner = tuple[str | int, str]


def name_of(prize: Prize) -> str:
    won_in = f"season {prize.season}" if prize.season else f"tournament {prize.tournament_id}"
    return f"the prize of {prize.player_id} in {won_in}"


class Prizes:
    def __init__(self, courses: Mapping[str, Course], known_doubles: Collection[str]) -> None:
        # Of each season whose review is closed: the sats of each miner.
        self.season_totals: dict[int, dict[str, int]] = {}
        self.approved: dict[Winner, Prize] = {}
        self.paid: set[Winner] = set()
        self.doubles = 0
        self._courses, self._known_doubles = courses, known_doubles
        self._payment_hashes: set[str] = set()

    def check(self, fact: PayoutFact) -> None:
        prize = fact.prize
        winner = prize.tournament_id or prize.season, prize.player_id
        if isinstance(fact, Approval):
            if winner in self.approved:
                raise Disagreement("it is approved a second time")
            if prize.sats != (due := self._sats_due(prize)):
                raise Disagreement(f"it is {prize.sats} sats, but the record gives {due}")
            self.approved[winner] = prize
        elif prize != (approved := self.approved.get(winner)):
            raise Disagreement(
                f"it is {prize.sats} sats here, but "
                + (f"{approved.sats} were approved" if approved else "not approved")
            )
        elif isinstance(fact, Receipt):
            self._pay(winner, fact)
        elif winner in self.paid:
            raise Disagreement("it is withdrawn after it was paid")
        else:
            del self.approved[winner]

    def check_paid_in(self, tournament_id: str) -> None:
        """After a revision of its places."""
        for won_in, player_id in self.paid:
            if won_in == tournament_id:
                self._check_still_due(self.approved[won_in, player_id])

    def _check_still_due(self, paid: Prize) -> None:
        if course := self._courses.get(paid.tournament_id or ""):
            latest = max(course.prizes)
            if (due := course.prizes[latest].get(paid.player_id, 0)) != paid.sats:
                raise Disagreement(f"{paid.player_id} is paid {paid.sats} sats, but revision {latest} gives {due}")

    def _sats_due(self, prize: Prize) -> int:
        course = self._courses.get(prize.tournament_id or "")
        due = course.prizes.get(prize.revision) if course else self.season_totals.get(prize.season)
        if due is None:
            lacking = "the season's review is not closed" if prize.season else "the record has no such final places"
            raise Disagreement(f"it is approved, but {lacking}")
        return due.get(prize.player_id, 0)

    def _pay(self, winner: Winner, receipt: Receipt) -> None:
        if not is_preimage(receipt.preimage, receipt.payment_hash):
            raise Disagreement("its preimage is not that of its payment hash")
        if receipt.payment_hash in self._payment_hashes:
            raise Disagreement(f"its payment {receipt.payment_hash} is the receipt of an earlier entry")
        self._check_still_due(receipt.prize)
        if winner in self.paid:
            if receipt.payment_hash not in self._known_doubles:
                advice = f"To check the rest of the record, give --known-double {receipt.payment_hash}"
                raise Disagreement(f"it is paid a second time. {advice}")
            self.doubles += 1
        self._payment_hashes.add(receipt.payment_hash)
        self.paid.add(winner)
