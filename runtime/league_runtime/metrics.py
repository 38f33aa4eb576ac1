"""The internal HTTP port of each process: `/healthz`, and `/metrics` for holders of the service token."""

import asyncio
import hmac
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from league_runtime.settings import Wiring

REQUEST_TIMEOUT_S = 10
MAX_HEAD_BYTES = 8192


def host_and_port(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    return host.strip("[]"), int(port)


async def serve_metrics(wiring: Wiring, refresh: Callable[[], Awaitable[None]] | None = None) -> asyncio.Server | None:
    """Answers on the event loop, so that `/healthz` fails when the loop is stuck. `refresh` runs before a scrape."""
    expected = f"Bearer {wiring.service_token.get_secret_value()}".encode()

    async def answer(head: bytes) -> tuple[HTTPStatus, bytes]:
        first, *lines = head.split(b"\r\n")
        if first.startswith(b"GET /healthz "):
            return HTTPStatus.OK, b"ok\n"
        if not first.startswith(b"GET /metrics "):
            return HTTPStatus.NOT_FOUND, b"This port serves /healthz and /metrics.\n"
        headers = {name.lower(): value.strip() for name, _, value in (line.partition(b":") for line in lines)}
        if not hmac.compare_digest(headers.get(b"authorization", b""), expected):
            return HTTPStatus.UNAUTHORIZED, b"Send the service token as a bearer token.\n"
        if refresh:
            await refresh()
        return HTTPStatus.OK, generate_latest()

    async def connected(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, EOFError, asyncio.LimitOverrunError):
            async with asyncio.timeout(REQUEST_TIMEOUT_S):
                status, body = await answer(await reader.readuntil(b"\r\n\r\n"))
                head = f"HTTP/1.1 {status.value} {status.phrase}\r\nContent-Type: {CONTENT_TYPE_LATEST}\r\n"
                writer.write(f"{head}Content-Length: {len(body)}\r\nConnection: close\r\n\r\n".encode() + body)
                await writer.drain()

    if not wiring.metrics_listen:
        return None
    return await asyncio.start_server(connected, *host_and_port(wiring.metrics_listen), limit=MAX_HEAD_BYTES)
