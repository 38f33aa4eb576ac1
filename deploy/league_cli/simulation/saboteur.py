"""Kills and pauses the processes of one sandbox, one at a time."""

import asyncio
import signal
import time
from dataclasses import dataclass
from functools import partial

import psutil

from league_cli.bots.traffic import PATIENCE_S, GaveUp, Traffic, until
from league_cli.local_league import LocalLeague
from league_cli.simulation.schedule import Fault
from league_cli.stack.health import answers
from league_cli.stack.signalling import signal_family
from league_cli.stack.state import ProcessState


@dataclass(frozen=True)
class Blow:
    """A fault as it landed."""

    harm: str
    process: str
    # Writes and payments that awaited their answer at that moment.
    in_flight: int
    # Until the process answered again.
    seconds: float


class Saboteur:
    def __init__(self, league: LocalLeague, traffic: Traffic) -> None:
        self.blows: list[Blow] = []
        self._league, self._traffic = league, traffic
        self._written = asyncio.Event()
        traffic.on_write = self._written.set

    async def strike_during_writes(self, fault: Fault) -> None:
        """Returns once the process answers again."""
        victim = await self._find(fault.process)
        try:
            async with asyncio.timeout(PATIENCE_S):
                for _ in range(fault.writes_before):
                    await self._next_write()
                await asyncio.sleep(fault.delay_s)
                while not self._traffic.writes_in_flight:
                    await self._next_write()
        except TimeoutError:
            raise GaveUp(f"No traffic came for the fault of {fault.process}.") from None
        await self._strike(fault, victim, self._traffic.writes_in_flight)

    async def strike_during_payments(self, fault: Fault, payments: int) -> None:
        await self._strike(fault, await self._find(fault.process), payments)

    async def _next_write(self) -> None:
        self._written.clear()
        await self._written.wait()

    async def _strike(self, fault: Fault, victim: psutil.Process, in_flight: int) -> None:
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
        self.blows.append(Blow(fault.harm, fault.process, in_flight, round(time.monotonic() - began, 1)))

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
