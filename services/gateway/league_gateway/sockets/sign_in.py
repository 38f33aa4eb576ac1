"""Who a socket is signed in as, for as long as that holds."""

import asyncio
import time
from collections.abc import Callable

from league_gateway.identities import Identities
from league_runtime.refusal import Refusal, Unavailable

# Hints tell of a sign-out or suspension at once. This catches an expiry, and a hint that was lost.
RECHECK_S = 300.0


class SignIn:
    """`on_change` is given the new player's id, or an empty one for a guest. It may refuse a player."""

    __slots__ = ("_check_at", "_checking", "_identities", "_on_change", "_token")

    def __init__(self, identities: Identities, on_change: Callable[[str], None]) -> None:
        self._identities, self._on_change = identities, on_change
        self._token: object = None
        self._check_at = 0.0
        self._checking: asyncio.Task[None] | None = None

    async def use(self, token: object) -> None:
        player_id = "" if token is None else await self._player_of(token)
        self._on_change(player_id)
        self.stop()
        self._token, self._check_at = token, time.monotonic() + RECHECK_S

    def recheck(self, *, only_if_due: bool = False) -> None:
        if self._token is not None and not (only_if_due and time.monotonic() < self._check_at):
            self.stop()
            self._checking = asyncio.create_task(self._recheck())

    def stop(self) -> None:
        if self._checking:
            self._checking.cancel()

    async def _recheck(self) -> None:
        try:
            await self._player_of(self._token)
            self._check_at = time.monotonic() + RECHECK_S
        except Unavailable:
            self._check_at = 0.0
        except Refusal:
            self._token = None
            self._on_change("")

    async def _player_of(self, token: object) -> str:
        identity = await self._identities.of(token)
        if identity.HasField("refusal"):
            raise Refusal.of(identity.refusal)
        return identity.player_id
