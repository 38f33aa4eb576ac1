"""Fires the rows of the timers table."""

import asyncio
from typing import Any

from prometheus_client import Histogram

from league_runtime.backoff import pause_after
from league_runtime.clock import real_ms
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.logs import new_request_id, request_id
from league_runtime.service import Service

LATE = Histogram("league_timer_late_seconds", "How long after its deadline a timer fired", ["kind"])

BATCH_SIZE = 100
RETRYING = "retrying a timer"


class _Superseded(Exception):
    """Another copy fired the timer first, or it was set anew."""


class Timers:
    def __init__(self, service: Service[Any], feature: Feature[Any]) -> None:
        self._service, self._feature = service, feature

    async def fire_due(self) -> int | None:
        """Fires what is due, earliest first, and answers the rule time of the next timer."""
        while due := await self._earliest(BATCH_SIZE, due_only=True):
            for row in due:
                if row["kind"] not in self._feature.errands:
                    await self._fire(row)
            await asyncio.gather(*(self._fire(row) for row in due if row["kind"] in self._feature.errands))
        retry_ms = await self._service.db.fetchval("SELECT min(retry_ms) FROM timers WHERE failures > 0")
        upcoming = [row["rule_ms"] for row in await self._earliest(1, due_only=False)]
        self._service.busy_with.discard(RETRYING)
        if retry_ms is not None:
            self._service.busy_with.add(RETRYING)
            upcoming.append(max(retry_ms, real_ms() + 50) + self._service.clock.offset_ms)
        return min(upcoming, default=None)

    async def _earliest(self, limit: int, due_only: bool) -> list[Row]:
        clock = self._service.clock
        at, real = clock.instant(), real_ms()
        return await self._service.db.fetch(
            """(SELECT *, due_ms AS rule_ms FROM timers
                WHERE NOT pausable AND due_ms <= $1 AND retry_ms <= $3 ORDER BY due_ms LIMIT $4)
               UNION ALL
               (SELECT *, due_ms + $2 FROM timers
                WHERE pausable AND $5 AND due_ms <= $1 - $2 AND retry_ms <= $3 ORDER BY due_ms LIMIT $4)
               ORDER BY rule_ms LIMIT $4""",
            at.now_ms if due_only else 2**62,
            at.now_ms - at.play_ms,
            real,
            limit,
            not clock.uptime.is_down(real),
        )

    async def _fire(self, row: Row) -> None:
        request_id.set(new_request_id())
        kind, key = row["kind"], row["key"]
        try:
            if kind in self._feature.errands:
                await self._feature.errands[kind](self._service, key)
                await _remove(self._service.db, row)
            else:
                async with self._service.transaction() as tx:
                    # The timer's row is locked last, as in a command, so that the two cannot deadlock.
                    await self._feature.timers[kind](tx, key)
                    await _remove(tx, row)
            LATE.labels(kind).observe(max(0, self._service.clock.now_ms() - row["rule_ms"]) / 1000)
        except _Superseded:
            return
        except Exception as error:
            pause_s = pause_after(f"timer {kind} {key}", error, row["failures"] + 1)
            await self._service.db.execute(
                "UPDATE timers SET failures = failures + 1, retry_ms = $4 WHERE (kind, key, version) = ($1, $2, $3)",
                *(kind, key, row["version"], real_ms() + int(pause_s * 1000)),
            )


async def _remove(db: Queries, row: Row) -> None:
    delete = "DELETE FROM timers WHERE (kind, key, version) = ($1, $2, $3) RETURNING true"
    if not await db.fetchval(delete, row["kind"], row["key"], row["version"]):
        raise _Superseded
