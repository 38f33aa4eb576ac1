"""Background work that runs when it is woken or its time has come."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from league_runtime.backoff import pause_after
from league_runtime.clock import Clock

# Each copy of a service looks this often for work that a dead copy has left behind.
SWEEP_S = 2.0


class Job:
    """Runs `work` one at a time, and again if it fails. `work` answers the rule time of its next run, if it has one."""

    def __init__(
        self, name: str, work: Callable[[], Awaitable[int | None]], clock: Clock, sweep_s: float = SWEEP_S
    ) -> None:
        self.name = name
        self.next_ms: int | None = None
        self._work, self._clock, self._sweep_s = work, clock, sweep_s
        self._running = False
        self._woken = asyncio.Event()
        self._woken.set()

    @property
    def busy(self) -> bool:
        due = self.next_ms is not None and self.next_ms <= self._clock.now_ms()
        return self._running or self._woken.is_set() or due

    def wake(self) -> None:
        self._woken.set()

    def wake_by(self, due_ms: int) -> None:
        """Makes sure of a run no later than this rule time, without running for one that is already covered."""
        if self._running or self.next_ms is None or due_ms < self.next_ms:
            self.wake()

    async def run(self) -> None:
        while True:
            self._running = True
            await self._work_until_done()
            self._running = False
            wait_s = self._sweep_s
            if self.next_ms is not None:
                wait_s = min(wait_s, (self.next_ms - self._clock.now_ms() + 1) / 1000)
            with suppress(TimeoutError):
                async with asyncio.timeout(wait_s):
                    await self._woken.wait()

    async def _work_until_done(self) -> None:
        failures = 0
        while True:
            self._woken.clear()
            try:
                self.next_ms = await self._work()
                return
            except Exception as error:
                failures += 1
                await asyncio.sleep(pause_after(self.name, error, failures))
