"""GbxRemote 2, the dedicated server's protocol: XML-RPC in frames with a length and a handle."""

import asyncio
import re
import struct
import xmlrpc.client
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from typing import Any
from xml.parsers.expat import ExpatError

from league_replay_verifier.bridge.errors import Misconfigured, Unreachable

GREETING = struct.pack("<I", 11) + b"GBXRemote 2"
HEADER = struct.Struct("<II")
# Set in the handle of a request and of its reply, and clear in a callback's.
REQUEST_BIT = 0x8000_0000
MAX_REQUEST_BYTES = 512 * 1024
MAX_REPLY_BYTES = 4 * 1024 * 1024
TIMEOUT_S = 15

# Drivers' chat arrives as they typed it, and XML has no place for these.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

OnCallback = Callable[[str, tuple[Any, ...]], None]


def frame(handle: int, xml: str) -> bytes:
    body = _NOT_XML.sub("", xml).encode(errors="replace")
    return HEADER.pack(len(body), handle) + body


async def read_frame(reader: asyncio.StreamReader, max_bytes: int) -> tuple[int, bytes]:
    length, handle = HEADER.unpack(await reader.readexactly(HEADER.size))
    if length > max_bytes:
        raise Unreachable(f"it sent a frame of {length} bytes, and {max_bytes} are allowed")
    return handle, await reader.readexactly(length)


def decode(body: bytes) -> tuple[tuple[Any, ...], str | None]:
    """The values and the method's name. Raises `Fault` for a fault, and `ValueError` for what is not XML-RPC."""
    text = _NOT_XML.sub("", body.decode(errors="replace"))
    # A document type could declare entities that grow far beyond the frame's limit.
    if "<!DOCTYPE" in text:
        raise ValueError("a document type")
    try:
        return xmlrpc.client.loads(text)
    except (ExpatError, xmlrpc.client.ResponseError, TypeError, LookupError, ArithmeticError) as error:
        raise ValueError("not XML-RPC") from error


class Remote:
    def __init__(self, writer: asyncio.StreamWriter) -> None:
        self._writer, self._requests = writer, 0
        self._replies: dict[int, asyncio.Future[bytes]] = {}

    def send(self, method: str, *arguments: Any) -> int:
        """Calls without waiting. The reply is dropped, also if it is a fault."""
        self._requests = self._requests % (REQUEST_BIT - 1) + 1
        handle = REQUEST_BIT | self._requests
        data = frame(handle, xmlrpc.client.dumps(arguments, method))
        if len(data) > MAX_REQUEST_BYTES:
            raise ValueError(f"a request to {method} may have {MAX_REQUEST_BYTES} bytes")
        if self._writer.transport.get_write_buffer_size() > MAX_REPLY_BYTES:
            self._writer.transport.abort()
        if not self._writer.is_closing():
            self._writer.write(data)
        return handle

    async def call(self, method: str, *arguments: Any) -> Any:
        """Raises `xmlrpc.client.Fault` if the server refuses."""
        handle = self.send(method, *arguments)
        self._replies[handle] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(TIMEOUT_S):
                return decode(await self._replies[handle])[0][0]
        except TimeoutError:
            raise Unreachable(f"it did not answer {method} within {TIMEOUT_S} s") from None
        except (ValueError, IndexError):
            raise Unreachable(f"its answer to {method} was not XML-RPC") from None
        finally:
            del self._replies[handle]

    async def listen(self, reader: asyncio.StreamReader, on_callback: OnCallback) -> None:
        while True:
            try:
                handle, body = await read_frame(reader, MAX_REPLY_BYTES)
            except (EOFError, OSError):
                raise Unreachable("it closed the connection") from None
            if handle & REQUEST_BIT:
                if (reply := self._replies.get(handle)) and not reply.done():
                    reply.set_result(body)
                continue
            try:
                arguments, name = decode(body)
            except (ValueError, xmlrpc.client.Fault):
                # One driver's odd line must not cost the others their finishes.
                continue
            on_callback(name or "", arguments)


@asynccontextmanager
async def connect(host: str, port: int, on_callback: OnCallback) -> AsyncIterator[Remote]:
    """Callbacks are handled in order, as they arrive. If the connection breaks, the block ends with `Unreachable`."""
    try:
        async with asyncio.timeout(TIMEOUT_S):
            reader, writer = await asyncio.open_connection(host, port)
    except OSError as error:
        raise Unreachable(f"nothing answers there ({type(error).__name__})") from None
    with closing(writer):
        try:
            async with asyncio.timeout(TIMEOUT_S):
                greeting = await reader.readexactly(len(GREETING))
        except (EOFError, OSError):
            raise Unreachable("it sent no greeting") from None
        if greeting != GREETING:
            raise Misconfigured(
                f"What answers at {host}:{port} does not speak GbxRemote 2. --server takes the dedicated server's "
                "`xmlrpc_port`, usually 5000, not the port that drivers join."
            )
        remote = Remote(writer)
        try:
            async with asyncio.TaskGroup() as tasks:
                listening = tasks.create_task(remote.listen(reader, on_callback))
                yield remote
                listening.cancel()
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
