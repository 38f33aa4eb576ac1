"""An agreed time as an iCalendar file."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from google.api.httpbody_pb2 import HttpBody
from icalendar import Alarm, Calendar, Event

LENGTH = timedelta(hours=1)


def calendar_file(
    url: str,
    title: str,
    start_ms: int,
    remind_ms: int,
    now_ms: int,
    sequence: int,
    off: bool,
    end_ms: int | None = None,
) -> HttpBody:
    """`url` is the event's page. A higher `sequence` replaces the event that a calendar already holds."""
    page, start = urlsplit(url), _time(start_ms)
    event = Event()
    fields = {
        "uid": f"{page.path.rpartition('/')[2]}@{page.hostname}",
        "dtstamp": _time(now_ms),
        "dtstart": start,
        "dtend": _time(end_ms) if end_ms else start + LENGTH,
        "summary": title,
        "description": url,
        "url": url,
        "sequence": sequence,
        "status": "CANCELLED" if off else "CONFIRMED",
    }
    for name, value in fields.items():
        event.add(name, value)
    alarm = Alarm()
    for name, value in {
        "action": "DISPLAY",
        "description": title,
        "trigger": -timedelta(milliseconds=remind_ms),
    }.items():
        alarm.add(name, value)
    event.add_component(alarm)
    calendar = Calendar()
    calendar.add("prodid", "-//Block Zero//League//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return HttpBody(content_type="text/calendar; charset=utf-8", data=calendar.to_ical())


def _time(ms: int) -> datetime:
    return datetime.fromtimestamp(ms // 1000, UTC)
