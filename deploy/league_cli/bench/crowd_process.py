"""The process behind a `Crowd`. It answers each line of its input with one of output, and ends with that input."""

import asyncio
import gc
import random
import sys
import time
from contextlib import suppress
from typing import Any

import orjson
import uvloop

from league_cli.bench import share_out
from league_cli.bench.crowd import Place
from league_cli.bench.scripted_games import BareSocket, Json
from league_runtime.open_files import raise_open_file_limit

JOINING_AT_ONCE = 32
# As the web client does while it shows a game.
PING_EVERY_S = 2.0
PATIENCE_S = 30


class Member:
    def __init__(self, socket: BareSocket, place: Place, last_at: dict[int, float]) -> None:
        self.socket, self.place, self._last_at = socket, place, last_at
        self.plies = 0
        self.answered = asyncio.Event()
        self._signed_in = self._let_down = False
        socket.on_frame = self._hear
        socket.send({"type": "follow", "match_id": place.match_id})

    @property
    def is_held(self) -> bool:
        return self.socket.is_open and self._signed_in == bool(self.place.token) and not self._let_down

    def _hear(self, frame: Json) -> None:
        match frame["type"]:
            case "move" if (frame["match_id"], frame["ply"]) == (self.place.match_id, self.plies):
                self._last_at[self.plies] = time.monotonic()
                self.plies += 1
            case "authenticated":
                self._signed_in = frame["player_id"] is not None
            case "match":
                self.answered.set()
            case "move" | "error":
                self._let_down = True
                self.answered.set()

    def ping_until(self, until: float) -> None:
        if self.socket.is_open and time.monotonic() < until:
            self.socket.send({"type": "ping", "id": time.time_ns() // 1_000_000})
            asyncio.get_running_loop().call_later(PING_EVERY_S, self.ping_until, until)


class Members:
    def __init__(self, url: str) -> None:
        self._url = url
        self._members: list[Member] = []
        self._last_at: dict[int, float] = {}

    async def join(self, places: list[list[Any]]) -> None:
        async def join(_: int, place: Place) -> None:
            with suppress(OSError):
                async with asyncio.timeout(PATIENCE_S):
                    member = Member(await BareSocket.open(self._url, place.token), place, self._last_at)
                    await member.answered.wait()
                    self._members.append(member)

        await share_out(range(JOINING_AT_ONCE), (Place(*each) for each in places), join)

    async def ping_for(self, seconds: float) -> None:
        loop, until = asyncio.get_running_loop(), time.monotonic() + seconds
        for member in self._members:
            loop.call_later(random.uniform(0, PING_EVERY_S), member.ping_until, until)

    async def open_games(self, move: str) -> None:
        for member in self._members:
            if member.place.moves_first and member.is_held:
                member.socket.send({"type": "move", "match_id": member.place.match_id, "ply": 0, "move": move})

    async def hear(self, plies: int) -> tuple[int, list[float]]:
        until = time.monotonic() + PATIENCE_S
        while time.monotonic() < until and any(each.is_held and each.plies < plies for each in self._members):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return sum(each.is_held and each.plies == plies for each in self._members), list(self._last_at.values())


async def serve(url: str) -> None:
    members = Members(url)
    while line := await asyncio.to_thread(sys.stdin.buffer.readline):
        name, argument = orjson.loads(line)
        print(orjson.dumps(await getattr(members, name)(argument)).decode(), flush=True)


if __name__ == "__main__":
    raise_open_file_limit()
    # The collector's pauses would count against the league.
    gc.disable()
    with suppress(KeyboardInterrupt):
        uvloop.run(serve(sys.argv[1]))
