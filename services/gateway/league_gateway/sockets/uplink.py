"""The long-lived stream to one gameplay process."""

import asyncio
import time
from collections.abc import Callable

import grpc

from league_contracts import rpc
from league_contracts.gameplay_pb2 import PlayRequest, PlayResponse
from league_runtime.logs import log
from league_runtime.peers import Peers

RECONNECT_S = 0.1
# A message costs far more than a paddle in it, and nobody sees this delay.
GATHER_S = 0.02
# A message and its commit cost as much as ten moves in it. So once moves come in crowds, they gather for this long.
BUSY_GAP_S = 0.004


class Uplink:
    """Whatever is added to `outgoing()` while one message is being written goes with the next."""

    def __init__(
        self,
        peers: Peers,
        address: str,
        on_response: Callable[["Uplink", PlayResponse], None],
        on_lost: Callable[["Uplink"], None],
    ) -> None:
        self.address = address
        self.is_open = False
        self._peers, self._on_response, self._on_lost = peers, on_response, on_lost
        self._next = PlayRequest()
        self._filled = asyncio.Event()
        self._gathering = False

    def outgoing(self) -> PlayRequest:
        self._filled.set()
        return self._next

    def outgoing_soon(self) -> PlayRequest:
        """For what may wait a moment, unless something else is sent first."""
        if not self._gathering:
            self._gathering = True
            asyncio.get_running_loop().call_later(GATHER_S, self._stop_gathering)
        return self._next

    def _stop_gathering(self) -> None:
        self._gathering = False
        if self._next.paddles:
            self._filled.set()

    async def keep_open(self) -> None:
        while True:
            await self.run_once()
            await asyncio.sleep(RECONNECT_S)

    async def run_once(self) -> None:
        call = self._peers.open_duplex(self.address, rpc.Play)
        writing = asyncio.create_task(self._write(call))
        try:
            async for response in call:
                self.is_open = True
                self._on_response(self, response)
        except grpc.aio.AioRpcError as error:
            if self.is_open:
                log.warning("stream to gameplay lost", address=self.address, cause=error.details())
        finally:
            writing.cancel()
            call.cancel()
            was_open, self.is_open, self._next = self.is_open, False, PlayRequest()
            self._filled.clear()
            if was_open:
                self._on_lost(self)

    async def _write(self, call: "grpc.aio.StreamStreamCall[PlayRequest, PlayResponse]") -> None:
        try:
            while True:
                await self._filled.wait()
                self._filled.clear()
                request, self._next = self._next, PlayRequest()
                next_at = time.monotonic() + BUSY_GAP_S
                await call.write(request)
                if len(request.moves) > 1:
                    await asyncio.sleep(next_at - time.monotonic())
        except (grpc.aio.AioRpcError, asyncio.InvalidStateError):
            # The reader meets the same end, and reports it.
            return
