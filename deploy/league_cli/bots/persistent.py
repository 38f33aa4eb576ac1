"""A client that outlasts an outage."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, cast

from league_cli.bots.traffic import Traffic
from league_cli.client import Client, Json
from league_cli.nostr_key import Key


@dataclass(frozen=True)
class Persistent(Client):
    """Repeats a request until it is answered, a write under one `Idempotency-Key`."""

    traffic: Traffic = field(default_factory=Traffic)
    headers: Mapping[str, str] = field(default_factory=dict)

    async def sign_in(self, key: Key | None = None) -> "Persistent":
        attempt = partial(super().sign_in, key or Key())
        return cast(Persistent, await self.traffic.until_answered("POST /sign-in", attempt, writes=True))

    async def _send(self, method: str, path: str, authorization: str = "", **content: Any) -> Json:
        if authorization:
            # It is good for one use, so `sign_in` repeats with a new one.
            return await super()._send(method, path, authorization, **content)
        writes = method != "GET"
        headers = {**self.headers, **({"Idempotency-Key": secrets.token_hex(16)} if writes else {})}
        attempt = partial(super()._send, method, path, headers=headers, **content)
        return await self.traffic.until_answered(f"{method} {path}", attempt, writes=writes)
