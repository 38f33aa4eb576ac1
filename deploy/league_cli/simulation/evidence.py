"""All that the checks look at. They ask nobody."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from league_cli.bots.journal import Journal
from league_cli.bots.programme import Offer
from league_cli.client import Json
from league_cli.simulation.saboteur import Blow
from league_contracts.ladder_table import TABLE_GAMES

# Of the first mover, as mining counts them.
LONG_GAME_MOVES = 20


@dataclass(frozen=True)
class Backlog:
    """One service's own metrics."""

    outbox_age_s: float
    parked: float
    lag: float


@dataclass
class Evidence:
    # What was asked for
    offer: Offer
    least_matches: int
    planned_faults: int

    # From the bots
    journal: Journal
    failures: list[str]
    server_errors: list[str]
    blows: list[Blow]

    # From the public API
    matches: list[Json]
    # The answer for each of the journal's promises, or None where there is no such thing.
    promised: list[Json | None]
    # The record's.
    facts: list[Json]
    ratings: list[Json]
    blocks: list[Json]
    miners: list[Json]
    season: Json
    team_matches: list[Json]
    # Each with its `pairings`, `entries`, `desk` and `pot`.
    tournaments: list[Json]
    payouts: list[Json]

    # From behind the league's back
    # Why the league does not come to rest, if it does not.
    unsettled: str
    # None for a service that does not answer.
    backlogs: dict[str, Backlog | None]
    # By player.
    received_msat: dict[str, list[int]]
    audit_status: int
    audit_output: str
    # Dashboard and alert queries, if Prometheus ran.
    queries_without_data: list[str]
    # By process.
    restarts: dict[str, int] = field(default_factory=dict)
    errors_logged: list[str] = field(default_factory=list)


def count_long_games(matches: Sequence[Json]) -> tuple[int, int]:
    """How many of the refereed games passed `LONG_GAME_MOVES`, and how many there are. Tables are left out."""
    refereed = [each for each in matches if each["refereed"] and each["game"] not in TABLE_GAMES]
    return sum(each["move_sides"].count(0) > LONG_GAME_MOVES for each in refereed), len(refereed)
