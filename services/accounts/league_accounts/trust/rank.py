"""How a trust rank adds up."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from league_accounts.trust.settings import TrustSettings


@dataclass(frozen=True)
class Ties:
    """Whom a player has met. A member needs no ties."""

    member: bool = False
    members_played: frozenset[str] = frozenset()
    # These two hold mutual listings only.
    members_listed: frozenset[str] = frozenset()
    others_listed: frozenset[str] = frozenset()


@dataclass(frozen=True, order=True)
class Report:
    """One that is within its reporter's allowance and has not been dismissed."""

    number: int
    reporter_id: str
    target_id: str


@dataclass(frozen=True)
class Standing:
    ties: Ties
    # Those of `others_listed` who are Trusted through members alone.
    players_listed: frozenset[str]
    # The numbers of the reports that cost something.
    reports: frozenset[int]
    rank: int
    trusted: bool


def standings(
    player_ids: Iterable[str], ties: Mapping[str, Ties], reports: Iterable[Report], settings: TrustSettings
) -> dict[str, Standing]:
    """`ties` covers these players, everyone in `reports`, and the `others_listed` of both."""
    costly: defaultdict[str, dict[str, int]] = defaultdict(dict)

    def standing(player_id: str) -> Standing:
        own = ties[player_id]
        if own.member:
            return Standing(own, frozenset(), frozenset(), settings.max_trust_rank, trusted=True)
        listed = frozenset(
            other for other in own.others_listed if _from_members(ties[other], settings) >= settings.trusted_rank
        )
        earned = _from_members(own, settings) + len(listed) * settings.trust_per_player_listed
        against = frozenset(costly[player_id].values())
        rank = max(0, min(earned, settings.max_trust_rank) - len(against) * settings.trust_per_report)
        return Standing(own, listed, against, rank, trusted=rank >= settings.trusted_rank)

    # Without an order, two players who report each other would each be Trusted only if the other were not.
    for report in sorted(reports):
        if standing(report.reporter_id).trusted:
            costly[report.target_id].setdefault(report.reporter_id, report.number)
    return {player_id: standing(player_id) for player_id in player_ids}


def advice(standing: Standing, settings: TrustSettings) -> str:
    """What would make a player Trusted."""
    missing = settings.trusted_rank - standing.rank
    ways = [
        f"{wording.format(_members(math.ceil(missing / each)))} ({each} each)"
        for wording, each in (
            ("play a casual match to its end with {}", settings.trust_per_member_played),
            ("exchange opponent listings with {}", settings.trust_per_member_listed),
        )
        if each and _can_earn_enough(standing, settings)
    ]
    return f"To get there, {', or '.join([*ways, 'ask an admin to make you a member'])}."


def _from_members(ties: Ties, settings: TrustSettings) -> int:
    return (
        len(ties.members_played) * settings.trust_per_member_played
        + len(ties.members_listed) * settings.trust_per_member_listed
    )


def _can_earn_enough(standing: Standing, settings: TrustSettings) -> bool:
    return settings.max_trust_rank - len(standing.reports) * settings.trust_per_report >= settings.trusted_rank


def _members(count: int) -> str:
    return f"{count} more member{'' if count == 1 else 's'}"
