"""The order of the pieces."""

from collections.abc import Iterator

_WORD = 0xFFFFFFFF
# Mixes seeds that differ in few bits.
_DISCARDED = 15


def sfc32(seed: str) -> Iterator[int]:
    a, b, c, counter = (int(seed[at : at + 8], 16) for at in range(0, 32, 8))
    while True:
        drawn = (a + b + counter) & _WORD
        a, b, c = b ^ (b >> 9), (c + (c << 3)) & _WORD, ((c << 21 | c >> 11) + drawn) & _WORD
        counter = (counter + 1) & _WORD
        yield drawn


def pieces(seed: str) -> Iterator[str]:
    numbers = sfc32(seed)
    for _ in range(_DISCARDED):
        next(numbers)
    while True:
        bag = list("IJLOSTZ")
        for last in range(6, 0, -1):
            other = next(numbers) % (last + 1)
            bag[last], bag[other] = bag[other], bag[last]
        yield from bag
