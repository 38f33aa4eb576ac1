"""Whether a small field still has rounds without a rematch."""

from collections.abc import Collection, Iterator
from random import Random

Pair = tuple[int, int]
Matching = list[Pair]

# The question is hard in general, so the search is bounded. One that is stuck does better to begin afresh.
ATTEMPTS = 8
STEPS = 2_000


def further_rounds(size: int, fresh: Collection[Pair], rounds: int) -> list[Matching] | None:
    """That many rounds which each pair everyone, and use each fresh pair once at most. None if none are found."""
    unmet: list[set[int]] = [set() for _ in range(size)]
    for a, b in fresh:
        unmet[a].add(b)
        unmet[b].add(a)
    for attempt in range(ATTEMPTS):
        search = _Search(Random(attempt))
        found = search.schedule(unmet, rounds)
        if found or search.steps_left > 0:
            return found
    return None


class _Search:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.steps_left = STEPS

    def schedule(self, unmet: list[set[int]], rounds: int) -> list[Matching] | None:
        if not rounds:
            return []
        for matching in self._matchings(unmet, set(range(len(unmet)))):
            partner = dict(matching) | {b: a for a, b in matching}
            rest = self.schedule([others - {partner[one]} for one, others in enumerate(unmet)], rounds - 1)
            if rest is not None:
                return [matching, *rest]
        return None

    def _matchings(self, unmet: list[set[int]], free: set[int]) -> Iterator[Matching]:
        if not free:
            yield []
            return
        one = min(free, key=lambda each: (len(unmet[each] & free), each))
        for other in sorted(sorted(unmet[one] & free), key=lambda _: self._chance.random()):
            self.steps_left -= 1
            if self.steps_left <= 0:
                return
            for rest in self._matchings(unmet, free - {one, other}):
                yield [(min(one, other), max(one, other)), *rest]
