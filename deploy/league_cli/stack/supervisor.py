"""Keeps one process running."""

import asyncio
import os
import pwd
import signal
import time
from asyncio.subprocess import Process
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from league_cli.errors import CommandError
from league_cli.output import say
from league_cli.stack.health import answers
from league_cli.stack.logs import Log, tail
from league_cli.stack.spawning import Command, kill_group, spawn
from league_cli.stack.state import ProcessState

# A process that dies sooner than this after its start is in a crash loop.
STEADY_S = 10
LONGEST_DELAY_S = 10
ATTEMPTS_AT_FIRST_START = 3
STOP_PATIENCE_S = 15


@dataclass(frozen=True)
class Program:
    state: ProcessState
    command: Command
    environment: Mapping[str, str]
    cwd: Path
    user: pwd.struct_passwd | None = None
    stop_signal: signal.Signals = signal.SIGTERM
    # Runs before every start.
    prepare: Callable[[], Awaitable[None]] | None = None
    # Runs after every end.
    clean_up: Callable[[], Awaitable[None]] | None = None


def restart_delay_s(early_deaths: int) -> float:
    """None at first, since games are waiting; then longer and longer."""
    return 0 if early_deaths <= 1 else min(LONGEST_DELAY_S, 0.1 * 2.0 ** min(early_deaths - 2, 10))


def describe_exit(code: int) -> str:
    return f"was killed by signal {-code}" if code < 0 else f"exited with status {code}"


class Supervisor:
    def __init__(self, program: Program, log: Log, on_change: Callable[[], None]) -> None:
        self.state = program.state
        self._program, self._log, self._on_change = program, log, on_change
        self._process: Process | None = None
        self._league_started = False

    async def run(self) -> None:
        """Until cancelled, which leaves the process to `stop`. An essential one that never starts is an error."""
        early_deaths = 0
        while True:
            began = time.monotonic()
            ending = await self._run_once()
            early_deaths = early_deaths + 1 if time.monotonic() - began < STEADY_S else 0
            self.state.restarts += 1
            self._log.write(f"[launcher] {self.state.name} {ending}\n".encode())
            if not self.state.essential and early_deaths >= ATTEMPTS_AT_FIRST_START:
                # Once, since this may go on for weeks.
                if early_deaths == ATTEMPTS_AT_FIRST_START:
                    say(f"{self._complaint()}\nThe league runs without it, and keeps trying to start it.")
            elif self._league_started or not self.state.essential:
                say(f"{self.state.name} {ending}; restarting it. Its log is {self._log.path}")
            elif self.state.restarts >= ATTEMPTS_AT_FIRST_START:
                raise CommandError(self._complaint())
            await asyncio.sleep(restart_delay_s(early_deaths))

    async def until_healthy(self) -> None:
        while not await answers(self.state.health_protocol, self.state.health_port):  # noqa: ASYNC110 (another process)
            await asyncio.sleep(0.1)

    def started_well(self) -> None:
        """From now on it is restarted however often it dies."""
        self._league_started = True

    def tail(self) -> str:
        return tail(self._log.path)

    async def stop(self) -> None:
        if not (process := self._process):
            return
        with suppress(ProcessLookupError, TimeoutError):
            process.send_signal(self._program.stop_signal)
            process.send_signal(signal.SIGCONT)
            await asyncio.wait_for(process.wait(), STOP_PATIENCE_S)
        await self._bury(process)

    def _complaint(self) -> str:
        return f"{self.state.name} does not start. The end of {self._log.path}:\n{self.tail()}"

    async def _run_once(self) -> str:
        program = self._program
        try:
            if program.prepare:
                await program.prepare()
            output = self._log.open_pipe()
            try:
                self._process = process = await spawn(
                    program.command, cwd=program.cwd, environment=program.environment, output=output, user=program.user
                )
            finally:
                os.close(output)
        except (CommandError, OSError) as error:
            return f"could not be started: {error}"
        self.state.pid = process.pid
        self._on_change()
        code = await process.wait()
        await self._bury(process)
        return describe_exit(code)

    async def _bury(self, process: Process) -> None:
        kill_group(process)
        await process.wait()
        if self._program.clean_up:
            await self._program.clean_up()
        self._process = self.state.pid = None
        self._on_change()
