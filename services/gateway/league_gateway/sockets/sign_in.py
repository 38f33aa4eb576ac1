"""Who a socket is signed in as, for as long as that holds."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import nullcontext

from league_gateway.identities import Identities
from league_runtime.refusal import Refusal, Unavailable

# Hints tell of a sign-out or suspension at once. This catches an expiry, and a hint that was lost.
RECHECK_S = 300.0
SIGN_INS_AT_ONCE, RECHECKS_AT_ONCE = 32, 4


class Checks:
    """After a restart of a gateway or of Redis, all sockets ask at once. They take turns, so that play goes on."""

    def __init__(self, identities: Identities) -> None:
        self._identities = identities
        self._first, self._again = asyncio.Semaphore(SIGN_INS_AT_ONCE), asyncio.Semaphore(RECHECKS_AT_ONCE)

    async def player_of(self, token: object, *, in_crowd: bool = False) -> str:
        """`in_crowd` is for a recheck that many sockets make. A known token otherwise waits for nobody."""
        unqueued = self._identities.knows(token)
        async with self._again if in_crowd else nullcontext() if unqueued else self._first:
            identity = await self._identities.of(token)
        if identity.HasField("refusal"):
            raise Refusal.of(identity.refusal)
        return identity.player_id


class SignIn:
    """`on_change` is given the new player's id, or an empty one for a guest. It may refuse a player."""

    __slots__ = ("_check_at", "_checking", "_checks", "_on_change", "_token")

    def __init__(self, checks: Checks, on_change: Callable[[str], None]) -> None:
        self._checks, self._on_change = checks, on_change
        self._token: object = None
        self._check_at = 0.0
        self._checking: asyncio.Task[None] | None = None

    async def use(self, token: object) -> None:
        player_id = "" if token is None else await self._checks.player_of(token)
        self._on_change(player_id)
        self.stop()
        # Sockets that came together are not all checked together.
        self._token, self._check_at = token, time.monotonic() + RECHECK_S * random.uniform(0.5, 1)

    def recheck(self, *, in_crowd: bool) -> None:
        if self._token is not None:
            self.stop()
            self._checking = asyncio.create_task(self._recheck(in_crowd))

    def recheck_if_due(self) -> None:
        if time.monotonic() >= self._check_at and (not self._checking or self._checking.done()):
            self.recheck(in_crowd=True)

    def stop(self) -> None:
        if self._checking:
            self._checking.cancel()

    async def _recheck(self, in_crowd: bool) -> None:
        try:
            await self._checks.player_of(self._token, in_crowd=in_crowd)
            self._check_at = time.monotonic() + RECHECK_S
        except Unavailable:
            self._check_at = 0.0
        except Refusal:
            self._token = None
            self._on_change("")
