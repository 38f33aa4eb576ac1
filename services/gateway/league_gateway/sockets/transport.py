"""uvicorn's WebSocket protocol, with ways to send and receive that wake no task."""

from collections.abc import Callable
from typing import Any

from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

# The ASGI extension under which a route finds its socket's protocol.
WIRE = "league.wire"
MAX_UNSENT_BYTES = 256 * 1024
# Timers are not exact, and a ping may come this much early.
PING_SLACK_S = 0.1


class Wire(WebSocketsSansIOProtocol):
    """ASGI's queue, task switch and pause in reading cost more than the rest of a move's way through the gateway."""

    # Is offered each text that nothing earlier is waiting ahead of. What it declines arrives through ASGI.
    take_at_once: Callable[[bytes], bool] | None = None
    _route_is_waiting = False
    _heard_at = 0.0

    def write(self, packets: bytes) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.transport.write(packets)

    async def run_asgi(self) -> None:
        self.transport.set_write_buffer_limits(high=MAX_UNSENT_BYTES)
        scope: Any = self.scope
        scope["extensions"][WIRE] = self
        try:
            await super().run_asgi()
        finally:
            self.take_at_once = None

    async def receive(self) -> ASGIReceiveEvent:
        self._route_is_waiting = True
        try:
            return await super().receive()
        finally:
            self._route_is_waiting = False

    def send_receive_event_to_app(self) -> None:
        self._heard_at = self.loop.time()
        is_next = self._route_is_waiting and self.queue.empty() and self.curr_msg_data_type == "text"
        if is_next and self.take_at_once and self.take_at_once(b"".join(self.frames)):
            self.frames = []
        else:
            super().send_receive_event_to_app()

    def send_keepalive_ping(self) -> None:
        """Only a silent client needs to be asked whether it is there."""
        assert self.ping_interval
        if (left_s := self._heard_at + self.ping_interval - self.loop.time()) > PING_SLACK_S:
            self.ping_timer = self.loop.call_later(left_s, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def pause_writing(self) -> None:
        """A client that does not read is dropped. It gets the whole game again when it reconnects."""
        self.transport.abort()
