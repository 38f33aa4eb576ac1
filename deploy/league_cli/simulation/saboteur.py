"""Kills and pauses the processes of one sandbox, one at a time."""

import asyncio
import signal
import time
from dataclasses import dataclass
from functools import partial

import psutil

from league_cli.bots.traffic import GaveUp, Traffic, until
from league_cli.local_league import LocalLeague
from league_cli.simulation.aiming import keeps_busy
from league_cli.simulation.schedule import Fault
from league_cli.simulation.stage import LEAP
from league_cli.stack.health import answers
from league_cli.stack.signalling import signal_family
from league_cli.stack.state import ProcessState


@dataclass(frozen=True)
class Blow:
    """A fault as it landed."""

    harm: str
    process: str
    # Writes and payments that kept the process busy at that moment.
    in_flight: int
    # Until the process answered again.
    seconds: float
    in_leap: bool = False


class Saboteur:
    def __init__(self, league: LocalLeague, traffic: Traffic) -> None:
        self.blows: list[Blow] = []
        self._league, self._traffic = league, traffic
        self._written = asyncio.Event()
        self._armed: asyncio.Queue[Fault] = asyncio.Queue()
        # Those that are armed, and the one that is striking.
        self.pending = 0
        traffic.on_write = self._written.set

    def arm(self, fault: Fault) -> None:
        self.pending += 1
        self._armed.put_nowait(fault)

    async def run(self) -> None:
        """Strikes with each armed fault in turn, until cancelled."""
        while True:
            await self.strike_during_writes(await self._armed.get())
            self.pending -= 1

    async def strike_during_writes(self, fault: Fault) -> None:
        """Waits for a write that keeps the process busy, as every leap does. Returns once it answers again."""
        victim = await self._find(fault.process)
        for _ in range(fault.writes_before):
            await self._next_write()
        delay_s = fault.delay_s
        while True:
            while not self._aimed_at(fault):
                await self._next_write()
            await asyncio.sleep(delay_s)
            if writes := self._aimed_at(fault):
                return await self._strike(fault, victim, len(writes), in_leap=LEAP in writes)
            delay_s /= 2

    async def strike_during_payments(self, fault: Fault, payments: int) -> None:
        await self._strike(fault, await self._find(fault.process), payments)

    def _aimed_at(self, fault: Fault) -> list[str]:
        in_flight = self._traffic.in_flight
        return [each for each in in_flight if (each == LEAP if fault.in_leap else keeps_busy(each, fault.process))]

    async def _next_write(self) -> None:
        self._written.clear()
        await self._written.wait()

    async def _strike(self, fault: Fault, victim: psutil.Process, in_flight: int, *, in_leap: bool = False) -> None:
        began = time.monotonic()
        if fault.harm == "kill":
            victim.kill()
            await until(f"a new {fault.process}", partial(self._healthy, fault.process, but_not=victim.pid))
        else:
            try:
                signal_family(victim, signal.SIGSTOP)
                await asyncio.sleep(fault.pause_s)
            finally:
                signal_family(victim, signal.SIGCONT)
        self.blows.append(Blow(fault.harm, fault.process, in_flight, round(time.monotonic() - began, 1), in_leap))

    async def _find(self, name: str) -> psutil.Process:
        state = await until(f"{name} to answer", partial(self._healthy, name))
        assert state
        victim = psutil.Process(state.pid)
        # An id alone proves nothing, since ids are used again.
        if self._league.state.launcher_pid not in (each.pid for each in victim.parents()):
            raise GaveUp(f"The process {state.pid} is not the sandbox's {name}.")
        return victim

    async def _healthy(self, name: str, but_not: int | None = None) -> ProcessState | None:
        (state,) = (each for each in self._league.state.processes if each.name == name)
        is_up = state.pid not in (None, but_not) and await answers(state.health_protocol, state.health_port)
        return state if is_up else None
