"""One HTTP connection for a load generator. httpx takes longer over a request than the gateway does."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing
from urllib.parse import urlsplit

import orjson

from league_runtime.refusal import Refusal

STATUS_AND_LENGTH = re.compile(rb"HTTP/1\.1 (\d+) .*?\r\ncontent-length: (\d+)\r\n", re.DOTALL | re.IGNORECASE)


class Poster:
    def __init__(self, host: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._host, self._reader, self._writer = host, reader, writer

    async def post(self, token: str, path: str, /, **values: object) -> None:
        """As `Client.post`, one at a time. The answer is read, and dropped unless it is a refusal."""
        body = orjson.dumps(values)
        head = (
            f"POST /api/v1{path} HTTP/1.1\r\nHost: {self._host}\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self._writer.write(head.encode() + body)
        found = STATUS_AND_LENGTH.match(await self._reader.readuntil(b"\r\n\r\n"))
        assert found
        status, length = map(int, found.groups())
        answer = await self._reader.readexactly(length)
        if status != 200:
            raise Refusal(status, orjson.loads(answer)["detail"])


@asynccontextmanager
async def open_posters(url: str, count: int) -> AsyncIterator[list[Poster]]:
    address = urlsplit(url)
    with ExitStack() as stack:
        posters = []
        for _ in range(count):
            reader, writer = await asyncio.open_connection(address.hostname, address.port)
            posters.append(Poster(address.netloc, reader, stack.enter_context(closing(writer))))
        yield posters
