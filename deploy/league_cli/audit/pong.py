"""Replays a match of Proof of Pong, contact by contact, and checks that its result fits."""

from league_cli.audit.findings import Disagreement
from league_gameplay.games.pong.game import PONG
from league_gameplay.refereed.rallies import ABANDONED, LEFT, NO_SERVE
from league_rating.record.facts import Result


def check_terms(result: Result) -> None:
    if result.kind != "casual" or result.mode not in PONG.modes:
        raise Disagreement("Proof of Pong has one ladder, outside all seasons")


def first_side_contacts(result: Result) -> int:
    """With two balls either side may report first, so only the moves say whose they are."""
    return sum(move.startswith("0:") for move in result.moves)


def ends_off_the_field(result: Result) -> list[tuple[int, ...]]:
    """The places that the stated reason allows, at a score from which play could have gone on."""
    if result.moves and result.reason in ("resignation", LEFT):
        return [(1, 2), (2, 1)]
    return [()] if result.reason in ((ABANDONED,) if result.moves else ("resignation", NO_SERVE)) else []
