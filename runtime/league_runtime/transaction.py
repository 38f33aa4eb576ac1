"""One transaction, with the events, timers and hints that stand or fall with it."""

from typing import Generic, TypeVar

from google.protobuf.message import Message

from league_contracts.reflection import event_route
from league_runtime.database import Connection, OnConnection
from league_runtime.instant import Instant
from league_runtime.logs import request_id
from league_runtime.section import Section
from league_runtime.settings import Site
from league_runtime.step import Timer

S = TypeVar("S", bound=Section)

OUTBOX_JOB = "outbox"
TIMERS_JOB = "timers"


class Transaction(OnConnection, Generic[S]):
    def __init__(self, connection: Connection, settings: S, site: Site, at: Instant) -> None:
        super().__init__(connection)
        self.settings, self.site = settings, site
        self.at = at
        self.hints: set[tuple[str, str]] = set()
        self.jobs_to_wake: set[str] = set()
        self._events: list[tuple[str, str, str, bytes, str]] = []
        self._timers: dict[tuple[str, str], Timer] = {}

    def emit(self, event: Message, caused_by: str | None = None) -> None:
        """Publishes an event if this commits. `caused_by` is its request id, if that is not the current one."""
        route = event_route(event.DESCRIPTOR)
        key = str(getattr(event, route.key))
        payload = event.SerializeToString()
        self._events.append((route.topic, key, event.DESCRIPTOR.full_name, payload, caused_by or request_id.get()))
        self.wake(OUTBOX_JOB)

    def set_timer(self, timer: Timer) -> None:
        self._timers[timer.kind, timer.key] = timer
        self.wake(TIMERS_JOB)

    def hint(self, topic: str, what: str) -> None:
        """Tells open pages, after the commit, that something changed. `me:PLAYER` reaches that player alone."""
        self.hints.add((topic, what))

    def wake(self, job: str) -> None:
        """Runs a job of this process after the commit."""
        self.jobs_to_wake.add(job)

    async def flush(self) -> None:
        if self._events:
            await self.execute(
                """INSERT INTO outbox (topic, key, type, payload, request_id)
                   SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::bytea[], $5::text[])""",
                *zip(*self._events, strict=True),
            )
        timers = [self._timers[name] for name in sorted(self._timers)]
        if cancelled := [(timer.kind, timer.key) for timer in timers if timer.due_ms is None]:
            await self.execute(
                "DELETE FROM timers WHERE (kind, key) IN (SELECT * FROM unnest($1::text[], $2::text[]))",
                *zip(*cancelled, strict=True),
            )
        if due := [(t.kind, t.key, t.due_ms, t.pausable) for t in timers if t.due_ms is not None]:
            await self.execute(
                """INSERT INTO timers (kind, key, due_ms, pausable)
                   SELECT * FROM unnest($1::text[], $2::text[], $3::bigint[], $4::boolean[])
                   ON CONFLICT (kind, key) DO UPDATE SET due_ms = excluded.due_ms, pausable = excluded.pausable,
                       version = excluded.version, failures = 0, retry_ms = 0""",
                *zip(*due, strict=True),
            )
