"""Agreed times are calendar times, while the deadlines that count from them are in play time."""

from league_gameplay.settings import Settings
from league_runtime.instant import Instant


def play_time_of(calendar_ms: int, booked: Instant, at: Instant) -> int:
    """The play time from which to count, for a calendar time that has come by `at`.

    As far as outages since the booking can explain its being noticed late, it is postponed.
    """
    late_ms = at.now_ms - calendar_ms
    down_ms = (at.now_ms - at.play_ms) - (booked.now_ms - booked.play_ms)
    return at.play_ms - late_ms + max(0, min(late_ms, down_ms))


def first_deadline_ms(first_move_by_ms: int, at: Instant, settings: Settings) -> int:
    """In play time, for a match by appointment that really starts at `at`."""
    return at.play_ms + max(first_move_by_ms - at.now_ms, settings.appointed_late_start_s * 1000)
