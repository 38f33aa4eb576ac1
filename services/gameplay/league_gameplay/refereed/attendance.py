"""Who is connected to a live game."""

from collections.abc import Hashable

from league_gameplay.settings import Settings


class Attendance:
    """Kept in memory only: after a reload, every absence counts from then. Times are in play time."""

    __slots__ = ("_followers", "_seen_ms", "awaited")

    def __init__(self, sides: int, play_ms: int) -> None:
        # For each side, the gateways through which its player follows.
        self._followers: list[set[Hashable]] = [set() for _ in range(sides)]
        self._seen_ms = [play_ms] * sides
        # Until when the clock of each side that is not back from an outage waits.
        self.awaited: dict[int, int] = {}

    def see(self, side: int, play_ms: int) -> None:
        self._seen_ms[side] = play_ms
        self.awaited.pop(side, None)

    def arrive(self, side: int, gateway: Hashable, play_ms: int) -> None:
        self._followers[side].add(gateway)
        self.see(side, play_ms)

    def leave(self, side: int, gateway: Hashable, play_ms: int) -> None:
        if gateway in self._followers[side]:
            self._followers[side].remove(gateway)
            self._seen_ms[side] = play_ms

    @property
    def all_follow(self) -> bool:
        return all(self._followers)

    def await_return(self, play_ms: int, until_ms: int) -> None:
        """After an outage, nobody is charged for an absence that began before its end."""
        self._seen_ms = [play_ms] * len(self._seen_ms)
        self.awaited = {side: until_ms for side, followers in enumerate(self._followers) if not followers}

    def absences(self, play_ms: int, settings: Settings) -> dict[int, int]:
        """For each side that is not connected, the play time from which the win may be claimed against it."""
        return {
            side: seen_ms + settings.disconnect_s * 1000
            for side, seen_ms in enumerate(self._seen_ms)
            if not self._followers[side] and play_ms >= seen_ms + settings.moment_s * 1000
        }
