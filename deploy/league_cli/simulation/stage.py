"""Runs acts side by side, and moves the sandbox's clock whenever all of them wait for it."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from league_cli.bots.persistent import Persistent
from league_cli.bots.scene import LeagueTime
from league_cli.bots.traffic import GaveUp
from league_cli.client import Client
from league_runtime.clock import real_ms
from league_runtime.refusal import Refusal

ACTS_AT_ONCE = 8
LEAP = "A leap of the sandbox's clock"


class Stage(LeagueTime):
    leaps = True

    def __init__(self, guest: Persistent) -> None:
        # Why each act that broke off did.
        self.failures: list[str] = []
        # Then the league is stuck, and each further day would cost the bots' patience again.
        self.gave_up = False
        self._traffic = guest.traffic
        # A leap that is repeated as it was would go too far.
        self._single_tries = Client(guest.url, guest.http)
        self._offset_ms = self._busy = 0
        self._sleepers: list[tuple[int, asyncio.Event]] = []
        self._changed = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    def now_ms(self) -> int:
        return real_ms() + self._offset_ms

    async def reach(self, at_ms: int) -> None:
        """For an act, while nothing else of it is running."""
        self._sleepers.append((at_ms, woken := asyncio.Event()))
        self._rest()
        await woken.wait()

    async def room_for_an_act(self) -> None:
        await self._busy_below(ACTS_AT_ONCE)

    def begin(self, name: str, act: Awaitable[None]) -> asyncio.Task[None]:
        self._busy += 1
        task = asyncio.create_task(self._run(name, act))
        self._tasks.add(task)
        return task

    async def finish(self) -> None:
        """Returns once all acts have ended."""
        await self._busy_below(1)
        while self._sleepers:
            await self.leap_to(min(at_ms for at_ms, _ in self._sleepers))
            now_ms = max(self.now_ms(), min(at_ms for at_ms, _ in self._sleepers))
            for sleeper in [each for each in self._sleepers if each[0] <= now_ms]:
                self._sleepers.remove(sleeper)
                self._busy += 1
                sleeper[1].set()
            await self._busy_below(1)
        tasks, self._tasks = self._tasks, set()
        await asyncio.gather(*tasks)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def leap_to(self, at_ms: int) -> None:
        """Returns once the league has settled at that time, or now if that is later."""
        await self._traffic.until_answered(LEAP, partial(self._try_leap, at_ms), writes=True)

    async def _try_leap(self, at_ms: int) -> None:
        await self._advance(0)
        if at_ms > self.now_ms():
            await self._advance((at_ms - self.now_ms()) / 1000)

    async def _advance(self, seconds: float) -> None:
        answer = await self._single_tries.post("/sandbox/clock", advance_seconds=max(0, seconds))
        self._offset_ms = answer["now_ms"] - real_ms()

    async def _run(self, name: str, act: Awaitable[None]) -> None:
        try:
            await act
        except* (Refusal, GaveUp) as errors:
            self.failures += [f"{name}: {reason}" for reason in reasons(errors)]
            self.gave_up |= errors.subgroup(GaveUp) is not None
        finally:
            self._rest()

    def _rest(self) -> None:
        self._busy -= 1
        self._changed.set()

    async def _busy_below(self, count: int) -> None:
        while self._busy >= count:
            self._changed.clear()
            await self._changed.wait()


def reasons(error: BaseException) -> list[str]:
    if isinstance(error, BaseExceptionGroup):
        return [reason for each in error.exceptions for reason in reasons(each)]
    if isinstance(error, Refusal):
        return [f"{' '.join(getattr(error, '__notes__', ['A request']))} was refused with {error.status}: {error}"]
    return [str(error)]
