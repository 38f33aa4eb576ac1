"""What the hall does by itself: it keeps its leases, fires deadlines, and holds live clocks after an outage."""

import asyncio
from contextlib import suppress

from prometheus_client import Gauge

from league_gameplay.hall.hall import DEADLINES_JOB, HOLDS_JOB, Hall
from league_gameplay.settings import Settings
from league_runtime.database import is_passing
from league_runtime.feature import Feature
from league_runtime.logs import log, request_id
from league_runtime.refusal import Moved
from league_runtime.service import Service

OVERDUE = Gauge("league_game_overdue_seconds", "How long ago the earliest unattended deadline of a game was due")

BATCH_SIZE = 200
# An owner hears of each deadline as it is set, and of each shard that it gains, so it need not look for them.
SWEEP_S = 3_600
RECHECK_MS = 500
OUTAGE = "an outage of its shards"

feature = Feature[Settings]()


@feature.on_start
async def open_hall(service: Service[Settings]) -> None:
    hall = service.part(Hall)
    service.waiting_for.add("a gateway")
    for work in (hall.shards.run(), hall.commits.run(), hall.sweep()):
        service.spawn(work)


@feature.job(DEADLINES_JOB, SWEEP_S)
async def fire_deadlines(service: Service[Settings]) -> int | None:
    hall = service.part(Hall)
    broken: list[str] = []
    while True:
        shards = hall.shards.running()
        (service.busy_with.add if len(shards) < len(hall.shards.owned) else service.busy_with.discard)(OUTAGE)
        rows = await service.db.fetch(
            "SELECT * FROM deadlines WHERE shard = ANY($1) AND match_id <> ALL($2) ORDER BY wake_ms LIMIT $3",
            *(shards, broken, BATCH_SIZE),
        )
        if not (due := [row["match_id"] for row in rows if row["wake_ms"] <= service.clock.now_ms()]):
            soon = [service.clock.now_ms() + RECHECK_MS] if OUTAGE in service.busy_with else []
            return min([*soon, *(row["wake_ms"] for row in rows[:1])], default=None)
        broken += await _visit_all(hall, due, reschedule=True)


@feature.measure()
async def measure_overdue(service: Service[Settings]) -> None:
    select = "SELECT greatest(0, $1 - min(wake_ms)) FROM deadlines"
    OVERDUE.set(await service.db.fetchval(select, service.clock.now_ms()) / 1000)


@feature.job(HOLDS_JOB, SWEEP_S)
async def hold_clocks(service: Service[Settings]) -> None:
    """Every live game is visited, so that it is held after each outage even if nobody comes back to it."""
    hall = service.part(Hall)
    if not (shards := list(hall.resumed)):
        return
    hall.resumed.clear()
    try:
        select = "SELECT id FROM matches WHERE status = 'playing' AND live AND refereed AND shard = ANY($1)"
        await _visit_all(hall, [row["id"] for row in await service.db.fetch(select, shards)], reschedule=False)
    except Exception:
        hall.resumed.update(shards)
        raise


async def _visit_all(hall: Hall, match_ids: list[str], reschedule: bool) -> list[str]:
    """Gives the games that cannot be loaded, which must not keep the others waiting."""

    async def visit(match_id: str) -> None:
        request_id.set("")
        with suppress(Moved):
            table = await hall.table(match_id)
            at = hall.catch_up(table)
            if reschedule and not table.contest.outcome:
                hall.schedule(table, at)
            await hall.commits.stored(table)

    broken = []
    errors = await asyncio.gather(*map(visit, match_ids), return_exceptions=True)
    for match_id, error in zip(match_ids, errors, strict=True):
        if error and is_passing(error):
            raise error
        if error:
            log.error("game cannot be loaded", match_id=match_id, exc_info=error)
            broken.append(match_id)
    return broken
