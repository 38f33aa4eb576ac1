"""Runs `league up` from Python, for benchmarks, the demo and tests."""

import asyncio
import shutil
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self

import tomli_w

from league_cli.errors import CommandError
from league_cli.install.cache import CACHE_VARIABLE, cache_folder
from league_cli.nostr_key import Key
from league_cli.stack.addresses import local_url
from league_cli.stack.data_folder import DataFolder, write_file
from league_cli.stack.health import LOOPBACK
from league_cli.stack.logs import tail
from league_cli.stack.ports import Ports
from league_cli.stack.readiness import waiting_for
from league_cli.stack.spawning import PYTHON_MODULE, plain_environment
from league_cli.stack.state import State, last_state, running_state

# Long enough for a first install on a slow line.
START_PATIENCE_S = 1800
STOP_PATIENCE_S = 60


class LocalLeague:
    """A league in a child process, which ends when this process does.

        with LocalLeague(settings={"stack": {"copies": {"gameplay": 2}}}) as league:
            asyncio.run(play(league.url, league.admin_key))

    Without `data` it is thrown away on closing. `settings` stand in for the settings file, and the caller's
    `LEAGUE_*` settings are not inherited. With `show_output` the launcher prints to this process's terminal.
    """

    def __init__(
        self,
        data: Path | None = None,
        *,
        sandbox: bool = True,
        port: int | None = None,
        settings: Mapping[str, Mapping[str, Any]] | None = None,
        with_admin: bool = True,
        arguments: Sequence[str] = (),
        show_output: bool = False,
        monitoring: bool = False,
    ) -> None:
        self._scratch = Path(tempfile.mkdtemp(prefix="league-"))
        self._ports = Ports()
        self._show_output, self._monitoring = show_output, monitoring
        self.folder = DataFolder(data or self._scratch / "data")
        self.port = port or self._ports.take("public")
        self.url = local_url(LOOPBACK, self.port)
        self.admin_key = Key()
        self.output_file = self._scratch / "launcher.log"
        self.process: subprocess.Popen[bytes] | None = None
        self.environment = plain_environment() | {CACHE_VARIABLE: str(cache_folder())}
        self.command = [*PYTHON_MODULE, "league_cli"]
        self.arguments = [f"--data={self.folder.path}", f"--port={self.port}", *arguments]
        self.arguments += ["--sandbox"] if sandbox else []
        self.arguments += [f"--admin={self.admin_key.id}"] if with_admin else []
        self.arguments += ["--monitoring"] if monitoring else []
        if settings is not None:
            write_file(self._scratch / "league.toml", tomli_w.dumps(settings))
            self.arguments.append(f"--config={self._scratch / 'league.toml'}")

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def state(self) -> State:
        """Its processes' ids and ports, and the addresses and secrets of its servers."""
        return running_state(self.folder)

    @property
    def prometheus_url(self) -> str:
        """Only a league with `monitoring` has one."""
        if not (url := self.state.prometheus_url):
            raise CommandError("This league was started without monitoring.")
        return url

    def launch(self) -> subprocess.Popen[bytes]:
        """Starts the launcher without waiting for the league."""
        with self.output_file.open("wb") as file:
            output = None if self._show_output else file
            self.process = subprocess.Popen(
                [*self.command, "up", "--stop-with-stdin", *self.arguments],
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
            )
        return self.process

    def start(self) -> None:
        """Returns once all is ready, with `monitoring` also Prometheus. After `stop`, the data and URL are the same."""
        process = self.launch()
        deadline = time.monotonic() + START_PATIENCE_S
        while not ((state := last_state(self.folder)) and state.launcher_pid == process.pid and state.started):
            if process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise CommandError(f"The league did not start.\n{tail(self.output_file, 40)}".strip())
            time.sleep(0.05)
        if self._monitoring:
            self.wait_ready()

    def wait_ready(self, patience_s: float = 90) -> None:
        """Returns once every process answers and every gateway is ready, as after a crash."""
        deadline = time.monotonic() + patience_s
        # On a thread of its own, since the caller may be inside an event loop.
        with ThreadPoolExecutor(1) as thread:
            while laggards := thread.submit(asyncio.run, waiting_for(self.state)).result():
                if time.monotonic() > deadline:
                    raise CommandError(f"After {patience_s} s the league still waits for {', '.join(laggards)}.")
                time.sleep(0.1)

    def stop(self) -> None:
        if not (process := self.process):
            return
        process.terminate()
        try:
            process.wait(STOP_PATIENCE_S)
        finally:
            process.kill()
            process.communicate()
            self.process = None

    def close(self) -> None:
        try:
            self.stop()
        finally:
            self._ports.release()
            shutil.rmtree(self._scratch, ignore_errors=True)
