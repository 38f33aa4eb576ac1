"""The gauges that are read from a service's servers at each scrape."""

import asyncio
import shutil
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from prometheus_client import Gauge

from league_runtime.database import is_passing
from league_runtime.feature import Feature
from league_runtime.logs import log
from league_runtime.service import Service

OUTBOX_AGE = Gauge("league_outbox_age_seconds", "Age of the oldest unsent event")
UNSENT = Gauge("league_outbox_unsent_events", "Events that Kafka has yet to take")
PARKED = Gauge("league_parked_messages", "Messages that are parked or held back behind one")
CONSUMER_LAG = Gauge("league_consumer_lag_messages", "Messages that the service has yet to consume")
OVERDUE = Gauge("league_timer_overdue_seconds", "How long ago the earliest timer that has not fired was due")
# A service works in the data folder, or in a container on the disk that also has Docker's volumes.
DISK_FREE = Gauge("league_disk_free_bytes", "Space that is left on the disk of the working folder")
DISK_SIZE = Gauge("league_disk_size_bytes", "Size of the disk of the working folder")
SERVER_UP = Gauge("league_server_up", "Whether a server answered this process at the scrape", ["server"])

# Well within Prometheus's own time-out, so that a frozen server does not make every service look dead.
PATIENCE_S = 2.0
BACKLOGS = """
    SELECT extract(epoch FROM now() - min(created_at))::float AS age_s, count(*) AS unsent,
        (SELECT count(*) FROM parked_events) AS parked,
        greatest(0, $1 - (SELECT min(due_ms) FROM timers WHERE NOT pausable),
                    $2 - (SELECT min(due_ms) FROM timers WHERE pausable)) AS overdue_ms
    FROM outbox WHERE NOT sent"""


class Gauges:
    """A gauge that cannot be read now keeps its last value."""

    def __init__(self, service: Service[Any], feature: Feature[Any]) -> None:
        self._service, self._feature = service, feature
        self._readers = {"postgres": self._read_tables, "kafka": self._read_lag, "redis": service.live.ping}
        self._reading: dict[str, asyncio.Task[bool]] = {}

    async def refresh(self) -> None:
        with suppress(OSError):
            disk = shutil.disk_usage(".")
            DISK_FREE.set(disk.free)
            DISK_SIZE.set(disk.total)
        for server, read in self._readers.items():
            # One that hangs is left to its own time-out, and none piles up behind it.
            if server not in self._reading or self._reading[server].done():
                self._reading[server] = asyncio.create_task(_answers(read))
        await asyncio.wait(self._reading.values(), timeout=PATIENCE_S)
        for server, task in self._reading.items():
            SERVER_UP.labels(server).set(task.done() and task.result())

    async def _read_tables(self) -> None:
        at = self._service.clock.instant()
        (row,) = await self._service.db.fetch(BACKLOGS, at.now_ms, at.play_ms)
        OUTBOX_AGE.set(row["age_s"] or 0)
        UNSENT.set(row["unsent"])
        PARKED.set(row["parked"])
        OVERDUE.set(row["overdue_ms"] / 1000)
        for measure in self._feature.measures:
            await measure(self._service)

    async def _read_lag(self) -> None:
        CONSUMER_LAG.set(await self._service.bus.lag())


async def _answers(read: Callable[[], Awaitable[None]]) -> bool:
    try:
        await read()
    except Exception as error:
        if not is_passing(error):
            log.error("gauges cannot be read", exc_info=error)
        return False
    return True
