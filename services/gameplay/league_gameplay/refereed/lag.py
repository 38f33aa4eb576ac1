"""The allowance from which a player's network lag is credited."""

from typing import NamedTuple

from league_gameplay.settings import Settings


class Lag(NamedTuple):
    allowance_ms: int
    # The player's last measured round trip.
    measured_ms: int = 0

    @property
    def credit_ms(self) -> int:
        return min(self.allowance_ms, self.measured_ms)

    def after_move(self, settings: Settings) -> "Lag":
        left_ms = self.allowance_ms - self.credit_ms + settings.lag_refill_ms
        return Lag(min(left_ms, settings.lag_allowance_ms), self.measured_ms)
