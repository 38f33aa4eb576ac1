"""Whose a token is. Accounts decides; the gateway remembers the answer for a little while."""

import hashlib
import re
import time

from league_contracts import rpc
from league_contracts.accounts_pb2 import AuthenticateRequest, Identity
from league_runtime.caller import GUEST
from league_runtime.clock import real_ms
from league_runtime.peers import Peers
from league_runtime.refusal import Refusal, Unavailable

FRESH_S = 10.0
MAX_REMEMBERED = 100_000
TOKEN = re.compile(r"[\x21-\x7e]{1,200}")
# A guest makes up their own token, so it costs the league nothing until they play.
GUEST_TOKEN = re.compile(r"guest\.[A-Za-z0-9]{22,100}")


class Identities:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._known: dict[str, tuple[float, Identity]] = {}
        self._doubt_before = 0.0
        self._changed_at: dict[str, float] = {}

    def doubt(self, player_id: str) -> None:
        """The player's account has changed, so their tokens are checked again on their next use."""
        self._changed_at[player_id] = time.monotonic()
        if len(self._changed_at) > MAX_REMEMBERED:
            self.doubt_all()

    def doubt_all(self) -> None:
        """Something has changed what a token allows, so each is checked again on its next use."""
        self._doubt_before = time.monotonic()
        self._changed_at.clear()

    def knows(self, token: object) -> bool:
        """Whether it has an answer even while accounts gives none."""
        return isinstance(token, str) and (token in self._known or bool(GUEST_TOKEN.fullmatch(token)))

    async def of(self, token: object, *, fresh: bool = False) -> Identity:
        """While accounts is down, the last answer stands unless `fresh` is asked for, so that games go on."""
        if not isinstance(token, str) or not TOKEN.fullmatch(token):
            raise Refusal(401, "That is not a token. Sign in to get one.")
        if GUEST_TOKEN.fullmatch(token):
            return Identity(player_id=GUEST + hashlib.sha256(token.encode()).hexdigest()[:24])
        now = time.monotonic()
        checked_at, identity = self._known.get(token, (0.0, None))
        if identity and identity.expires_ms <= real_ms():
            identity = None
        changed_at = self._changed_at.get(identity.player_id, 0.0) if identity else 0.0
        if identity and not fresh and checked_at > max(self._doubt_before, changed_at, now - FRESH_S):
            return identity
        try:
            identity = await self._peers.call(rpc.Authenticate, AuthenticateRequest(token=token))
        except Unavailable:
            if identity and not fresh:
                return identity
            raise
        except Refusal:
            self._known.pop(token, None)
            raise
        self._known.pop(token, None)
        self._known[token] = now, identity
        if len(self._known) > MAX_REMEMBERED:
            self._known = dict(list(self._known.items())[MAX_REMEMBERED // 2 :])
        return identity
