"""Runs one service as a process, from its settings to SIGTERM."""

import asyncio
import gc
import itertools
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import uvloop

from league_contracts.reflection import methods
from league_runtime import idempotency, outbox, settings
from league_runtime.backoff import pause_after
from league_runtime.bus import Bus
from league_runtime.consumer import Consumer
from league_runtime.database import is_passing
from league_runtime.discovery import keep_discovering
from league_runtime.feature import Feature
from league_runtime.gauges import Gauges
from league_runtime.jobs import Job
from league_runtime.logs import configure_logs, log
from league_runtime.metrics import serve_metrics
from league_runtime.operations import load_clock, operations
from league_runtime.rules import Rulebook
from league_runtime.section import Section
from league_runtime.server import start_server
from league_runtime.service import Service
from league_runtime.timers import Timers
from league_runtime.transaction import OUTBOX_JOB, TIMERS_JOB

S = TypeVar("S", bound=Section)

HOUSEKEEPING_S = 3_600
STOP_GRACE_S = 1.0


def run_service(name: str, section: type[S], rules: Rulebook, *features: Feature[S]) -> None:
    feature = Feature(*features)
    if missing := [each.name for each in methods() if each.served_by == name and each not in feature.endpoints]:
        raise TypeError(f"{name} has no handler for {', '.join(missing)}")
    own, site, wiring = settings.load_for_process(name, section)
    configure_logs(name, wiring.log_level)

    async def main() -> None:
        task = asyncio.current_task()
        assert task
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with suppress(asyncio.CancelledError):
            async with running(Service(name, own, site, wiring), rules, feature):
                # What exists now lives for ever, so the collector need not walk it again.
                gc.freeze()
                await asyncio.Event().wait()

    uvloop.run(main())


@asynccontextmanager
async def running(service: Service[S], rules: Rulebook, feature: Feature[S]) -> AsyncIterator[None]:
    consumer = Consumer(service, feature.subscriptions)
    bus = service.bus = Bus(service.wiring, f"league.{service.name}", consumer.topics, consumer.receive)
    jobs = [
        Job(OUTBOX_JOB, partial(outbox.relay, service.db, bus), service.clock),
        Job(TIMERS_JOB, Timers(service, feature).fire_due, service.clock),
        Job("housekeeping", partial(idempotency.forget_old, service.db), service.clock, HOUSEKEEPING_S),
        *(Job(name, partial(work, service), service.clock, sweep_s) for name, (work, sweep_s) in feature.jobs.items()),
    ]
    service.jobs = {job.name: job for job in jobs}
    await service.db.open()
    metrics = await serve_metrics(service.wiring, Gauges(service, feature).refresh)
    server = None
    try:
        service.spawn(keep_discovering(service.peers, service.wiring))
        await _start(service, feature)
        for job in jobs:
            service.spawn(job.run())
        service.waiting_for.add("Kafka")
        service.spawn(bus.run())
        service.spawn(_note_connected(service, bus))
        server = await start_server(service, Feature(feature, operations(rules, feature, bus, consumer)))
        log.info("serving", address=service.wiring.listen)
        yield
    finally:
        if server:
            await server.stop(STOP_GRACE_S)
        if metrics:
            metrics.close()
        await service.close()


async def _start(service: Service[S], feature: Feature[S]) -> None:
    for starter in (load_clock, *feature.starters):
        for failures in itertools.count(1):
            try:
                await starter(service)
                break
            except Exception as error:
                if not is_passing(error):
                    raise
                await asyncio.sleep(pause_after("starting", error, failures))


async def _note_connected(service: Service[Any], bus: Bus) -> None:
    await bus.connected.wait()
    service.waiting_for.discard("Kafka")
