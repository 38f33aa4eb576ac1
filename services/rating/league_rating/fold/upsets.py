"""The race's guards against feeding points to a rival."""

from collections.abc import Iterable, Sequence

from league_rating.fold.state import Losses, Upset
from league_rating.record.terms import RaceTerms


def most_within(events: Iterable[tuple[int, int]], at_ms: int, window_ms: int) -> int:
    """The highest sum of amounts in any window that holds this moment. Results arrive late, so it looks both ways."""
    near = sorted(each for each in events if abs(each[0] - at_ms) < window_ms)
    most = total = oldest = 0
    for ms, amount in near:
        total += amount
        while near[oldest][0] <= ms - window_ms:
            total -= near[oldest][1]
            oldest += 1
        most = max(most, total)
    return most


def bonus_left(losses: Losses, at_ms: int, terms: RaceTerms) -> int:
    given = most_within(((each.at_ms, each.bonus) for each in losses.upsets), at_ms, terms.upset_window_ms)
    return max(0, terms.upset_cap - given)


def losses_of(upsets: Iterable[Upset], terms: RaceTerms) -> Losses:
    ordered = tuple(sorted(upsets, key=lambda each: each.at_ms))
    run = _latest_run([each for each in ordered if each.glaring], terms)
    return Losses(ordered, run[-1].at_ms if run else None, tuple(each.match_id for each in run))


def _latest_run(glaring: Sequence[Upset], terms: RaceTerms) -> Sequence[Upset]:
    for end in range(len(glaring), terms.flag_losses - 1, -1):
        run = glaring[end - terms.flag_losses : end]
        if run[-1].at_ms - run[0].at_ms < terms.flag_window_ms:
            return run
    return ()
