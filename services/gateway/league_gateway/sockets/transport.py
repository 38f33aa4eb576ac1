"""uvicorn's WebSocket protocol, with a way to send that never waits."""

from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

SEND_NOW = "league.send_now"
MAX_UNSENT_BYTES = 256 * 1024

Sender = Callable[[bytes], None]


class NeverWaiting(WebSocketsSansIOProtocol):
    """Fan-out writes straight to each socket: a queue and a task for each would cost a third of the throughput."""

    async def run_asgi(self) -> None:
        self.transport.set_write_buffer_limits(high=MAX_UNSENT_BYTES)
        scope: Any = self.scope
        scope["extensions"][SEND_NOW] = self._send_now
        await super().run_asgi()

    def pause_writing(self) -> None:
        """A client that does not read is dropped. It gets the whole game again when it reconnects."""
        self.transport.abort()

    def _send_now(self, frame: bytes) -> None:
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_text(frame)
            self.transport.write(b"".join(self.conn.data_to_send()))
