"""`OperationsService`, which every service answers alike."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import orjson
from google.protobuf.message import Message
from prometheus_client import Counter

from league_contracts import operations_pb2 as ops
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_contracts.json_form import to_json
from league_runtime.bus import Bus
from league_runtime.caller import Caller
from league_runtime.clock import OUTAGE_MS, Uptime, real_ms
from league_runtime.consumer import Consumer
from league_runtime.feature import Feature
from league_runtime.logs import log
from league_runtime.paging import MAX_SIZE, Page
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.rules import Rulebook
from league_runtime.service import Service
from league_runtime.transaction import OUTBOX_JOB, TIMERS_JOB

OUTAGE_SECONDS = Counter("league_outage_seconds", "Downtime that was credited to players")

FLUSH_POLLS, FLUSH_POLL_S = 100, 0.05
WAKE_POLLS, WAKE_POLL_S = 40, 0.005


async def load_clock(service: Service[Any]) -> None:
    (row,) = await service.db.fetch("SELECT * FROM clock")
    service.clock.offset_ms, service.clock.uptime = row["offset_ms"], Uptime(row["alive_ms"], row["downtime_ms"])


def operations(rules: Rulebook, features: Feature[Any], bus: Bus, consumer: Consumer) -> Feature[Any]:
    feature = Feature[Any]()
    feature.handle(rpc.Pulse)(pulse)
    feature.handle(rpc.SetClockOffset)(set_clock_offset)
    feature.handle(rpc.FlushOutbox)(flush_outbox)
    feature.handle(rpc.ListParked)(list_parked)

    @feature.handle(rpc.DescribeRules)
    async def describe_rules(service: Service[Any], _: Caller, request: object) -> ops.DescribeRulesResponse:
        live = {name: value for source in features.rule_sources for name, value in (await source(service)).items()}
        return ops.DescribeRulesResponse(items=[rule.in_force(service.name, service.settings, live) for rule in rules])

    @feature.stream(rpc.ExportPlayerData)
    async def export(
        service: Service[Any], _: Caller, request: ops.ExportPlayerDataRequest
    ) -> AsyncIterator[ops.PlayerDataPart]:
        for name, items in features.exports.items():
            async for item in items(service, request.player_id):
                value = to_json(item) if isinstance(item, Message) else item
                yield ops.PlayerDataPart(list=name, item=orjson.dumps(value).decode())

    @feature.handle(rpc.ReportActivity)
    async def report_activity(service: Service[Any], _: Caller, request: object) -> ops.Activity:
        try:
            busy = [f"{lag} unconsumed events"] if (lag := await bus.lag()) else []
        except Unavailable as error:
            busy = [error.detail]
        busy += [*service.waiting_for, *service.busy_with, *(job.name for job in service.jobs.values() if job.busy)]
        if service.clock.uptime.is_down(real_ms()):
            busy.append("an outage")
        deadline = min((job.next_ms for job in service.jobs.values() if job.next_ms is not None), default=None)
        return ops.Activity(
            counter=service.commits, busy=busy, next_deadline_ms=deadline, clock_offset_ms=service.clock.offset_ms
        )

    @feature.handle(rpc.ReplayParked)
    async def replay(service: Service[Any], _: Caller, request: ops.ReplayParkedRequest) -> ops.ReplayParkedResponse:
        applied, still_parked = await consumer.replay(request.topic, request.key)
        return ops.ReplayParkedResponse(applied=applied, still_parked=still_parked)

    return feature


async def pulse(service: Service[Any], _: Caller, request: ops.PulseRequest) -> ops.PulseResponse:
    before = service.clock.uptime
    (row,) = await service.db.fetch(
        """UPDATE clock SET alive_ms = greatest(alive_ms, $1),
               downtime_ms = downtime_ms + CASE WHEN $1 - alive_ms > $2 THEN $1 - alive_ms ELSE 0 END
           RETURNING *""",
        real_ms(),
        OUTAGE_MS,
    )
    if row["alive_ms"] >= service.clock.uptime.alive_ms:
        service.clock.uptime = Uptime(row["alive_ms"], row["downtime_ms"])
    service.clock.offset_ms = max(service.clock.offset_ms, row["offset_ms"])
    if before.is_down(row["alive_ms"]):
        service.jobs[TIMERS_JOB].wake()
    if (credited_ms := row["downtime_ms"] - before.downtime_ms) > 0:
        OUTAGE_SECONDS.inc(credited_ms / 1000)
        log.info("outage credited", credited_ms=credited_ms)
    return ops.PulseResponse(clock_offset_ms=service.clock.offset_ms, waiting_for=sorted(service.waiting_for))


async def set_clock_offset(service: Service[Any], _: Caller, request: ops.SetClockOffsetRequest) -> Done:
    if not service.site.sandbox:
        raise Refusal(403, "Only a sandbox's clock can be moved.")
    if request.offset_ms > service.clock.offset_ms:
        update = "UPDATE clock SET offset_ms = greatest(offset_ms, $1) RETURNING offset_ms"
        service.clock.offset_ms = await service.db.fetchval(update, request.offset_ms)
    service.expire_answers()
    for job in service.jobs.values():
        job.wake()
    # The gateway asks next whether all is idle. Each "not yet" costs it a further round of every process.
    for _poll in range(WAKE_POLLS):
        await asyncio.sleep(WAKE_POLL_S)
        if not any(job.busy for job in service.jobs.values()):
            break
    return Done()


async def flush_outbox(service: Service[Any], _: Caller, request: ops.FlushOutboxRequest) -> Done:
    last = await service.db.fetchval("SELECT max(position) FROM outbox WHERE NOT sent")
    for _poll in range(FLUSH_POLLS):
        if not await service.db.fetchval("SELECT true FROM outbox WHERE NOT sent AND position <= $1 LIMIT 1", last):
            return Done()
        service.jobs[OUTBOX_JOB].wake()
        await asyncio.sleep(FLUSH_POLL_S)
    raise Unavailable(f"Kafka has not taken all events of the {service.name} service.")


async def list_parked(service: Service[Any], _: Caller, request: ops.ListParkedRequest) -> ops.ListParkedResponse:
    request.page_size = request.page_size or MAX_SIZE
    page = Page.of(request, 0)
    select = """SELECT position, event_id::text, topic, key, type, error FROM parked_events
                WHERE position > $1 ORDER BY position LIMIT $2"""
    rows, token = page.cut(await service.db.fetch(select, *page.after, page.limit), lambda row: [row["position"]])
    items = [ops.ParkedMessage(**{name: value for name, value in row.items() if name != "position"}) for row in rows]
    return ops.ListParkedResponse(items=items, next_page_token=token)
