"""A running service, as its handlers see it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from league_contracts import rpc
from league_contracts.method import Method, Request, Response
from league_contracts.operations_pb2 import FlushOutboxRequest
from league_runtime.clock import Clock
from league_runtime.database import Database, is_passing
from league_runtime.jobs import Job
from league_runtime.live import Live
from league_runtime.logs import log
from league_runtime.peers import Peers
from league_runtime.refusal import Unavailable
from league_runtime.section import Section
from league_runtime.settings import Site, Wiring
from league_runtime.transaction import Transaction

if TYPE_CHECKING:
    from league_runtime.bus import Bus

S = TypeVar("S", bound=Section)
Part = TypeVar("Part")


class Service(Generic[S]):
    # Set before anything runs.
    bus: "Bus"

    def __init__(self, name: str, settings: S, site: Site, wiring: Wiring) -> None:
        self.name, self.settings, self.site, self.wiring = name, settings, site, wiring
        self.db = Database(wiring.database_url.get_secret_value())
        self.peers = Peers(wiring.service_token.get_secret_value(), wiring.peers)
        self.live = Live(wiring.redis_url.get_secret_value())
        self.clock = Clock()
        self.jobs: dict[str, Job] = {}
        self.commits = 0
        # What keeps this process from being ready, and what it has in hand besides jobs. Each names itself.
        self.waiting_for: set[str] = set()
        self.busy_with: set[str] = set()
        self._parts: dict[Callable[..., Any], Any] = {}
        self._answers: dict[tuple[str, bytes], tuple[float, Any]] = {}
        self._asking: dict[tuple[str, bytes], asyncio.Task[Any]] = {}
        self._hints: set[tuple[str, str]] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction[S]]:
        """Call no other service inside it, and take no second connection from `db`."""
        async with self.db.connection() as connection, connection.transaction():
            tx = Transaction(connection, self.settings, self.site, self.clock.instant())
            yield tx
            await tx.flush()
        self.commits += 1
        for job in tx.jobs_to_wake:
            self.jobs[job].wake()
        for topic, what in tx.hints:
            self.hint(topic, what)

    def hint(self, topic: str, what: str) -> None:
        """Tells open pages that something changed. Never waits for Redis."""
        if not self._hints:
            self.spawn(self._send_hints())
        self._hints.add((topic, what))

    def part(self, make: Callable[["Service[S]"], Part]) -> Part:
        """The process's one instance of a stateful part, made on first use."""
        if make not in self._parts:
            self._parts[make] = make(self)
        part: Part = self._parts[make]
        return part

    async def recall(self, method: Method[Request, Response], request: Request, max_age_s: float = 2.0) -> Response:
        """Another service's recent answer to one of a few fixed questions; its last one while that service is down."""
        key = method.name, request.SerializeToString()
        asked_at, answer = self._answers.get(key, (-max_age_s, None))
        if answer is None or time.monotonic() - asked_at >= max_age_s:
            # One question serves all who come while it is out, unless they need an answer that is newer than they are.
            if (asking := self._asking.get(key)) is None or asking.done() or not max_age_s:
                asking = self._asking[key] = asyncio.create_task(self._ask_again(key, method, request))
            answer = await asyncio.shield(asking)
        response: Response = answer
        return response

    async def catch_up_with(self, other: str) -> None:
        """Returns once this service has consumed every event that the other had stored. Raises while it cannot tell."""
        await self.peers.call(rpc.FlushOutbox, FlushOutboxRequest(), service=other)
        await self.bus.catch_up()

    def expire_answers(self) -> None:
        self._answers = {key: (float("-inf"), answer) for key, (_, answer) in self._answers.items()}
        self._asking.clear()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs something in the background until it ends or the process stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=2)
        await self.peers.close()
        await self.live.close()
        self.db.close()

    async def _ask_again(self, key: tuple[str, bytes], method: Method[Request, Response], request: Request) -> Any:
        try:
            answer = await self.peers.call(method, request)
        except Unavailable:
            if key not in self._answers:
                raise
            _, answer = self._answers[key]
        self._answers[key] = time.monotonic(), answer
        return answer

    def _reap(self, task: "asyncio.Task[None]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            (log.warning if is_passing(error) else log.error)("background task failed", exc_info=error)

    async def _send_hints(self) -> None:
        hints, self._hints = self._hints, set()
        await self.live.send_hints(hints)
