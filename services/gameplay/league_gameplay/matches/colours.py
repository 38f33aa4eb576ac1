"""Who moves first."""

from collections.abc import Sequence


def first_mover(first_moves_lately: Sequence[int], lot: int) -> int:
    """The side that had the first move least often; among equals, the one that the lot picks."""
    fewest = [side for side, count in enumerate(first_moves_lately) if count == min(first_moves_lately)]
    return fewest[lot % len(fewest)]
