"""One round of a Swiss, as the cheapest perfect matching."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import rustworkx

from league_tournaments.formats.classic.swiss_lookahead import Matching, Pair, further_rounds
from league_tournaments.formats.play import Entry

# Each fault costs more than all lesser ones of a round together.
REPEAT, THREE_IN_A_ROW, HIGH_BYE, LOPSIDED, SCORE_GAP, WRONG_COLOUR = (1 << bit for bit in (108, 95, 81, 68, 42, 26))
# Matching everyone with everyone takes minutes in a large field, so each is offered only its neighbours in the ideal
# order. The widest band holds a round without rematches even after 29 rounds.
BANDS = (16, 48, 128)
WHOLE_FIELD = 64


@dataclass(frozen=True)
class Contender:
    entry: Entry
    half_points: int
    opponents: tuple[Entry, ...]
    byes: int
    # 1 for each first move and -1 for each second.
    moves: tuple[int, ...]

    @cached_property
    def run(self) -> int:
        """1 after two first moves in a row, and -1 after two second moves."""
        return self.moves[-1] if len(self.moves) > 1 and self.moves[-1] == self.moves[-2] else 0

    @cached_property
    def bound(self) -> int:
        """1 if another first move would be its third in a row or its third too many, and -1 if a second move would."""
        surplus = sum(self.moves)
        return self.run or (surplus > 1) - (surplus < -1)

    @cached_property
    def lean(self) -> int:
        """Above 0 if it is due to move second, and below if first. The further from 0, the more so."""
        return 2 * sum(self.moves) + sum(self.moves[-1:])


def pair(contenders: Sequence[Contender], rounds_after: int) -> list[tuple[Entry, ...]]:
    """From the top, each with its first mover first. A bye comes last."""
    field = _Field(contenders)
    for band in BANDS if field.size > WHOLE_FIELD else (WHOLE_FIELD,):
        costs = field.costs(band)
        matching = _cheapest(field.size, costs)
        if _total(matching, costs) < THREE_IN_A_ROW:
            break
    if field.size <= WHOLE_FIELD:
        matching = _with_a_future(matching, field.size, costs, rounds_after)
    boards = sorted(matching, key=lambda pair: (pair[1] == len(contenders), pair))
    return [field.seated(pair, board) for board, pair in enumerate(boards)]


class _Field:
    """Contenders are known by their rank, from 0. In an odd field, to meet the rank after the last is the bye."""

    def __init__(self, contenders: Sequence[Contender]) -> None:
        self._ranked = ranked = sorted(contenders, key=lambda each: (-each.half_points, each.entry))
        self.size = len(ranked) + len(ranked) % 2
        ranks = range(len(ranked))
        resting = [min(ranks, key=lambda rank: (ranked[rank].byes, -rank))] if len(ranked) % 2 else []
        # The order in which neighbours would meet if nobody had met before, and the rank that each would then meet.
        self._line: list[int] = []
        self._ideal = list(ranks)
        group: list[int] = []
        for _, equals in groupby((r for r in ranks if r not in resting), key=lambda rank: ranked[rank].half_points):
            group += equals
            # One who is left over from a higher score meets the best of the next.
            if ranked[group[0]].half_points != ranked[group[-1]].half_points:
                self._line_up(group[:2])
                group = group[2:]
            even = len(group) // 2 * 2
            self._line_up(group[:even])
            group = group[even:]
        self._line += resting

    def _line_up(self, group: list[int]) -> None:
        for top, bottom in zip(group[: len(group) // 2], group[len(group) // 2 :], strict=True):
            self._line += (top, bottom)
            self._ideal[top], self._ideal[bottom] = bottom, top

    def costs(self, band: int) -> dict[Pair, int]:
        line, count = self._line, len(self._ranked)
        pairs = ((min(a, b), max(a, b)) for at, a in enumerate(line) for b in line[at + 1 : at + 1 + band])
        costs = {pair: self._cost(*pair) for pair in pairs}
        if count % 2:
            for rank, each in enumerate(self._ranked):
                costs[rank, count] = REPEAT * each.byes + HIGH_BYE * (count - 1 - rank)
        return costs

    def _cost(self, higher: int, lower: int) -> int:
        a, b = self._ranked[higher], self._ranked[lower]
        return (
            REPEAT * a.opponents.count(b.entry)
            + THREE_IN_A_ROW * (a.run * b.run > 0)
            + LOPSIDED * (a.bound * b.bound > 0)
            + SCORE_GAP * (a.half_points - b.half_points) ** 2
            + WRONG_COLOUR * (min(abs(a.lean), abs(b.lean)) if a.lean * b.lean > 0 else 0)
            + abs(self._ideal[higher] - lower)
            + abs(self._ideal[lower] - higher)
        )

    def seated(self, pair: Pair, board: int) -> tuple[Entry, ...]:
        both = [self._ranked[rank] for rank in pair if rank < len(self._ranked)][:: (-1) ** board]
        return tuple(each.entry for each in sorted(both, key=lambda each: (each.run, each.lean)))


def _cheapest(size: int, costs: dict[Pair, int]) -> Matching:
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    ceiling = max(costs.values()) + 1
    graph.add_edges_from([(a, b, ceiling - cost) for (a, b), cost in costs.items()])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in found)


def _total(matching: Matching, costs: dict[Pair, int]) -> int:
    return sum(costs[pair] for pair in matching)


def _with_a_future(best: Matching, size: int, costs: dict[Pair, int], rounds_after: int) -> Matching:
    """The best, unless it would force a rematch that another pairing of this round avoids."""
    fresh = {pair for pair, cost in costs.items() if cost < REPEAT}
    fewest = min(sum(rank in pair for pair in fresh) for rank in range(size))
    # While everyone has half of the field left to meet, a round exists (Dirac's theorem).
    if not fresh.issuperset(best) or fewest - rounds_after >= size // 2:
        return best
    for rounds in range(min(rounds_after, fewest - 1), 0, -1):
        if further_rounds(size, fresh.difference(best), rounds):
            return best
        near = [_cheapest(size, costs | {pair: REPEAT}) for pair in best]
        for matching in sorted(near, key=lambda each: _total(each, costs)):
            if fresh.issuperset(matching) and further_rounds(size, fresh.difference(matching), rounds):
                return matching
        if schedule := further_rounds(size, fresh, rounds + 1):
            return min(schedule, key=lambda each: _total(each, costs))
    return best
