"""What a piece of work costs a league in processor time."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import suppress

import psutil

from league_cli.stack.state import State

IDLE_S = 3
GENERATOR = "generator"


class Meter:
    """Counts each of the league's processes with its children, and this one as `generator`."""

    def __init__(self, league: State) -> None:
        self._processes = {each.name: psutil.Process(each.pid) for each in league.processes if each.pid}
        self._idle_share: dict[str, float] = {}

    async def learn_idling(self) -> None:
        """Pulses and sweeps go on without any load, and are left out of what is measured from now on."""
        self._idle_share = {}
        spent = await self.seconds_for(asyncio.sleep(IDLE_S))
        self._idle_share = {name: seconds / IDLE_S for name, seconds in spent.items() if name != GENERATOR}

    async def seconds_for(self, work: Awaitable[object]) -> dict[str, float]:
        before, began = self._used(), time.perf_counter()
        await work
        elapsed_s, after = time.perf_counter() - began, self._used()
        return {name: after[name] - before[name] - self._idle_share.get(name, 0) * elapsed_s for name in after}

    async def league_ms_for(self, work: Awaitable[object]) -> float:
        return 1000 * sum(seconds for name, seconds in (await self.seconds_for(work)).items() if name != GENERATOR)

    def _used(self) -> dict[str, float]:
        used: defaultdict[str, float] = defaultdict(float, {GENERATOR: time.process_time()})
        for name, parent in self._processes.items():
            for process in (parent, *parent.children(recursive=True)):
                # A child that has ended is counted in its parent's times.
                with suppress(psutil.NoSuchProcess):
                    times = process.cpu_times()
                    used[name] += times.user + times.system + times.children_user + times.children_system
        return used
