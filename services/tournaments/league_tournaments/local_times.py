"""Times as an organiser writes them, in the tournament's own zone."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from league_runtime.refusal import Refusal

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)
DATE_AND_TIME = re.compile(r"2\d{3}-\d\d-\d\d[T ]\d\d:\d\d.*")


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


def zone_named(name: str) -> str:
    if zone := _zones().get(name.strip().lower()):
        return zone
    raise Refusal(400, "This is not a time zone. Give one such as Europe/Berlin or America/New_York.")


def read(text: str, zone: str) -> int:
    """Refuses a time that a change of clocks skips or repeats, unless it names its offset."""
    try:
        if not DATE_AND_TIME.fullmatch(text := text.strip().upper()):
            raise ValueError
        time = datetime.fromisoformat(text)
    except ValueError:
        raise Refusal(400, "This is not a date and time. Write it as 2027-03-27T20:00.") from None
    if time.tzinfo is None:
        time = time.replace(tzinfo=ZoneInfo(zone))
        named = f"{time:%H:%M} on {time.day} {time:%B %Y}"
        if time.astimezone(UTC).astimezone(time.tzinfo).replace(fold=0) != time:
            raise Refusal(400, f"There is no {named} in {zone}: the clocks skip it. Choose another time.")
        if _is_repeated(time):
            raise Refusal(
                400,
                f"{named} comes twice in {zone}, as the clocks go back. Choose another time, or add the offset, as in "
                f"{time.isoformat(timespec='minutes')}.",
            )
    return (time - EPOCH) // MILLISECOND


def written(at_ms: int, zone: str) -> str:
    """The shortest text that `read` takes for exactly this moment."""
    time = (EPOCH + at_ms * MILLISECOND).astimezone(ZoneInfo(zone))
    precision = "milliseconds" if time.microsecond else "seconds" if time.second else "minutes"
    return (time if _is_repeated(time) else time.replace(tzinfo=None)).isoformat(timespec=precision)


def in_words(at_ms: int, zone: str) -> str:
    time = (EPOCH + at_ms * MILLISECOND).astimezone(ZoneInfo(zone))
    return f"{time.day} {time:%B %Y, %H:%M} ({zone})"


def _is_repeated(time: datetime) -> bool:
    return time.replace(fold=0).utcoffset() != time.replace(fold=1).utcoffset()
