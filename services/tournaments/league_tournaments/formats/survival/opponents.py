"""Who meets whom where there is no bracket."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from random import Random

import rustworkx

from league_tournaments.formats.play import Entry

# The lower seed number first.
Pair = tuple[Entry, Entry]

# Each aim of a pairing outweighs all that the next can add up to.
_RANK = 1 << 20
_NOISE_BITS = 24
# Bounds on the search for better parallel opponents. In a small field every exchange is tried.
_EXCHANGE_PARTNERS = 48
_EXCHANGE_PASSES = 6


def pair(one: Entry, other: Entry) -> Pair:
    return (one, other) if one < other else (other, one)


def nearest(standing: Mapping[Entry, int], met: Counter[Pair]) -> list[Pair]:
    """Pairs an even field, best first: as near in standing as can be, and within that with the fewest rematches."""
    order = sorted(standing, key=lambda entry: (-standing[entry], entry))
    waiting, pairs = order.copy(), []
    while waiting:
        one = waiting.pop(0)
        level = standing[waiting[0]]
        other = next((each for each in waiting if standing[each] == level and pair(one, each) not in met), None)
        if other is None:
            return _matched(order, standing, met)
        waiting.remove(other)
        pairs.append(pair(one, other))
    return pairs


def _matched(order: list[Entry], standing: Mapping[Entry, int], met: Counter[Pair]) -> list[Pair]:
    # The least sum of squared gaps joins only the levels that neighbours in the order have.
    joined = {(standing[one], standing[other]) for one, other in zip(order[::2], order[1::2], strict=True)}
    # Noise leaves one best matching, so that a replay does not depend on how the solver breaks ties.
    noise = Random(0)
    costs = [
        (left, right, ((gap**2 * _RANK + met.get(pair(one, other), 0)) * _RANK << _NOISE_BITS))
        for (left, one), (right, other) in combinations(enumerate(order), 2)
        if (standing[one], standing[other]) in joined
        for gap in [standing[one] - standing[other]]
    ]
    ceiling = max(cost for _, _, cost in costs) + 1
    graph: rustworkx.PyGraph[Entry, int] = rustworkx.PyGraph()
    graph.add_nodes_from(order)
    graph.add_edges_from(
        [(left, right, ceiling - cost + noise.getrandbits(_NOISE_BITS)) for left, right, cost in costs]
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [pair(order[left], order[right]) for left, right in sorted(map(sorted, matching))]


def varied(games: Mapping[Entry, int], lives: Mapping[Entry, int], met: Counter[Pair]) -> list[Pair]:
    """Gives each entry its number of games. Avoids meeting twice in the round, then rematches, then gaps in lives."""
    pairs = _laid_off(games, met)
    times = Counter(pairs)

    def cost(two: Pair, others: int) -> int:
        return (others * _RANK + met.get(two, 0)) * _RANK + (lives[two[0]] - lives[two[1]]) ** 2

    def exchange(index: int) -> bool:
        mine = pairs[index]
        if not (my_cost := cost(mine, times[mine] - 1)):
            return False
        for step in range(1, min(len(pairs), _EXCHANGE_PARTNERS + 1)):
            theirs = pairs[partner := (index + step) % len(pairs)]
            if mine[0] in theirs or mine[1] in theirs:
                continue
            before = my_cost + cost(theirs, times[theirs] - 1)
            for one, other in (theirs, theirs[::-1]):
                first, second = pair(mine[0], one), pair(mine[1], other)
                if cost(first, times.get(first, 0)) + cost(second, times.get(second, 0)) < before:
                    times.subtract((mine, theirs))
                    times.update((first, second))
                    pairs[index], pairs[partner] = first, second
                    return True
        return False

    for _ in range(_EXCHANGE_PASSES):
        if not sum(map(exchange, range(len(pairs)))):
            break
    return sorted(pairs, key=lambda two: (-lives[two[0]] - lives[two[1]], two))


def _laid_off(games: Mapping[Entry, int], met: Counter[Pair]) -> list[Pair]:
    """Havel and Hakimi's construction, in which nobody meets twice if that can be avoided."""
    left = {entry: count for entry, count in games.items() if count}
    to_pair = sum(left.values()) // 2
    pairs = []
    while left:
        one = max(left, key=left.__getitem__)
        taken = dict.fromkeys(left, 0)
        for _ in range(left.pop(one)):
            # Whoever needs every remaining game must have this one, or would be left to meet themselves.
            *_, other = min(
                (count < to_pair, taken[entry], -count, met.get(pair(one, entry), 0), entry)
                for entry, count in left.items()
            )
            pairs.append(pair(one, other))
            taken[other] += 1
            to_pair -= 1
            left[other] -= 1
            if not left[other]:
                del left[other]
    return pairs
