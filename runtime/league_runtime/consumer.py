"""Applies events exactly once, and parks those that can never succeed."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import astuple
from typing import Any

from prometheus_client import Counter

from league_contracts.reflection import event_route
from league_runtime.backoff import pause_after
from league_runtime.bus import Envelope
from league_runtime.database import is_passing
from league_runtime.feature import Subscription
from league_runtime.logs import log, request_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction

CONSUMED = Counter("league_events_consumed", "Events applied", ["type"])

ATTEMPTS_BEFORE_PARKING = 3
LOGGED_ONE_BY_ONE = 50
# Keeps a replay from passing a message of the same key that is being held back at that moment.
LOCK_SHARED = "SELECT pg_advisory_xact_lock_shared('parked_events'::regclass::oid::bigint)"
LOCK_ALONE = "SELECT pg_advisory_xact_lock('parked_events'::regclass::oid::bigint)"


class Consumer:
    def __init__(self, service: Service[Any], subscriptions: Sequence[Subscription]) -> None:
        self.topics = {event_route(each.event.DESCRIPTOR).topic for each in subscriptions}
        self._service = service
        self._by_type: dict[str, list[Subscription]] = {}
        for each in subscriptions:
            self._by_type.setdefault(each.event.DESCRIPTOR.full_name, []).append(each)

    async def receive(self, envelopes: list[Envelope]) -> None:
        """Returns once each is applied, parked or known already. An outage is waited out."""
        # A topic may carry types that this service does not read. A message with no type at all is a fault.
        wanted = [each for each in envelopes if each.type in self._by_type or not each.type]
        if wanted and await _outlasting_outages(lambda: self._take(wanted), attempts=1):
            for envelope in wanted:
                await self._take_or_park(envelope)

    async def replay(self, topic: str, key: str) -> tuple[int, int]:
        """Applies a key's parked messages in order. Says how many it applied, and how many are still parked."""
        applied = 0
        select = "SELECT * FROM parked_events WHERE topic = $1 AND key = $2 ORDER BY position"
        while True:
            row = None
            try:
                async with self._service.transaction() as tx:
                    await tx.execute(LOCK_ALONE)
                    if not (row := await tx.fetchrow(f"{select} LIMIT 1", topic, key)):
                        return applied, 0
                    await self._apply(tx, [Envelope(*(row[column] for column in Envelope.__slots__))])
                    await tx.execute("DELETE FROM parked_events WHERE position = $1", row["position"])
                applied += 1
            except Exception as error:
                if row is None or is_passing(error):
                    raise
                update = "UPDATE parked_events SET error = $2 WHERE position = $1"
                await self._service.db.execute(update, row["position"], repr(error))
                return applied, len(await self._service.db.fetch(select, topic, key))

    async def _take_or_park(self, envelope: Envelope) -> None:
        async def park() -> None:
            async with self._service.transaction() as tx:
                if await _claim(tx, [envelope]):
                    await _park(tx, envelope, repr(error))

        if error := await _outlasting_outages(lambda: self._take([envelope]), ATTEMPTS_BEFORE_PARKING):
            if failure := await _outlasting_outages(park, ATTEMPTS_BEFORE_PARKING):
                raise failure
            log.error("message parked", topic=envelope.topic, key=envelope.key, cause=repr(error))

    async def _take(self, envelopes: list[Envelope]) -> None:
        async with self._service.transaction() as tx:
            await tx.execute(LOCK_SHARED)
            fresh = await _claim(tx, envelopes)
            rows = await tx.fetch("SELECT topic, key FROM parked_events WHERE key = ANY($1)", [e.key for e in fresh])
            blocked = {(row["topic"], row["key"]) for row in rows}
            for envelope in fresh:
                if (envelope.topic, envelope.key) in blocked:
                    await _park(tx, envelope, "")
            applied = [each for each in fresh if (each.topic, each.key) not in blocked]
            await self._apply(tx, applied)
        for kind, group in itertools.groupby(applied, lambda each: each.type):
            _report(kind, list(group))

    async def _apply(self, tx: Transaction[Any], envelopes: list[Envelope]) -> None:
        for kind, group in itertools.groupby(envelopes, lambda each: each.type):
            run = list(group)
            if kind not in self._by_type:
                raise ValueError("the message has no `type` header that this service reads")
            for subscription in self._by_type[kind]:
                request_id.set(run[0].request_id)
                events = [subscription.event.FromString(each.payload) for each in run]
                await subscription.apply(tx, events, [each.request_id for each in run])


def _report(kind: str, applied: list[Envelope]) -> None:
    CONSUMED.labels(kind).inc(len(applied))
    if len(applied) > LOGGED_ONE_BY_ONE:
        log.info("consumed a backlog", type=kind, request_ids=[each.request_id for each in applied])
    else:
        for each in applied:
            log.info("consumed", type=kind, key=each.key, request_id=each.request_id)


async def _outlasting_outages(work: Callable[[], Awaitable[None]], attempts: int) -> Exception | None:
    """Repeats `work` until it succeeds, or has failed that often by its own fault. Then it gives the last error."""
    for failures in itertools.count(1):
        try:
            await work()
            break
        except Exception as error:
            attempts -= not is_passing(error)
            if attempts == 0:
                return error
            await asyncio.sleep(pause_after("consuming events", error, failures))
    return None


async def _claim(tx: Transaction[Any], envelopes: list[Envelope]) -> list[Envelope]:
    """Records the events' ids, and gives those that were not recorded before, each once."""
    by_id = {each.event_id: each for each in envelopes}
    rows = await tx.fetch(
        "INSERT INTO consumed_events SELECT unnest($1::uuid[]) ON CONFLICT DO NOTHING RETURNING event_id", list(by_id)
    )
    new = {row["event_id"] for row in rows}
    return [each for event_id, each in by_id.items() if event_id in new]


async def _park(tx: Transaction[Any], envelope: Envelope, error: str) -> None:
    await tx.execute(
        """INSERT INTO parked_events (event_id, topic, key, type, payload, request_id, error)
           VALUES ($1, $2, $3, $4, $5, $6, $7)""",
        *astuple(envelope),
        error,
    )
