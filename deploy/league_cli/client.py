"""A small client of the public API, for bots and benchmarks."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any

import httpx

from league_cli.nostr_key import Key
from league_runtime.refusal import Refusal, Unavailable

Json = dict[str, Any]


@dataclass(frozen=True)
class Client:
    """A guest, or one player. Paths start after `/api/v1`. A problem is raised as a `Refusal`."""

    url: str
    http: httpx.AsyncClient
    token: str = ""
    id: str = ""

    @property
    def socket_url(self) -> str:
        return f"ws{self.url.removeprefix('http')}/api/v1/socket"

    async def sign_in(self, key: Key | None = None) -> "Client":
        """A client for that key's player, or a new one. It shares this one's connections."""
        header = (key or Key()).authorization(f"{self.url}/api/v1/sign-in")
        session = await self._send("POST", "/sign-in", header)
        return replace(self, token=session["token"], id=session["player"]["id"])

    async def get(self, path: str, /, **query: Any) -> Json:
        return await self._send("GET", path, params=query or None)

    async def post(self, path: str, /, **body: Any) -> Json:
        return await self._send("POST", path, json=body)

    async def put(self, path: str, /, **body: Any) -> Json:
        return await self._send("PUT", path, json=body)

    async def patch(self, path: str, /, **body: Any) -> Json:
        return await self._send("PATCH", path, json=body)

    async def delete(self, path: str, /, **query: Any) -> Json:
        return await self._send("DELETE", path, params=query or None)

    async def upload(self, path: str, content: bytes) -> Json:
        return await self._send("POST", path, content=content)

    async def items(self, path: str, /, **query: Any) -> AsyncIterator[Json]:
        """Every item of a list, over all its pages."""
        query = {"page_size": 200} | query
        while True:
            page = await self.get(path, **query)
            for item in page["items"]:
                yield item
            if not page.get("next_page_token"):
                return
            query["page_token"] = page["next_page_token"]

    async def advance(self, seconds: float = 0) -> None:
        """Moves a sandbox's clock, and waits until the league has settled."""
        await self.post("/sandbox/clock", advance_seconds=seconds)

    async def _send(self, method: str, path: str, authorization: str = "", **content: Any) -> Json:
        authorization = authorization or (self.token and f"Bearer {self.token}")
        headers = content.pop("headers", {}) | ({"Authorization": authorization} if authorization else {})
        try:
            response = await self.http.request(method, f"{self.url}/api/v1{path}", headers=headers, **content)
            answer: Json = response.json()
        except (httpx.TransportError, ValueError) as error:
            raise Unavailable(f"{method} {path} got no answer from a league at {self.url}: {error!r}") from error
        if response.is_success:
            return answer
        detail = answer.get("detail", response.reason_phrase)
        if response.status_code == httpx.codes.SERVICE_UNAVAILABLE:
            raise Unavailable(detail)
        raise Refusal(response.status_code, detail, rule=answer.get("rule"), until_ms=answer.get("until_ms"))


@asynccontextmanager
async def connect(url: str, connections: int = 32) -> AsyncIterator[Client]:
    """A guest of the league at `url`, reached directly and not through a proxy."""
    # Idle connections are dropped before the gateway would drop them under a request.
    limits = httpx.Limits(max_connections=connections, max_keepalive_connections=connections, keepalive_expiry=2)
    async with httpx.AsyncClient(limits=limits, timeout=120, trust_env=False) as http:
        yield Client(url.rstrip("/"), http)
