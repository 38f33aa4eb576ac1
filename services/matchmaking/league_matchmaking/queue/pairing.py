"""The pairing pass (`queue.mutual`, `queue.same-mode`, `queue.either`, `season.pair-limit`).

Tickets choose in the order of their wait. Each takes the fitting opponent with the smallest gap, among equal gaps the
one who has waited longest, and among equal modes the game's first. Whoever is still to choose has waited less, and so
has the narrower window: a gap fits both windows exactly if it fits theirs.
"""

from bisect import bisect_left, insort
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from league_matchmaking.queue.ticket import Ticket, reaches_at, window
from league_matchmaking.rated.prospects import PairLimit
from league_matchmaking.settings import Settings

# Game, mode, and whether it is rated.
PoolKey = tuple[str, str, bool]
# For a place in the line, and then a mode: the places of those whom it must not meet. Few tickets have any.
Barred = Mapping[int, Mapping[str, Collection[int]]]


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


def pair_up(tickets: Iterable[Ticket], play_ms: int, settings: Settings, limits: Sequence[PairLimit] = ()) -> Pass:
    """Takes at most one ticket a player. Equal waits go by player id, so the outcome depends on no order."""
    line = sorted(tickets, key=attrgetter("since_ms", "player_id"))
    windows = [window(ticket, play_ms, settings) for ticket in line]
    gone, barred = [False] * len(line), _barred(line, limits)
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
            avoided = barred[place].get(mode, ()) if place in barred else ()
            fit = pools[ticket.game, mode, ticket.rated].closest(rating, windows[place], avoided)
            if fit and (best is None or fit < best):
                best, best_mode = fit, mode
        if best:
            gone[best[1]] = True
            pairs.append(Pair(ticket, line[best[1]], best_mode))
        else:
            waiting.append(ticket)
    return Pass(pairs, waiting, _next_fit_ms(waiting, _barred(waiting, limits), settings))


def _barred(line: Sequence[Ticket], limits: Sequence[PairLimit]) -> Barred:
    barred: dict[int, dict[str, set[int]]] = {}
    places = {ticket.player_id: place for place, ticket in enumerate(line) if ticket.rated} if limits else {}
    for limit in limits:
        two = [places[player_id] for player_id in (limit.first_id, limit.second_id) if player_id in places]
        if len(two) == 2 and all(line[p].game == limit.game and limit.mode in line[p].modes for p in two):
            barred.setdefault(max(two), {}).setdefault(limit.mode, set()).add(min(two))
            barred.setdefault(min(two), {}).setdefault(limit.mode, set()).add(max(two))
    return barred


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

    def closest(self, rating: int, reach: int, avoided: Collection[int]) -> tuple[int, int] | None:
        """The gap and the place of the best fitting opponent."""
        index = bisect_left(self._ratings, rating)
        above = self._first_fit(rating, reach, avoided, index, upward=True)
        below = self._first_fit(rating, above[0] if above else reach, avoided, index - 1, upward=False)
        return min(above, below) if above and below else above or below

    def _first_fit(
        self, rating: int, reach: int, avoided: Collection[int], index: int, upward: bool
    ) -> tuple[int, int] | None:
        ratings = self._ratings
        while 0 <= index < len(ratings) and (gap := abs(ratings[index] - rating)) <= reach:
            places = self._places[ratings[index]]
            while places and self._gone[places[0]]:
                places.popleft()
            first = places[0] if places else None
            if first in avoided:
                first = next((place for place in places if not self._gone[place] and place not in avoided), None)
            # The first of a rating has its widest window: if it does not fit, none does.
            if first is not None and gap <= self._windows[first]:
                return gap, first
            if not places:
                del ratings[index]
            if not upward:
                index -= 1
            elif places:
                index += 1
        return None


def _next_fit_ms(line: Sequence[Ticket], barred: Barred, settings: Settings) -> int | None:
    """A ticket first fits when its own window reaches the nearest rating among those who have waited longer."""
    earlier: defaultdict[PoolKey, list[int]] = defaultdict(list)
    times = []
    for place, ticket in enumerate(line):
        for mode, rating in zip(ticket.modes, ticket.ratings, strict=True):
            ratings = earlier[ticket.game, mode, ticket.rated]
            index = bisect_left(ratings, rating)
            avoided = [line[p] for p in barred[place].get(mode, ()) if p < place] if place in barred else ()
            # One more on each side for each who is avoided, so that the nearest of the others is among them.
            nearest = ratings[max(0, index - 1 - len(avoided)) : index + 1 + len(avoided)]
            for each in avoided:
                if (theirs := each.ratings[each.modes.index(mode)]) in nearest:
                    nearest.remove(theirs)
            if nearest:
                times.append(reaches_at(ticket, min(abs(other - rating) for other in nearest), settings))
            ratings.insert(index, rating)
    return min(times, default=None)
