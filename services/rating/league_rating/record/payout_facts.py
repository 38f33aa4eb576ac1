"""What payouts report, as the record puts it."""

from league_rating.record.public import Amount, Hash, Id, PlayerId, Positive, Public


class Prize(Public, frozen=True):
    """What one player wins in a tournament, by one revision of its places, or in a season."""

    player_id: PlayerId
    sats: Positive
    tournament_id: Id | None = None
    revision: Amount = 0
    season: Amount = 0

    def __post_init__(self) -> None:
        if not bool(self.tournament_id) == bool(self.revision) != bool(self.season):
            raise ValueError("a prize has either a tournament and a revision, or a season")


class Approval(Public, frozen=True, tag="approval"):
    prize: Prize


class Withdrawal(Public, frozen=True, tag="withdrawal"):
    """It is owed no longer: its approval was withdrawn, or it was withheld or written off."""

    prize: Prize


class Receipt(Public, frozen=True, tag="receipt"):
    prize: Prize
    payment_hash: Hash
    preimage: Hash


PayoutFact = Approval | Withdrawal | Receipt
