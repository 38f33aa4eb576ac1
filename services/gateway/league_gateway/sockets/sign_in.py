"""Who a socket is signed in as, for as long as that holds."""

import asyncio
import random
import time
from collections.abc import Callable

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

    async def player_of(self, token: object, *, again: bool = False) -> str:
        async with self._again if again else self._first:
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

    def recheck(self, *, only_if_due: bool = False) -> None:
        if only_if_due and (time.monotonic() < self._check_at or (self._checking and not self._checking.done())):
            return
        if self._token is not None:
            self.stop()
            self._checking = asyncio.create_task(self._recheck())

    def stop(self) -> None:
        if self._checking:
            self._checking.cancel()

    async def _recheck(self) -> None:
        try:
            await self._checks.player_of(self._token, again=True)
            self._check_at = time.monotonic() + RECHECK_S
        except Unavailable:
            self._check_at = 0.0
        except Refusal:
            self._token = None
            self._on_change("")
