"""The empty brackets: every spot, and where its two sides come from."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from league_tournaments.formats.play import Spot

GRAND_FINAL, RESET, THIRD_PLACE = "final", "final-2", "third-place"


class Source(NamedTuple):
    who: Literal["Winner", "Loser"]
    spot_id: str


@dataclass(frozen=True, slots=True)
class Node:
    spot: Spot
    # Empty in the first round, which the seeds fill.
    sources: tuple[Source, ...] = ()


@lru_cache(maxsize=32)
def single(size: int, third_place: bool, rounds_before: int) -> tuple[Node, ...]:
    *nodes, last = _upper(size, "")
    depth = last.spot.round
    nodes.append(Node(Spot(GRAND_FINAL, "final", depth, "Final"), last.sources))
    if third_place:
        losers = tuple(Source("Loser", source.spot_id) for source in last.sources)
        nodes.append(Node(Spot(THIRD_PLACE, "third-place", depth, "Match for third place"), losers))
    return _linked(nodes, rounds_before)


@lru_cache(maxsize=32)
def double(size: int, reset: bool, rounds_before: int) -> tuple[Node, ...]:
    depth = size.bit_length() - 1
    nodes = _upper(size, "upper ")
    columns = 2 * depth - 2
    for column in range(1, columns + 1):
        rows = size >> ((column + 3) // 2)
        for row in range(1, rows + 1):
            name = "Lower final" if column == columns else f"Lower round {column}" + f", match {row}" * (rows > 1)
            spot = Spot(f"lower-{column}-{row}", "lower", column + 1, name, column, row)
            nodes.append(Node(spot, _lower_sources(column, row, rows)))
    finalists = (Source("Winner", f"upper-{depth}-1"), Source("Winner", f"lower-{columns}-1"))
    nodes.append(Node(Spot(GRAND_FINAL, "final", 2 * depth, "Grand final"), finalists))
    if reset:
        again = (Source("Winner", GRAND_FINAL), Source("Loser", GRAND_FINAL))
        nodes.append(Node(Spot(RESET, "final", 2 * depth + 1, "Second grand final", column=2), again))
    return _linked(nodes, rounds_before)


def _upper(size: int, prefix: str) -> list[Node]:
    nodes = []
    for column in range(1, size.bit_length()):
        rows = size >> column
        for row in range(1, rows + 1):
            names = {1: "final", 2: f"semi-final {row}", 4: f"quarter-final {row}"}
            name = prefix + names.get(rows, f"round of {2 * rows}, match {row}")
            spot = Spot(f"upper-{column}-{row}", "upper", column, name.capitalize(), column, row)
            nodes.append(Node(spot, _two_of("Winner", f"upper-{column - 1}", row) if column > 1 else ()))
    return nodes


def _two_of(who: Literal["Winner", "Loser"], column_id: str, row: int) -> tuple[Source, ...]:
    return Source(who, f"{column_id}-{2 * row - 1}"), Source(who, f"{column_id}-{2 * row}")


def _lower_sources(column: int, row: int, rows: int) -> tuple[Source, ...]:
    if column == 1:
        return _two_of("Loser", "upper-1", row)
    if column % 2:
        return _two_of("Winner", f"lower-{column - 1}", row)
    # Successive drops are reversed, reversed within each half, swapped by halves and straight. Each then lands
    # away from those whom it has beaten.
    flips = (rows - 1, (rows - 1) // 2, rows // 2, 0)[(column // 2 - 1) % 4]
    dropped = f"upper-{column // 2 + 1}-{((row - 1) ^ flips) + 1}"
    return Source("Loser", dropped), Source("Winner", f"lower-{column - 1}-{row}")


def _linked(nodes: list[Node], rounds_before: int) -> tuple[Node, ...]:
    onward = {source: node.spot.id for node in nodes for source in node.sources}

    def linked(spot: Spot) -> Spot:
        winner_to, loser_to = onward.get(Source("Winner", spot.id), ""), onward.get(Source("Loser", spot.id), "")
        return replace(spot, round=rounds_before + spot.round, winner_to=winner_to, loser_to=loser_to)

    return tuple(Node(linked(node.spot), node.sources) for node in nodes)
