"""A cup's evenings, in its region's time."""

from datetime import date, datetime, time, timedelta
from typing import get_args
from zoneinfo import ZoneInfo

from league_tournaments.cups.settings import CupSettings, Weekday

WEEKDAYS = get_args(Weekday)


def first_start_ms(weekday: Weekday, zone: str, earliest_ms: int, settings: CupSettings) -> int:
    """The first evening of that weekday that is no earlier than `earliest_ms`."""
    today = _day_of(earliest_ms, zone)
    day = today + timedelta((WEEKDAYS.index(weekday) - today.weekday()) % 7)
    start_ms = _evening_ms(day, zone, settings)
    return start_ms if start_ms >= earliest_ms else _evening_ms(day + timedelta(7), zone, settings)


def next_days_evening_ms(at_ms: int, zone: str, settings: CupSettings) -> int:
    return _evening_ms(_day_of(at_ms, zone) + timedelta(1), zone, settings)


def last_evening_ms(latest_ms: int, zone: str, settings: CupSettings) -> int:
    day = _day_of(latest_ms, zone)
    evening_ms = _evening_ms(day, zone, settings)
    return evening_ms if evening_ms <= latest_ms else _evening_ms(day - timedelta(1), zone, settings)


def _day_of(at_ms: int, zone: str) -> date:
    return datetime.fromtimestamp(at_ms // 1000, ZoneInfo(zone)).date()


def _evening_ms(day: date, zone: str, settings: CupSettings) -> int:
    return int(datetime.combine(day, time(settings.cup_hour), ZoneInfo(zone)).timestamp()) * 1000
