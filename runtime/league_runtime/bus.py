"""A service's connection to Kafka."""

import asyncio
import ssl
import uuid
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from aiokafka import AIOKafkaConsumer, ConsumerRecord, TopicPartition
from aiokafka.admin import AIOKafkaAdminClient, NewTopic
from aiokafka.conn import create_conn
from aiokafka.errors import KafkaConnectionError, KafkaError
from faststream import AckPolicy
from faststream.kafka import KafkaBroker, KafkaMessage
from faststream.security import BaseSecurity, SASLPlaintext, SASLScram256, SASLScram512

from league_contracts.reflection import topics
from league_runtime.backoff import pause_after
from league_runtime.kafka_access import KafkaAccess
from league_runtime.lag import LagMeter, Offsets
from league_runtime.logs import log
from league_runtime.metrics import host_and_port
from league_runtime.refusal import Unavailable

# The most copies of a service that can share a topic. Changing it would reorder keys, so it is no setting.
PARTITIONS = 4
BATCH_SIZE = 2_000
PRODUCER_BATCH_BYTES = 256 * 1024
# A poll ends as soon as a message arrives. FastStream sleeps as long again after an empty one, so none may be empty.
POLL_MS = 50 * 365 * 86_400_000
LAG_TIMEOUT_S = 5
CATCH_UP_POLL_S = 0.05
# For a write to a connection that has just closed, uvloop raises RuntimeError where aiokafka expects OSError.
FAILURES = (KafkaError, OSError, RuntimeError)
# That error can also end a task inside any of aiokafka's clients, which then waits for ever without a word.
STALL_S = 15.0
LOGINS: dict[str, Callable[..., BaseSecurity]] = {
    "PLAIN": SASLPlaintext,
    "SCRAM-SHA-256": SASLScram256,
    "SCRAM-SHA-512": SASLScram512,
}


@dataclass(frozen=True, slots=True)
class Envelope:
    event_id: uuid.UUID
    topic: str
    key: str
    type: str
    payload: bytes
    request_id: str

    @staticmethod
    def of(record: ConsumerRecord) -> "Envelope":
        """Any record gives an envelope, so that a stray one is parked rather than stopping its partition."""
        headers = {name: _text(value) for name, value in record.headers}
        try:
            event_id = uuid.UUID(headers.get("event-id", ""))
        except ValueError:
            event_id = uuid.uuid5(uuid.NAMESPACE_URL, f"{record.topic}/{record.partition}/{record.offset}")
        kind, cause = headers.get("type", ""), headers.get("request-id", "")
        return Envelope(event_id, record.topic, _text(record.key), kind, record.value or b"", cause)


def _text(value: bytes | None) -> str:
    return (value or b"")[:200].decode(errors="replace").replace("\0", "")


def _security(access: KafkaAccess, tls: ssl.SSLContext | None) -> BaseSecurity:
    if login := LOGINS.get(access.kafka_sasl_mechanism):
        return login(access.kafka_username, access.kafka_password.get_secret_value(), tls, access.kafka_tls)
    return BaseSecurity(tls, access.kafka_tls)


async def _raise_cause(options: dict[str, Any]) -> None:
    """aiokafka reports a wrong password or certificate only as a failure to connect. A bare connection says which."""
    security = dict(options)
    servers = security.pop("bootstrap_servers")
    if security["security_protocol"] != "PLAINTEXT":
        (await create_conn(*host_and_port(servers[0]), **security)).close()


class Bus:
    """Connects in the background, because the service must work while Kafka is down."""

    def __init__(
        self,
        servers: KafkaAccess | Sequence[str],
        group: str,
        subscribed: Collection[str],
        receive: Callable[[list[Envelope]], Awaitable[None]],
    ) -> None:
        self.connected = asyncio.Event()
        self._access = servers if isinstance(servers, KafkaAccess) else KafkaAccess(kafka_servers=tuple(servers))
        self._group, self._receive = group, receive
        self._partitions = [TopicPartition(topic, n) for topic in sorted(subscribed) for n in range(PARTITIONS)]
        self._broker: KafkaBroker | None = None
        self._admin: Any = None
        self._probe: Any = None
        self._broken = asyncio.Event()
        self._meter = LagMeter(group, self._partitions)
        self._batches_begun = self._batches_ended = 0

    async def run(self) -> None:
        failures = 0
        while True:
            self._broken.clear()
            try:
                await self._connect()
                failures = 0
                self.connected.set()
                log.info("connected to Kafka")
                await self._until_broken()
            except (KafkaError, OSError) as error:
                failures += 1
                await asyncio.sleep(pause_after("Kafka", Unavailable(repr(error)), failures))
            except Exception as error:
                failures += 1
                await asyncio.sleep(pause_after("Kafka", error, failures))
            finally:
                self.connected.clear()
                await self._disconnect()

    async def publish(self, envelopes: Sequence[Envelope]) -> None:
        """Returns once Kafka has them all, in order for each key. While Kafka is down, it waits or raises."""
        await self.connected.wait()
        # The same throughout, or a later event could pass an earlier one that a stalled producer still holds.
        broker = self._broker
        assert broker
        try:
            async with asyncio.timeout(2 * STALL_S):
                receipts = [
                    await broker.publish(
                        each.payload,
                        each.topic,
                        key=each.key.encode(),
                        headers={"event-id": str(each.event_id), "type": each.type, "request-id": each.request_id},
                        correlation_id=each.request_id or None,
                        no_confirm=True,
                    )
                    for each in envelopes
                ]
                await asyncio.gather(*receipts)
        except FAILURES as error:
            # An idempotent producer may be unusable after an error, so start afresh.
            if broker is self._broker:
                self.connected.clear()
                self._broken.set()
            raise Unavailable(f"Kafka did not take the events: {error!r}") from error

    async def lag(self) -> int:
        """How many messages of the subscribed topics this service has yet to consume."""
        return (await self._lag_behind(None))[0] if self._partitions else 0

    async def catch_up(self) -> None:
        """Returns once this service has consumed all that its topics hold now, however much follows."""
        lag, ends = await self._lag_behind(None)
        while lag:
            await asyncio.sleep(CATCH_UP_POLL_S)
            lag, _ = await self._lag_behind(ends)

    async def _until_broken(self) -> None:
        """Also ends if messages wait and nobody takes them, or if twice in a row Kafka does not say whether any do."""
        lag, ends, answered = 0, None, True
        while True:
            ended = self._batches_ended
            with suppress(TimeoutError):
                async with asyncio.timeout(STALL_S):
                    await self._broken.wait()
                    return
            try:
                if lag and (await self._lag_behind(ends))[0] >= lag and self._batches_begun == ended:
                    log.warning("the consumer has stalled, so Kafka is connected anew", lag=lag)
                    return
                lag, ends = await self._lag_behind(None) if self._partitions else (0, None)
                answered = True
            except Unavailable:
                if not answered:
                    return
                lag, answered = 0, False

    async def _lag_behind(self, ends: Offsets | None) -> tuple[int, Offsets]:
        if not self.connected.is_set():
            raise Unavailable("Kafka is not connected.")
        try:
            async with asyncio.timeout(LAG_TIMEOUT_S):
                return await self._meter.behind(self._probe, self._admin, ends)
        except FAILURES as error:
            raise Unavailable(f"Kafka is not answering: {error!r}") from error

    async def _connect(self) -> None:
        options = self._access.kafka_client_options()
        self._admin = AIOKafkaAdminClient(**options)
        try:
            await self._admin.start()
        except KafkaConnectionError:
            await _raise_cause(options)
            raise
        if missing := set(topics()) - set(await self._admin.list_topics()):
            replicas = min(3, len((await self._admin.describe_cluster())["brokers"]))
            await self._admin.create_topics([NewTopic(topic, PARTITIONS, replicas) for topic in sorted(missing)])
        self._broker = KafkaBroker(
            options["bootstrap_servers"],
            security=_security(self._access, options["ssl_context"]),
            client_id=self._group,
            enable_idempotence=True,
            max_batch_size=PRODUCER_BATCH_BYTES,
            logger=None,
            graceful_timeout=1,
        )
        if self._partitions:
            self._subscribe(self._broker)
            # A client of its own, because the consumer's connection is held by its long poll.
            self._probe = AIOKafkaConsumer(**options)
            await self._probe.start()
        await self._broker.start()

    def _subscribe(self, broker: KafkaBroker) -> None:
        async def undecoded(message: object) -> None:
            return None

        @broker.subscriber(
            *sorted({partition.topic for partition in self._partitions}),
            group_id=self._group,
            auto_offset_reset="earliest",
            ack_policy=AckPolicy.NACK_ON_ERROR,
            batch=True,
            max_records=BATCH_SIZE,
            batch_timeout_ms=POLL_MS,
            # A killed copy holds its partitions for the length of a session.
            session_timeout_ms=6_000,
            heartbeat_interval_ms=1_500,
            decoder=undecoded,
        )
        async def receive(message: KafkaMessage) -> None:
            records: Any = message.raw_message
            self._batches_begun += 1
            try:
                await self._receive([Envelope.of(record) for record in records])
            finally:
                self._batches_ended += 1

    async def _disconnect(self) -> None:
        closers: list[Any] = [
            self._broker and self._broker.stop(),
            self._probe and self._probe.stop(),
            self._admin and self._admin.close(),
        ]
        self._broker = self._probe = self._admin = None
        with suppress(TimeoutError):
            async with asyncio.timeout(3):
                await asyncio.gather(*filter(None, closers), return_exceptions=True)
