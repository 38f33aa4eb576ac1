"""Starts a league's processes in order, and stops them in reverse."""

import asyncio
import os
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from league_cli.database_roles import migrate_all
from league_cli.errors import CommandError
from league_cli.install.cache import cache_folder
from league_cli.install.servers import install_servers
from league_cli.output import say
from league_cli.servers.postgres import unprivileged_user
from league_cli.stack.addresses import WILDCARDS
from league_cli.stack.data_folder import DataFolder
from league_cli.stack.leftovers import kill_leftovers
from league_cli.stack.logs import Log
from league_cli.stack.options import Options
from league_cli.stack.plan import Plan
from league_cli.stack.ports import Ports, require_free
from league_cli.stack.readiness import still_silent, waiting_for
from league_cli.stack.settings import Stack
from league_cli.stack.spawning import PYTHON_MODULE, ProgramFailed, run_to_end
from league_cli.stack.state import State, last_state
from league_cli.stack.supervisor import Program, Supervisor
from league_cli.stack.systemd import announce_ready

START_PATIENCE_S = 300
REPORT_EVERY_S = 15


async def run_league(options: Options, folder: DataFolder) -> None:
    """Until cancelled. The caller holds the folder's lock."""
    folder.require_suitable(options.sandbox)
    previous = last_state(folder)
    if previous:
        await kill_leftovers([each.pid for each in previous.processes if each.pid], folder.path)
    require_free(options.host, options.port)
    cache, stack = cache_folder(), options.configuration.stack
    if not stack.database_url:
        # Better to hear of an unusable cache folder before the download than after.
        unprivileged_user(cache)
    await _install(stack, cache)
    folder.set_up(options.sandbox)
    ports = Ports(previous.ports if previous else None, avoid=options.port)
    try:
        await Launcher(options, folder, Plan(options, folder, cache, ports), ports).run()
    finally:
        ports.release()


async def _install(stack: Stack, cache: Path) -> None:
    await install_servers(stack.model_copy(update={"monitoring": False}), cache)
    try:
        await install_servers(stack, cache)
    except CommandError as error:
        say(f"{error}\nThe league starts without Prometheus, and fetches it at its next start.")


class Launcher:
    def __init__(self, options: Options, folder: DataFolder, plan: Plan, ports: Ports) -> None:
        self._options, self._folder, self._plan = options, folder, plan
        self._servers = self._supervisors(plan.servers)
        self._gateways = self._supervisors(plan.gateways)
        self._backends = self._supervisors(plan.backends)
        self._all = [*self._gateways, *self._backends, *self._servers]
        self._state = State(
            launcher_pid=os.getpid(),
            public_url=plan.site.public_url,
            connections=plan.connections,
            ports=ports.taken,
            processes=[each.state for each in self._all],
        )
        self._tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        say(f"Starting the {'sandbox' if self._options.sandbox else 'league'} in {self._folder.path}")
        self._state.save(self._folder)
        self._plan.write_prometheus_targets()
        try:
            async with self._tasks:
                await self._start()
        except* CommandError as failures:
            raise failures.exceptions[0] from None
        finally:
            say("Stopping")
            await _despite_cancellation(self._stop())

    async def _start(self) -> None:
        began = time.monotonic()
        # The services wait for Kafka and Redis by themselves, but need their schemas from the first moment.
        self._supervise([*self._servers, *self._gateways])
        for postgres in (each for each in self._servers if each.state.name == "postgres"):
            await postgres.until_healthy()
        await migrate_all(self._plan.connections.admin_database_url, self._plan.database_passwords)
        self._supervise(self._backends)
        await self._until_ready()
        for supervisor in self._all:
            supervisor.started_well()
        say(f"Block Zero is running at {self._plan.site.public_url} (started in {time.monotonic() - began:.1f} s)")
        if self._options.host in WILDCARDS and not self._options.public_url:
            say(f"It also answers at {', '.join(self._plan.site.origins)}")
        if self._state.prometheus_url:
            say(f"Prometheus is at {self._state.prometheus_url}")
        await self._offer_admin_link()
        say(f"Logs are in {self._folder.logs}. Ctrl-C stops the league.")
        self._state.started = True
        self._save_state()
        announce_ready()

    async def _until_ready(self) -> None:
        began = reported = time.monotonic()
        late: list[str] = []
        # Asking those that are up already, round after round, would take processor time from the rest.
        while late := await still_silent(self._state, late) or await waiting_for(self._state, essential_only=True):
            laggards = ", ".join(late)
            if time.monotonic() - began > START_PATIENCE_S:
                raise CommandError(f"Gave up waiting for {laggards}. The logs are in {self._folder.logs}.")
            if time.monotonic() - reported > REPORT_EVERY_S:
                say(f"Still waiting for {laggards}")
                reported = time.monotonic()
            await asyncio.sleep(0.2)

    async def _offer_admin_link(self) -> None:
        if self._options.admins:
            return
        # In a child, because gRPC's threads do not mix with a process that forks.
        command = [*PYTHON_MODULE, "league_cli", "admin-link", "--if-no-admin", f"--data={self._folder.path}"]
        try:
            for line in await run_to_end("Making an admin link", command, cwd=self._folder.path):
                say(line)
        except ProgramFailed as failure:
            say(f"{failure}\nTry `league admin-link`.")

    async def _stop(self) -> None:
        # Services first, so that they can still store what they hold and give up their leases.
        for group in ([*self._gateways, *self._backends], self._servers):
            await asyncio.gather(*(supervisor.stop() for supervisor in group))

    def _supervisors(self, programs: Sequence[Program]) -> list[Supervisor]:
        return [Supervisor(each, Log(self._folder.log_of(each.state.name)), self._save_state) for each in programs]

    def _supervise(self, supervisors: Sequence[Supervisor]) -> None:
        for supervisor in supervisors:
            self._tasks.create_task(supervisor.run())

    def _save_state(self) -> None:
        # A full disk must not end supervision.
        with suppress(OSError):
            self._state.save(self._folder)


async def _despite_cancellation(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.create_task(work)
    while not task.done():
        with suppress(asyncio.CancelledError):
            await asyncio.shield(task)
