"""Writes to sockets: to a player at once, and to a crowd a few at a time, so that no move waits for a crowd."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NewType

from websockets.frames import Frame, Opcode

# A frame with its WebSocket header. It is made once, however many sockets get it.
Packet = NewType("Packet", bytes)

# About a tenth of a millisecond of writing, after which the event loop looks for moves again.
WRITES_PER_TURN = 8
# A long line is also served by this fraction in each turn, so that it moves on a busy gateway too.
LINE_DIVISOR = 256


def packet(text: bytes) -> Packet:
    return Packet(Frame(Opcode.TEXT, text).serialize(mask=False))


class Outlet:
    """One socket's packets leave in the order in which they were given, whichever way each is sent."""

    __slots__ = ("_line", "_waiting", "_write")

    def __init__(self, write: Callable[[bytes], None], line: "Line") -> None:
        self._write, self._line = write, line
        self._waiting: list[Packet] = []

    def send(self, packet: Packet) -> None:
        if self._waiting:
            self.flush()
        self._write(packet)

    def send_in_turn(self, packet: Packet) -> None:
        if not self._waiting:
            self._line.join(self)
        self._waiting.append(packet)

    def flush(self) -> None:
        """All that has gathered takes one write, so a crowd that falls behind costs less."""
        if self._waiting:
            self._write(b"".join(self._waiting))
            self._waiting.clear()


class Line:
    """The outlets that wait for their turn."""

    def __init__(self) -> None:
        self._outlets: deque[Outlet] = deque()

    def join(self, outlet: Outlet) -> None:
        if not self._outlets:
            asyncio.get_running_loop().call_soon(self._serve)
        self._outlets.append(outlet)

    def _serve(self) -> None:
        waiting = len(self._outlets)
        count = min(waiting, WRITES_PER_TURN + waiting // LINE_DIVISOR)
        if count < waiting:
            asyncio.get_running_loop().call_soon(self._serve)
        for _ in range(count):
            self._outlets.popleft().flush()
