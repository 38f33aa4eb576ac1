"""Who is at the table of a game in real time. Following is not enough: a page that nobody looks at follows too."""

from league_gameplay.games.settings import PongNumbers


class Presence:
    """A player is there while their paddle is heard from. Kept in memory only. Times are in play time."""

    __slots__ = ("_absence_ms", "_heard_ms", "_quiet_ms", "_unheard_from_ms", "reloaded")

    def __init__(self, numbers: PongNumbers, play_ms: int, reloaded: bool) -> None:
        # Whoever let a ball pass unreported because they have gone is thus away by the end of that rally.
        self._quiet_ms = numbers.pong_grace_ms
        self._absence_ms = numbers.pong_absence_s * 1000
        self._heard_ms: dict[int, int] = {}
        self._unheard_from_ms = play_ms
        # The match had begun, and the league has lost track of it since.
        self.reloaded = reloaded

    def hear(self, side: int, play_ms: int) -> None:
        self._heard_ms[side] = play_ms

    def await_return(self, until_ms: int) -> None:
        """After an outage, an absence counts from then, unless its player is back sooner."""
        self._heard_ms.clear()
        self._unheard_from_ms, self.reloaded = until_ms, False

    def away(self, play_ms: int) -> list[int]:
        heard_ms = self._heard_ms
        return [side for side in (0, 1) if side not in heard_ms or play_ms - heard_ms[side] >= self._quiet_ms]

    def loses_ms(self, side: int) -> int:
        """When the side loses, unless it is heard from."""
        return self._heard_ms.get(side, self._unheard_from_ms) + self._absence_ms
