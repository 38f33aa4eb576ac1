"""Moves a sandbox's clock: to the earliest deadline, lets the league settle, and again."""

import asyncio
import time

from league_contracts import rpc
from league_contracts.operations_pb2 import Activity, ReportActivityRequest, SetClockOffsetRequest
from league_runtime.clock import Clock
from league_runtime.peers import Peers
from league_runtime.refusal import Refusal, Unavailable

SETTLE_LIMIT_S = 60
MAX_ADVANCE_S = 10 * 366 * 86_400
LONGEST_PAUSE_S = 0.1


class SandboxClock:
    def __init__(self, peers: Peers, clock: Clock) -> None:
        self._peers, self._clock = peers, clock
        self._advancing = asyncio.Lock()

    async def advance(self, seconds: float) -> None:
        if not 0 <= seconds <= MAX_ADVANCE_S:
            raise Refusal(400, f"`advance_seconds` must be from 0 to {MAX_ADVANCE_S}. The clock never goes back.")
        async with self._advancing:
            left_ms = round(seconds * 1000)
            next_ms = await self._settle()
            while left_ms:
                step_ms = left_ms if next_ms is None else min(left_ms, max(1, next_ms - self._clock.now_ms()))
                self._clock.offset_ms += step_ms
                left_ms -= step_ms
                next_ms = await self._settle()

    async def _settle(self) -> int | None:
        """Waits for two idle sweeps in a row with the same counters. Gives the earliest deadline."""
        limit, pause_s = time.monotonic() + SETTLE_LIMIT_S, 0.002
        told: set[str] = set()
        processes, previous = self._processes(), list[Activity]()
        while True:
            if processes != (present := self._processes()):
                processes, previous = present, []
            sweep = await asyncio.gather(*(self._report(address, told) for _, address in processes))
            before = [each.counter for each in previous] or [each.counter for each in sweep]
            laggards = [
                f"{name} ({', '.join(now.busy) or 'still committing'})"
                for (name, _), now, counter in zip(processes, sweep, before, strict=True)
                if now.busy or now.counter != counter
            ]
            if previous and not laggards:
                return min((each.next_deadline_ms for each in sweep if each.HasField("next_deadline_ms")), default=None)
            if laggards and time.monotonic() > limit:
                raise Unavailable(f"The league did not settle in {SETTLE_LIMIT_S} s: {'; '.join(laggards)}.")
            previous = [] if any(each.busy for each in sweep) else sweep
            if laggards:
                await asyncio.sleep(pause_s)
                pause_s = min(pause_s * 1.5, LONGEST_PAUSE_S)

    def _processes(self) -> list[tuple[str, str]]:
        return [(name, address) for name, copies in self._peers.addresses.items() for address in copies]

    async def _report(self, address: str, told: set[str]) -> Activity:
        """The first report of a step also sets the process's clock, which makes it look for work."""
        try:
            if address not in told:
                offset = SetClockOffsetRequest(offset_ms=self._clock.offset_ms)
                await self._peers.call_at(address, rpc.SetClockOffset, offset)
                told.add(address)
            activity = await self._peers.call_at(address, rpc.ReportActivity, ReportActivityRequest())
        except Unavailable:
            told.discard(address)
            return Activity(busy=["not answering"])
        if activity.clock_offset_ms != self._clock.offset_ms:
            # Another gateway has moved the clock.
            self._clock.offset_ms = max(self._clock.offset_ms, activity.clock_offset_ms)
            told.discard(address)
            activity.busy.append("setting its clock")
        return activity
