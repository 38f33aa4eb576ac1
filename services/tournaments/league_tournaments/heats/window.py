"""A leaderboard's window, and the result that its times give."""

from collections.abc import Sequence
from typing import NamedTuple

from league_contracts.score_weeks import Week
from league_tournaments import local_times
from league_tournaments.formats.play import Entry, Result
from league_tournaments.tournament import Tournament


class Window(NamedTuple):
    starts_ms: int
    ends_ms: int


def window_of(tournament: Tournament) -> Window:
    """An early start does not reach back into a week with another course."""
    assert tournament.ends_ms
    return Window(max(tournament.starts_ms, Week.at(tournament.ends_ms - 1).starts_ms), tournament.ends_ms)


def fault_of(window: Window, zone: str) -> str | None:
    week_ends_ms = Week.at(window.starts_ms).ends_ms
    if window.ends_ms <= week_ends_ms:
        return None
    return (
        "The track or the number of blocks can change with the week, and times would no longer compare. "
        f"End the window by {local_times.in_words(week_ends_ms, zone)}."
    )


def result_of(seeds: Sequence[Entry], ranked: Sequence[tuple[Entry, int]]) -> Result:
    """`ranked` has seeds with their times, best first. Whoever has no time did not come."""
    if not ranked:
        return Result((), tuple(seeds))
    places, times = {seed: place for place, (seed, _) in enumerate(ranked, 1)}, dict(ranked)
    return Result(
        places=tuple(places.get(seed, len(ranked) + 1) for seed in seeds),
        absent=tuple(seed for seed in seeds if seed not in places),
        times_ms=tuple(times.get(seed, 0) for seed in seeds),
    )
