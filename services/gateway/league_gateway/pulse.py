"""Gives every process a sign of life, from which they tell outages, and learns who is ready."""

import asyncio

from league_contracts import rpc
from league_contracts.operations_pb2 import PulseRequest
from league_runtime.clock import Clock
from league_runtime.peers import Peers
from league_runtime.refusal import Refusal

# Often enough that one late pulse is not yet an outage.
EVERY_S = 0.5
AFTER_FAILURE_S = 0.1
TIMEOUT_S = 3.0
STARTING = "starting"


class Pulse:
    def __init__(self, peers: Peers, clock: Clock) -> None:
        self._peers, self._clock = peers, clock
        self._trouble: dict[str, str] = {}

    def not_ready(self) -> dict[str, str]:
        """The services of which no copy is ready, and why."""
        return {
            service: self._trouble.get(copies[0], STARTING)
            for service, copies in self._peers.addresses.items()
            if copies and all(self._trouble.get(address, STARTING) for address in copies)
        }

    async def run(self) -> None:
        await asyncio.gather(*(self._peers.for_each_copy(service, self._watch) for service in self._peers.addresses))

    async def _watch(self, address: str) -> None:
        try:
            await self._beat(address)
        finally:
            self._trouble.pop(address, None)

    async def _beat(self, address: str) -> None:
        while True:
            try:
                answer = await self._peers.call_at(address, rpc.Pulse, PulseRequest(), timeout_s=TIMEOUT_S)
            except Refusal as refusal:
                self._trouble[address] = refusal.detail
                await asyncio.sleep(AFTER_FAILURE_S)
            else:
                self._clock.offset_ms = max(self._clock.offset_ms, answer.clock_offset_ms)
                self._trouble[address] = ", ".join(f"waiting for {what}" for what in answer.waiting_for)
                await asyncio.sleep(EVERY_S)
