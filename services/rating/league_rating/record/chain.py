"""How entries are written down and chained."""

import hashlib
from dataclasses import dataclass

import msgspec
import orjson

from league_rating.record.entries import Entry, Outcome, version_for
from league_rating.record.facts import Fact


@dataclass(frozen=True, slots=True)
class Head:
    """The end of the chain. The default is that of an empty one."""

    number: int = 0
    hash: str = "0" * 64
    recorded_ms: int = 0


@dataclass(frozen=True, slots=True)
class Link:
    """An entry as it is stored and published."""

    number: int
    body: str
    previous_hash: str
    hash: str


def canonical(value: object) -> str:
    return orjson.dumps(msgspec.to_builtins(value), option=orjson.OPT_SORT_KEYS).decode()


def hash_of(previous_hash: str, body: str) -> str:
    return hashlib.sha256((previous_hash + body).encode()).hexdigest()


def extend(head: Head, fact: Fact, outcome: Outcome, occurred_ms: int, now_ms: int) -> tuple[Head, Entry, Link]:
    entry = Entry(
        number=head.number + 1,
        rules=version_for(fact.__struct_config__.tag, getattr(fact, "game", None)),
        occurred_ms=occurred_ms,
        # Copies' clocks differ, and a clock can be set back.
        recorded_ms=max(now_ms, head.recorded_ms),
        fact=fact,
        outcome=outcome,
    )
    body = canonical(entry)
    link = Link(entry.number, body, head.hash, hash_of(head.hash, body))
    return Head(link.number, link.hash, entry.recorded_ms), entry, link
