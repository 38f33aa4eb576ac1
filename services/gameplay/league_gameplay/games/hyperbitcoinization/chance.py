"""All chance is SHA-256 of the seed and a label, so that what has been seen tells nothing of what is to come."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

from league_gameplay.games.hyperbitcoinization.state import Secrets

Item = TypeVar("Item")


def number(seed: bytes, label: str) -> int:
    return int.from_bytes(sha256(seed + label.encode()).digest())


def draw(secrets: Secrets) -> int:
    secrets.draws += 1
    return number(secrets.seed, f"draw {secrets.draws}")


def shuffled(seed: bytes, label: str, items: Sequence[Item]) -> list[Item]:
    return [items[index] for index in sorted(range(len(items)), key=lambda index: number(seed, f"{label} {index}"))]
