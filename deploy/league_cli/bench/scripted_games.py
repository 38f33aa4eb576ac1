"""The load of `league bench moves`: pairs of sockets that play prepared games, at as little cost as can be."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from typing import Any, cast

import orjson
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from league_cli.errors import CommandError
from league_gameplay.games.chess import Chess

Json = dict[str, Any]


def random_script(chance: random.Random, plies: int) -> list[str]:
    """Random legal chess moves, after all of which the game still runs."""
    game = Chess()
    while True:
        position, moves = game.start({}), list[str]()
        while not game.outcome(position):
            if len(moves) == plies:
                return moves
            position, move = game.play(position, chance.choice(game.legal_moves(position)))
            moves.append(move)


class BareSocket(asyncio.Protocol):
    """A WebSocket client without a task or a queue, because the load shares its cores with the league."""

    def __init__(self, url: str) -> None:
        self.on_frame: Callable[[Json], None] = lambda frame: None
        self._connection = ClientProtocol(parse_uri(url))
        self._opened = asyncio.Event()

    @staticmethod
    async def open(url: str, token: str = "") -> "BareSocket":
        uri = parse_uri(url)
        _, socket = await asyncio.get_running_loop().create_connection(lambda: BareSocket(url), uri.host, uri.port)
        await socket._opened.wait()
        if token:
            socket.send({"type": "auth", "token": token})
        return socket

    @property
    def is_open(self) -> bool:
        return self._connection.state is State.OPEN and not self._transport.is_closing()

    def send(self, frame: Json) -> None:
        self._connection.send_text(orjson.dumps(frame))
        self._flush()

    def close(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connection.send_request(self._connection.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._connection.receive_data(data)
        for event in self._connection.events_received():
            if not isinstance(event, Frame):
                self._opened.set()
            elif event.opcode is not Opcode.TEXT:
                self._flush()
            elif (frame := orjson.loads(event.data))["type"] == "ping":
                self.send({"type": "pong", "id": frame["id"]})
            else:
                self.on_frame(frame)

    def _flush(self) -> None:
        self._transport.write(b"".join(self._connection.data_to_send()))


class ScriptedGame:
    """A side moves only once it has been told of its opponent's move."""

    def __init__(self, match_id: str, sockets: Sequence[BareSocket], script: Sequence[str]) -> None:
        self.ply = 0
        self.delays_s: list[float] = []
        self._match_id, self._sockets, self._script = match_id, sockets, script
        self._due: Callable[[int], float | None] = lambda ply: None
        self._due_at = 0.0
        self._joining = 0
        self._done: asyncio.Future[None] = asyncio.Future()

    async def follow(self) -> None:
        self._joining = len(self._sockets)
        for side, socket in enumerate(self._sockets):
            socket.on_frame = self._listener(side)
            socket.send({"type": "follow", "match_id": self._match_id})
        await self._done

    def unfollow(self) -> None:
        for socket in self._sockets:
            socket.send({"type": "unfollow", "match_id": self._match_id})

    async def play(self, due: Callable[[int], float | None]) -> None:
        """`due` gives the `perf_counter` time at which a ply is to be sent, or None to stop before it."""
        self._due, self._done, self.delays_s = due, asyncio.Future(), []
        self._next()
        await self._done

    def _listener(self, side: int) -> Callable[[Json], None]:
        def on_frame(frame: Json) -> None:
            if frame["type"] == "move":
                self._on_position(side, frame["ply"] + 1)
            elif frame["type"] == "match" and self._joining:
                self._joining -= 1
                if not self._joining:
                    self._done.set_result(None)
            elif frame["type"] == "match":
                self._on_position(side, len(frame["match"]["moves"]))
            elif frame["type"] == "error" and frame["problem"]["status"] == 503:
                self._send()
            elif frame["type"] == "error" and not self._done.done():
                self._done.set_exception(CommandError(f"A move was refused: {frame['problem']['detail']}"))

        return on_frame

    def _on_position(self, side: int, ply: int) -> None:
        if ply > self.ply and ply % 2 == side:
            self.delays_s.append(time.perf_counter() - self._due_at)
            self.ply = ply
            self._next()

    def _next(self) -> None:
        due_at = self._due(self.ply) if self.ply < len(self._script) else None
        if due_at is None:
            self._done.set_result(None)
            return
        self._due_at = due_at
        if (wait_s := due_at - time.perf_counter()) > 0:
            asyncio.get_running_loop().call_later(wait_s, self._send)
        else:
            self._send()

    def _send(self) -> None:
        move = {"type": "move", "match_id": self._match_id, "ply": self.ply, "move": self._script[self.ply]}
        self._sockets[self.ply % 2].send(move)
