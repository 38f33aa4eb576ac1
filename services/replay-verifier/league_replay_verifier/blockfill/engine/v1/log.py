"""The log of keys: for each event, the ticks since the one before (left out if 0) and a letter."""

import re
from collections.abc import Iterable, Iterator

from league_replay_verifier.blockfill.engine.run import Unfinished

# A capital is a press, and its small letter the release.
LEFT, RIGHT, SOFT_DROP, HARD_DROP, CLOCKWISE, ANTICLOCKWISE, HALF_TURN, HOLD = KEYS = tuple("LRSDCAFH")

_EVENT = re.compile(r"([1-9][0-9]{0,4})?(.)", re.DOTALL)

Event = tuple[int, str]


def read_log(inputs: str) -> Iterator[Event]:
    """Each event's tick and letter. A key's presses and releases must alternate."""
    tick = 0
    possible = set(KEYS)
    for number, found in enumerate(_EVENT.finditer(inputs), 1):
        gap, letter = found.groups()
        if letter not in possible:
            raise Unfinished(f"The log of keys is malformed at its event {number}.")
        possible.remove(letter)
        possible.add(letter.swapcase())
        if gap:
            tick += int(gap)
        yield tick, letter


def write_log(events: Iterable[Event]) -> str:
    parts, last = [], 0
    for tick, letter in events:
        parts.append(f"{tick - last or ''}{letter}")
        last = tick
    return "".join(parts)
