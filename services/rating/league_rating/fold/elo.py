"""The Elo formula."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from functools import lru_cache

from msgspec.structs import replace

from league_rating.fold.state import Standing
from league_rating.record.public import POINT, Score
from league_rating.record.terms import EloSettings

POINTS = {"win": Decimal(1), "draw": Decimal("0.5"), "loss": Decimal(0)}


def is_provisional(results: int, settings: EloSettings) -> bool:
    return results < settings.provisional_results


def gain(own: Standing, opponent: Standing, score: Score, settings: EloSettings) -> int:
    k = settings.provisional_k if is_provisional(own.results, settings) else settings.k
    return rating_change(k, score, opponent.rating - own.rating, settings.scale)


def team_gain(
    own: Standing, team: Sequence[Standing], others: Sequence[Standing], score: Score, settings: EloSettings
) -> int:
    """By the average ratings of two teams of one size. Sums on a larger scale give the same, with no rounding."""
    if len(team) == 1:
        return gain(own, others[0], score, settings)
    ours, theirs = (sum(each.rating for each in side) for side in (team, others))
    return gain(replace(own, rating=ours), Standing(theirs), score, replace(settings, scale=settings.scale * len(team)))


@lru_cache(maxsize=2**15)
def rating_change(k: int, score: Score, opponent_lead: int, scale: int) -> int:
    """K × (score − expected), with halves away from zero. In decimals, so that every machine gets the same."""
    with localcontext(Context(prec=40)):
        expected = 1 / (1 + 10 ** (Decimal(opponent_lead) / scale))
        # An expectation such as 1/11 has no exact decimal, and its last digit must not decide a true half.
        exact = round(k * (POINTS[score] - expected), 30)
        return int(exact.to_integral_value(ROUND_HALF_UP))


def unexpected(opponent_lead: int, scale: int, worth: int = POINT) -> int:
    """`worth` × (1 − expected), in whole units."""
    return rating_change(worth, "win", opponent_lead, scale)
