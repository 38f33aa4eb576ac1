"""How far a consumer group is behind its partitions, as Kafka tells it."""

import time
from collections.abc import Sequence

from aiokafka import AIOKafkaConsumer, TopicPartition
from aiokafka.admin import AIOKafkaAdminClient

Offsets = dict[TopicPartition, int]

# What was consumed stays so, unless Kafka loses its store, and it cannot be back from that so soon.
CAUGHT_UP_FOR_S = 1.0


class LagMeter:
    def __init__(self, group: str, partitions: Sequence[TopicPartition]) -> None:
        self._group, self._partitions = group, list(partitions)
        self._caught_up_with: Offsets = {}
        self._caught_up_at = 0.0

    async def behind(
        self, probe: AIOKafkaConsumer, admin: AIOKafkaAdminClient, ends: Offsets | None
    ) -> tuple[int, Offsets]:
        """The messages before `ends` that are not consumed, and those ends. Without any, they are the present ones."""
        ends = ends or await probe.end_offsets(self._partitions)
        asked_at = time.monotonic()
        if ends == self._caught_up_with and asked_at - self._caught_up_at < CAUGHT_UP_FOR_S:
            return 0, ends
        done = await admin.list_consumer_group_offsets(self._group, partitions=self._partitions)
        behind = {at: done[at].offset if at in done else 0 for at in ends}
        behind = {at: offset for at, offset in behind.items() if ends[at] > max(offset, 0)}
        if not behind:
            self._caught_up_with, self._caught_up_at = ends, asked_at
            return 0, ends
        starts = await probe.beginning_offsets(list(behind))
        return sum(ends[at] - max(offset, starts[at]) for at, offset in behind.items()), ends
