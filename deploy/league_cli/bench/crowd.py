"""Many sockets that each follow a game, in a process of their own, which has its own files and its own event loop."""

import asyncio
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import orjson

from league_cli.errors import CommandError
from league_cli.stack.spawning import PYTHON_MODULE


class Place(NamedTuple):
    match_id: str
    # Empty for a guest.
    token: str = ""
    moves_first: bool = False


class Heard(NamedTuple):
    # Those that are open, still signed in if they were, and have had each of the moves once and in order.
    sockets: int
    # For each ply, the `monotonic` time at which the last socket got it.
    last_at: list[float]


class Crowd:
    """Each method has its counterpart in `crowd_process`."""

    def __init__(self, process: Process) -> None:
        self.process = process

    async def join(self, places: Sequence[Place]) -> None:
        """Returns once each has got its match, or been refused."""
        await self._ask("join", list(map(tuple, places)))

    async def ping_for(self, seconds: float) -> None:
        """Returns at once. For that long, each socket pings as a browser does."""
        await self._ask("ping_for", seconds)

    async def open_games(self, move: str) -> None:
        await self._ask("open_games", move)

    async def hear(self, plies: int) -> Heard:
        """Waits, for a limited time, until all have had that many moves."""
        return Heard(*await self._ask("hear", plies))

    async def _ask(self, *request: object) -> Any:
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(orjson.dumps(request) + b"\n")
        if not (answer := await self.process.stdout.readline()):
            raise CommandError("A process of the load has died.")
        return orjson.loads(answer)


@asynccontextmanager
async def crowd_at(socket_url: str) -> AsyncIterator[Crowd]:
    command = *PYTHON_MODULE, "league_cli.bench.crowd_process", socket_url
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
    try:
        yield Crowd(process)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
