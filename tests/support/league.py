"""A real league for tests: `league up --sandbox`, with handles on its processes."""

import asyncio
import json
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property

import asyncpg
import httpx
import psutil

from league_cli.local_league import LocalLeague
from league_cli.stack.leftovers import is_alive
from league_cli.stack.logs import tail
from league_cli.stack.signalling import signal_family
from league_runtime.peers import Peers
from tests.support.player import Player
from tests.support.waiting import eventually


class League(LocalLeague):
    """`League(settings={"rating": {"k": 24}}, copies={"gameplay": 2})`; see `LocalLeague` for the other options."""

    def __init__(self, settings=None, copies=None, *, cups=False, **options):
        if not cups:
            # They have deadlines every week, each of which a leap of the clock would wait for.
            settings = {"tournaments": {"cup_days": {}}} | (settings or {})
        if copies:
            settings = (settings or {}) | {"stack": (settings or {}).get("stack", {}) | {"copies": copies}}
        super().__init__(settings=settings, **options)
        # No connection is kept, so none is found dead after a gateway was killed.
        self.http = httpx.Client(timeout=120, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))
        self.guest = Player(self.url, self.http)

    def close(self):
        self.http.close()
        # Nothing reads the data again, and a gentle stop takes seconds. PostgreSQL must give back its shared memory.
        if self.process and self.process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                children = psutil.Process(self.process.pid).children()
                self.process.terminate()
                for child in children:
                    if child.name() != "postgres":
                        child.kill()
        super().close()

    # People and time

    @cached_property
    def admin(self):
        return self.sign_in(self.admin_key)

    def sign_in(self, key=None):
        return self.guest.sign_in(key)

    def start_game(self, **terms):
        """A game between two new players: the match and (white, black)."""
        return self.sign_in().start_game(self.sign_in(), **terms)

    def advance(self, seconds):
        return self.guest.post("/sandbox/clock", advance_seconds=seconds)

    def settle(self):
        """Returns once every due timer has fired and every event has been consumed."""
        return self.advance(0)

    # Processes

    @property
    def names(self):
        return [each.name for each in self.state.processes]

    def pid(self, name):
        return eventually(lambda: self._process_state(name).pid, f"{name} is running")

    def url_of(self, gateway):
        return self._process_state(gateway).url

    @property
    def stand_ins_url(self):
        """Of the sandbox's stand-ins for the outside world, each of which has a path below it."""
        return f"http://127.0.0.1:{self._process_state('stand-ins').health_port}"

    def kill(self, name, how=signal.SIGKILL):
        """Returns once the process is dead. The launcher restarts it; `wait_ready` waits for that."""
        process = psutil.Process(self.pid(name))
        process.send_signal(how)
        eventually(lambda: not is_alive(process) and self._process_state(name).pid != process.pid, f"{name} has died")

    def pause(self, name):
        """Freezes the process and its children, such as PostgreSQL's backends."""
        self._signal_family(name, signal.SIGSTOP)

    def resume(self, name):
        self._signal_family(name, signal.SIGCONT)

    def cli(self, *arguments):
        """Runs a `league` command on this league's data folder, and gives what it printed."""
        command = [*self.command, *arguments, f"--data={self.folder.path}"]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def status(self):
        """`league status`, by process name."""
        return {each["name"]: each for each in json.loads(self.cli("status", "--json"))["processes"]}

    # Looking inside

    @property
    def database_url(self):
        """The admin's. Each service's tables are in the schema `league_<service>`."""
        return self.state.connections.admin_database_url

    @property
    def kafka_address(self):
        return self.state.connections.kafka_servers[0]

    @property
    def redis_url(self):
        return self.state.connections.redis_url

    @property
    def service_token(self):
        return self.state.connections.service_token

    @property
    def peers(self):
        """The gRPC addresses of each service's copies."""
        return self.state.connections.peers

    def metrics_url(self, name):
        return f"http://127.0.0.1:{self._process_state(name).health_port}/metrics"

    def metrics(self, name):
        answer = self.http.get(self.metrics_url(name), headers={"Authorization": f"Bearer {self.service_token}"})
        return answer.raise_for_status().text

    def gauge(self, name, metric):
        """The value of a process's metric that has no labels."""
        return float(re.search(rf"^{metric} (\S+)$", self.metrics(name), re.MULTILINE)[1])

    def sql(self, query, *arguments):
        """The rows of one statement, run as the admin."""

        async def fetch():
            connection = await asyncpg.connect(self.database_url)
            try:
                return await connection.fetch(query, *arguments)
            finally:
                await connection.close()

        return _run(fetch())

    def call(self, method, request):
        """One gRPC call with the service token, such as `call(rpc.GetPlayer, GetPlayerRequest(id=...))`."""

        async def call():
            peers = Peers(self.service_token, self.peers)
            try:
                return await peers.call(method, request)
            finally:
                await peers.close()

        return _run(call())

    def log(self, name):
        return self.folder.log_of(name).read_text(errors="replace")

    def output(self):
        """What the launcher has printed since its last start."""
        return self.output_file.read_text(errors="replace")

    def log_tails(self, lines=15):
        files = [self.output_file, *sorted(self.folder.logs.glob("*.log"))]
        return "\n".join(f"--- {file.stem}\n{tail(file, lines)}" for file in files)

    def _process_state(self, name):
        return {each.name: each for each in self.state.processes}[name]

    def _signal_family(self, name, number):
        signal_family(psutil.Process(self.pid(name)), number)


def _run(coroutine):
    # On a thread of its own, because Playwright and async tests keep an event loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
