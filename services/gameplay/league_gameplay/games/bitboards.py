"""A set of squares is an int with one bit a square. A single square is such a set too."""

from collections.abc import Iterator, Mapping


def each(squares: int) -> Iterator[int]:
    """Lowest bit first."""
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


def shift(squares: int, by: int) -> int:
    return squares << by if by > 0 else squares >> -by


def named(squares: int, names: Mapping[int, str]) -> list[str]:
    return [names[square] for square in each(squares)]


def grid(files: int, ranks: int) -> dict[str, int]:
    """Each square by name, from a1. A spare bit follows each rank, so that a step off one side lands on no square."""
    return {
        f"{chr(ord('a') + file)}{rank + 1}": 1 << (rank * (files + 1) + file)
        for rank in range(ranks)
        for file in range(files)
    }


def replaced(pair: tuple[int, int], side: int, value: int) -> tuple[int, int]:
    return (pair[0], value) if side else (value, pair[1])
