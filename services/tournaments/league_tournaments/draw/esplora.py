"""Asking an Esplora API for blocks. Nothing that it says is taken on trust."""

import asyncio
import re

import httpx

from league_tournaments.draw import headers
from league_tournaments.draw.headers import BadBlock, Header
from league_tournaments.draw.settings import DrawSettings

# The longest true answer has 160.
MAX_ANSWER_BYTES = 1_024
HEIGHT, HASH = re.compile("[0-9]{1,9}"), re.compile("[0-9a-f]{64}")


class Unlinked(BadBlock):
    def __init__(self, block: Header) -> None:
        super().__init__("gave a block that does not follow the newest one at the close")
        self.block = block


class Esplora:
    """Every failure is a `BadBlock`, which never names the source: its address may hold a password."""

    def __init__(self, http: httpx.AsyncClient, url: str, settings: DrawSettings) -> None:
        self._http, self._url, self._settings = http, url.rstrip("/"), settings

    async def tip(self, real_now_ms: int) -> tuple[int, Header]:
        height = await self._get("/blocks/tip/height")
        if not height or not HEIGHT.fullmatch(height):
            raise BadBlock("gave something other than a height")
        if not (tip := await self._at(int(height))):
            raise BadBlock("does not have its own newest block")
        headers.check_fresh(tip, real_now_ms)
        return int(height), tip

    async def successor(self, height: int, tip: Header) -> Header | None:
        """The block of this height, which is one above that of `tip`. None until it is mined."""
        block = await self._at(height)
        if block and block.previous_hash != tip.hash and not headers.same_height(await self.ancestor(block, 1), tip):
            raise Unlinked(block)
        return block

    async def ancestor(self, block: Header, steps: int) -> Header:
        for _ in range(steps):
            block = await self._header(block.previous_hash)
        return block

    async def _at(self, height: int) -> Header | None:
        if (block_hash := await self._get(f"/block-height/{height}")) is None:
            return None
        if not HASH.fullmatch(block_hash):
            raise BadBlock("gave something other than a block hash")
        return await self._header(block_hash)

    async def _header(self, block_hash: str) -> Header:
        text = await self._get(f"/block/{block_hash}/header")
        return headers.checked(text or "", block_hash, self._settings.block_zero_bits)

    async def _get(self, path: str) -> str | None:
        # Raw bytes, since a few that are compressed can stand for any number.
        request = self._http.stream("GET", self._url + path, headers={"Accept-Encoding": "identity"}, timeout=None)
        try:
            async with asyncio.timeout(self._settings.block_timeout_s), request as response:
                if response.status_code == httpx.codes.NOT_FOUND:
                    return None
                if response.status_code != httpx.codes.OK:
                    raise BadBlock(f"answered with status {response.status_code}")
                body = b""
                async for chunk in response.aiter_raw():
                    if len(body := body + chunk) > MAX_ANSWER_BYTES:
                        raise BadBlock("gave an answer that is far too long")
        except TimeoutError:
            raise BadBlock("did not answer in time") from None
        except (httpx.HTTPError, httpx.InvalidURL):
            raise BadBlock("cannot be reached") from None
        return body.decode("ascii", "replace").strip().lower()
