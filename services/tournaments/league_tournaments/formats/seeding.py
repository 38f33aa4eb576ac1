"""Where seeds stand in brackets and groups."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


def bracket_size(entries: int) -> int:
    """The smallest power of two that holds them, from 2."""
    return max(2, 1 << (entries - 1).bit_length())


def standard_order(size: int) -> list[int]:
    """The seeds of a bracket from top to bottom: 1, 8, 4, 5, 2, 7, 3, 6. Neighbours meet first."""
    order = [1]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def snake(ranked: Sequence[Item], groups: int) -> list[tuple[Item, ...]]:
    """Deals them out forwards, then backwards, and so on. Sizes differ by one at most."""
    dealt: list[list[Item]] = [[] for _ in range(groups)]
    for index, item in enumerate(ranked):
        lap, group = divmod(index, groups)
        dealt[groups - 1 - group if lap % 2 else group].append(item)
    return [tuple(group) for group in dealt]
