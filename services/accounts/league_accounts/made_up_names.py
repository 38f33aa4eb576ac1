"""Friendly names for newcomers."""

from collections.abc import Iterator
from random import Random

ADJECTIVES = (
    *("Amber", "Bold", "Brave", "Bright", "Calm", "Clever", "Cosmic", "Daring", "Eager", "Gentle", "Golden", "Happy"),
    *("Honest", "Jolly", "Keen", "Lively", "Lucky", "Merry", "Mighty", "Nimble", "Noble", "Patient", "Plucky"),
    *("Quick", "Quiet", "Silver", "Steady", "Sunny", "Swift", "Vivid", "Wise", "Witty"),
)
ANIMALS = (
    *("Badger", "Bison", "Condor", "Crane", "Dolphin", "Eagle", "Falcon", "Finch", "Fox", "Gecko", "Hare", "Heron"),
    *("Ibex", "Jaguar", "Koala", "Lark", "Lynx", "Marten", "Moose", "Orca", "Osprey", "Otter", "Owl", "Panda"),
    *("Puffin", "Raven", "Robin", "Seal", "Tiger", "Walrus", "Wolf", "Wren"),
)
# Longer numbers are tried only when shorter ones are taken, so a small league has the prettiest names.
DIGITS_BY_ATTEMPT = (0, 0, 2, 3, 4, 6, 8, 8, 8)


def candidates(chance: Random) -> Iterator[str]:
    for digits in DIGITS_BY_ATTEMPT:
        name = f"{chance.choice(ADJECTIVES)} {chance.choice(ANIMALS)}"
        yield f"{name} {chance.randrange(10 ** (digits - 1), 10**digits)}" if digits else name
