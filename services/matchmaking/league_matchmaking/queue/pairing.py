"""The pairing pass (`queue.mutual`, `queue.same-mode`, `queue.either`).

Tickets choose in the order of their wait. Each takes the fitting opponent with the smallest gap, among equal gaps the
one who has waited longest, and among equal modes the game's first. Whoever is still to choose has waited less, and so
has the narrower window: a gap fits both windows exactly if it fits theirs.
"""

from bisect import bisect_left, insort
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from league_matchmaking.queue.ticket import Ticket, reaches_at, window
from league_matchmaking.settings import Settings

# Game, mode, and whether it is rated.
PoolKey = tuple[str, str, bool]


@dataclass(frozen=True, slots=True)
class Pair:
    longer_wait: Ticket
    shorter_wait: Ticket
    mode: str

    @property
    def tickets(self) -> tuple[Ticket, Ticket]:
        return self.longer_wait, self.shorter_wait


@dataclass(frozen=True)
class Pass:
    pairs: Sequence[Pair]
    waiting: Sequence[Ticket]
    # The earliest play time at which two of those waiting fit; None if no two ever will.
    next_fit_ms: int | None


def pair_up(tickets: Iterable[Ticket], play_ms: int, settings: Settings) -> Pass:
    """Takes at most one ticket a player. Equal waits go by player id, so the outcome depends on no order."""
    line = sorted(tickets, key=attrgetter("since_ms", "player_id"))
    windows = [window(ticket, play_ms, settings) for ticket in line]
    gone = [False] * len(line)
    pools: defaultdict[PoolKey, _Pool] = defaultdict(lambda: _Pool(windows, gone))
    for place, ticket in enumerate(line):
        for mode, rating in zip(ticket.modes, ticket.ratings, strict=True):
            pools[ticket.game, mode, ticket.rated].add(rating, place)

    pairs, waiting = [], []
    for place, ticket in enumerate(line):
        if gone[place]:
            continue
        gone[place] = True
        best, best_mode = None, ""
        for mode, rating in zip(ticket.modes, ticket.ratings, strict=True):
            fit = pools[ticket.game, mode, ticket.rated].closest(rating, windows[place])
            if fit and (best is None or fit < best):
                best, best_mode = fit, mode
        if best:
            gone[best[1]] = True
            pairs.append(Pair(ticket, line[best[1]], best_mode))
        else:
            waiting.append(ticket)
    return Pass(pairs, waiting, _next_fit_ms(waiting, settings))


class _Pool:
    """One ladder's tickets, as their places in the line, by rating. Those that are gone are cleared when met."""

    def __init__(self, windows: Sequence[int], gone: Sequence[bool]) -> None:
        self._windows, self._gone = windows, gone
        self._ratings: list[int] = []
        self._places: dict[int, deque[int]] = {}

    def add(self, rating: int, place: int) -> None:
        if rating not in self._places:
            self._places[rating] = deque()
            insort(self._ratings, rating)
        self._places[rating].append(place)

    def closest(self, rating: int, reach: int) -> tuple[int, int] | None:
        """The gap and the place of the best fitting opponent."""
        index = bisect_left(self._ratings, rating)
        above = self._first_fit(rating, reach, index, upward=True)
        below = self._first_fit(rating, above[0] if above else reach, index - 1, upward=False)
        return min(above, below) if above and below else above or below

    def _first_fit(self, rating: int, reach: int, index: int, upward: bool) -> tuple[int, int] | None:
        ratings = self._ratings
        while 0 <= index < len(ratings) and (gap := abs(ratings[index] - rating)) <= reach:
            places = self._places[ratings[index]]
            while places and self._gone[places[0]]:
                places.popleft()
            # The first of a rating has its widest window: if it does not fit, none does.
            if places and gap <= self._windows[places[0]]:
                return gap, places[0]
            if not places:
                del ratings[index]
            if not upward:
                index -= 1
            elif places:
                index += 1
        return None


def _next_fit_ms(line: Sequence[Ticket], settings: Settings) -> int | None:
    """A ticket first fits when its own window reaches the nearest rating among those who have waited longer."""
    earlier: defaultdict[PoolKey, list[int]] = defaultdict(list)
    times = []
    for ticket in line:
        for mode, rating in zip(ticket.modes, ticket.ratings, strict=True):
            ratings = earlier[ticket.game, mode, ticket.rated]
            index = bisect_left(ratings, rating)
            if nearest := ratings[max(0, index - 1) : index + 1]:
                times.append(reaches_at(ticket, min(abs(other - rating) for other in nearest), settings))
            ratings.insert(index, rating)
    return min(times, default=None)
