"""The weeks of the score games. A week's id is the date of its Monday, such as `2027-03-22`."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

SCORE_GAMES = {"blockfill": "Blockfill", "tmnf": "TrackMania Nations Forever"}
BERLIN = ZoneInfo("Europe/Berlin")


@dataclass(frozen=True, slots=True, order=True)
class Week:
    monday: date

    @staticmethod
    def at(at_ms: int) -> "Week":
        day = datetime.fromtimestamp(at_ms // 1000, BERLIN).date()
        return Week(day - timedelta(days=day.weekday()))

    @staticmethod
    def named(week_id: str) -> "Week":
        """Raises `ValueError` for anything but a Monday's date in this century."""
        week = Week(date.fromisoformat(week_id))
        if week.id != week_id or week.monday.weekday() or not 2000 <= week.monday.year < 2100:
            raise ValueError("not a Monday's date")
        return week

    @property
    def id(self) -> str:
        return self.monday.isoformat()

    @property
    def starts_ms(self) -> int:
        return int(datetime.combine(self.monday, time(), BERLIN).timestamp()) * 1000

    @property
    def ends_ms(self) -> int:
        return self.after(1).starts_ms

    def after(self, weeks: int) -> "Week":
        return Week(self.monday + timedelta(weeks=weeks))
