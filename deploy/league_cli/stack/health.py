"""Whether a process answers in its own protocol. An open port is not enough: a frozen process has one too."""

import asyncio
import struct
from typing import Literal

Protocol = Literal["http", "postgres", "redis", "kafka", "websocket", "prometheus"]
LOOPBACK = "127.0.0.1"
TIMEOUT_S = 2


def _postgres_startup() -> bytes:
    body = struct.pack("!HH", 3, 0) + b"user\0league\0database\0postgres\0\0"
    return struct.pack("!I", len(body) + 4) + body


_WEBSOCKET_UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
# What to send, and what a healthy answer's first bytes contain.
_EXCHANGES: dict[Protocol, tuple[bytes, bytes]] = {
    "http": (b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n", b" 200 "),
    # It asks for a password only once it has recovered.
    "postgres": (_postgres_startup(), b"R\0\0\0"),
    "redis": (b"PING\r\n", b"-NOAUTH"),
    # ApiVersions, whose answer repeats the four bytes that identify the request.
    "kafka": (struct.pack("!IHH4sh", 10, 18, 0, b"ping", -1), b"ping"),
    "websocket": (_WEBSOCKET_UPGRADE, b" 101 "),
    "prometheus": (b"GET /-/ready HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n", b" 200 "),
}


async def answers(protocol: Protocol, port: int) -> bool:
    question, expected = _EXCHANGES[protocol]
    try:
        async with asyncio.timeout(TIMEOUT_S):
            reader, writer = await asyncio.open_connection(LOOPBACK, port)
            try:
                writer.write(question)
                return expected in (await reader.read(65536))[:16]
            finally:
                writer.close()
    except OSError:
        return False
