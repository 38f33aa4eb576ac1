"""Rate limits, as token buckets in this process's memory."""

import ipaddress
import math
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from league_gateway.settings import Settings
from league_runtime.refusal import Refusal

MAX_BUCKETS = 100_000


class TooFast(Refusal):
    def __init__(self, what: str, wait_s: float) -> None:
        self.wait_s = math.ceil(wait_s)
        super().__init__(429, f"Too many {what}. Wait {self.wait_s} s and try again.")


class Rate:
    def __init__(self, what: str, per_s: float, burst: int, enforced: bool = True) -> None:
        self._what, self._cost_s, self._burst_s, self._enforced = what, 1 / per_s, burst / per_s, enforced
        # When each bucket will be full again, least recently used first.
        self._full_at: dict[Hashable, float] = {}

    def spend(self, key: Hashable, now_s: float | None = None) -> None:
        if not self._enforced:
            return
        now_s = time.monotonic() if now_s is None else now_s
        full_at = max(self._full_at.get(key, now_s), now_s) + self._cost_s
        # The margin is for rounding, so that a burst of exactly the allowed size passes.
        if (wait_s := full_at - now_s - self._burst_s) > 1e-6:
            raise TooFast(self._what, wait_s)
        self.forget(key)
        self._full_at[key] = full_at
        if len(self._full_at) > MAX_BUCKETS:
            self._full_at = dict(list(self._full_at.items())[MAX_BUCKETS // 2 :])

    def forget(self, key: Hashable) -> None:
        self._full_at.pop(key, None)


class Quota:
    """How many of something each key may hold at once."""

    def __init__(self, what: str, most: int, enforced: bool = True, advice: str = "Close one and try again.") -> None:
        self._what, self._most, self._enforced, self._advice = what, most, enforced, advice
        self._held: dict[str, int] = {}

    def take(self, key: str) -> None:
        if self._enforced and self._held.get(key, 0) >= self._most:
            raise Refusal(429, f"There are already {self._most} {self._what}. {self._advice}")
        self._held[key] = self._held.get(key, 0) + 1

    def give_back(self, key: str) -> None:
        self._held[key] -= 1
        if not self._held[key]:
            del self._held[key]

    @contextmanager
    def held_by(self, key: str) -> Iterator[None]:
        self.take(key)
        try:
            yield
        finally:
            self.give_back(key)


class Limits:
    def __init__(self, settings: Settings, sandbox: bool) -> None:
        on = settings.keep_limits_in_sandbox or not sandbox
        self.by_address = Rate(
            "requests from your address", settings.address_requests_per_s, settings.address_request_burst, on
        )
        self.by_player = Rate("requests", settings.player_requests_per_s, settings.player_request_burst, on)
        self.sign_ins = Rate(
            "sign-ins and practice games from your address", settings.sign_ins_per_s, settings.sign_in_burst, on
        )
        self.frames = Rate("frames", settings.frames_per_s, settings.frame_burst, on)
        self.sockets_by_address = Quota("sockets open from your address", settings.sockets_per_address, on)
        self.sockets_by_player = Quota("sockets open for your account", settings.sockets_per_player, on)
        self.sockets = Quota("sockets open on this server", settings.sockets)
        wait = "Try again in a moment."
        self.uploads_by_player = Quota("uploads of yours under way", settings.uploads_per_player, advice=wait)
        self.uploads = Quota("uploads under way on this server", settings.uploads, advice=wait)


def address_key(client: tuple[str, int] | None) -> str:
    """One IPv6 customer has a whole /64, so that counts as one address."""
    host = client[0] if client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.packed[:8].hex())
