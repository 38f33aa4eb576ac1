"""Who is at the table of a game in real time. Following is not enough: a page that nobody looks at follows too."""

from league_gameplay.games.settings import PongNumbers


class Presence:
    """A player is there while their paddle is heard from. Kept in memory only. Times are in play time."""

    __slots__ = ("_absence_ms", "_heard_ms", "_quiet_ms", "_unheard_from_ms", "reloaded", "serve_ms")

    def __init__(self, numbers: PongNumbers, play_ms: int, reloaded: bool) -> None:
        # Whoever let a ball pass unreported because they have gone is thus away by the end of that rally.
        self._quiet_ms = numbers.pong_grace_ms
        self._absence_ms = numbers.pong_absence_s * 1000
        self._heard_ms: dict[int, int] = {}
        self._unheard_from_ms = play_ms
        # The match had begun, and the league has lost track of it since.
        self.reloaded = reloaded
        # When the rally under way was served, unless it has been paused before.
        self.serve_ms: int | None = None

    def hear(self, side: int, play_ms: int) -> None:
        self._heard_ms[side] = play_ms

    def await_return(self, until_ms: int) -> None:
        """After an outage, an absence counts from then, unless its player is back sooner."""
        self._heard_ms.clear()
        self._unheard_from_ms, self.reloaded = until_ms, False

    def away(self, play_ms: int) -> list[int]:
        heard_ms = self._heard_ms
        return [side for side in (0, 1) if side not in heard_ms or play_ms - heard_ms[side] >= self._quiet_ms]

    def left_before_the_serve(self, side: int) -> bool:
        return self.serve_ms is not None and self._heard_ms.get(side, self.serve_ms) < self.serve_ms

    def verdict(self) -> tuple[int, int | None]:
        """When waiting ends unless someone is heard from, and who wins then. Only one who has been there can."""
        one, other = self.loses_ms(0), self.loses_ms(1)
        winner = int(one < other)
        return (min(one, other), winner) if one != other and winner in self._heard_ms else (max(one, other), None)

    def loses_ms(self, side: int) -> int:
        """When the side loses, unless it is heard from."""
        return self._heard_ms.get(side, self._unheard_from_ms) + self._absence_ms
