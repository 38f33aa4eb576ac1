"""The three times of the league, all in Unix milliseconds.

Real time is for leases, back-off, sign-ins and presence. Rule time is real time plus an offset that only a sandbox
moves. Play time is rule time less all outages: it stands still while the league is down, so a deadline kept in it is
extended by an outage without being touched.
"""

import time
from dataclasses import dataclass

from league_runtime.instant import Instant

# A longer gap between two signs of life is an outage.
OUTAGE_MS = 2_000


def real_ms() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True, slots=True)
class Uptime:
    """The last real time at which a process could both commit and reach a gateway, and the outages before it."""

    alive_ms: int = 0
    downtime_ms: int = 0
    # The service is known to have stopped, so the gap is an outage however short it is.
    interrupted: bool = False

    def is_down(self, real_now_ms: int) -> bool:
        return self.interrupted or real_now_ms - self.alive_ms > OUTAGE_MS

    def downtime_at(self, real_now_ms: int) -> int:
        """All outages so far, one that is under way included."""
        return self.downtime_ms + (real_now_ms - self.alive_ms if self.is_down(real_now_ms) else 0)


class Clock:
    def __init__(self) -> None:
        self.offset_ms = 0
        self.uptime = Uptime()

    def now_ms(self) -> int:
        return real_ms() + self.offset_ms

    def instant(self, uptime: Uptime | None = None) -> Instant:
        """Now, with play time counted by the service's own uptime unless another is given."""
        real = real_ms()
        now = real + self.offset_ms
        return Instant(now, now - (uptime or self.uptime).downtime_at(real))
