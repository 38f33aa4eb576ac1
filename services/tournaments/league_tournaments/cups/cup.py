"""A cup's sign-up: how it grows, and what its close makes of the field."""

from dataclasses import dataclass
from typing import Literal

from league_tournaments.cups import calendar
from league_tournaments.cups.settings import CupSettings, Weekday
from league_tournaments.formats.classic.limits import LOBBY_GAME

MODES = {"fc27": "1v1", "chess": "blitz", "rocket-league": "1v1", "aoe2": ""}


@dataclass(frozen=True, slots=True)
class Programme:
    format: Literal["single-elimination", "round-robin", "double-elimination", "free-for-all"]
    starts_ms: int
    # How long a round lasts. 0 where all is played in one sitting, and nothing is scheduled.
    round_ms: int = 0


def weekdays(settings: CupSettings) -> dict[str, Weekday]:
    return {str(game): day for game, day in settings.cup_days.items()}


def places_for(game: str, places: int, entries: int, left_ms: int, settings: CupSettings) -> int:
    """The places after a change of entries, with `left_ms` of sign-up to go."""
    if entries < places - 1 or left_ms <= settings.cup_no_growth_s * 1000:
        return places
    if game == LOBBY_GAME:
        step = settings.cup_lobby_step
        return max(places, min((places // step + 1) * step, settings.cup_lobby_most_places))
    return max(places, min(2 * places, settings.cup_most_places))


def programme_for(game: str, zone: str, entries: int, full: bool, closed_ms: int, settings: CupSettings) -> Programme:
    """For 2 entries or more."""
    if game == LOBBY_GAME:
        return Programme("free-for-all", closed_ms)
    if entries > settings.cup_round_robin_most:
        return Programme("double-elimination", closed_ms, settings.cup_bracket_round_s * 1000)
    if entries > settings.cup_evening_most:
        return Programme("round-robin", closed_ms, settings.cup_round_s * 1000)
    starts_ms = closed_ms if full else calendar.next_days_evening_ms(closed_ms, zone, settings)
    return Programme("single-elimination" if entries == 2 else "round-robin", starts_ms)
