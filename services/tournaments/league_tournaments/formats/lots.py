"""Chance that nobody knows beforehand and anybody can check afterwards."""

from hashlib import sha256


def draw(lot_seed: str, label: str, choices: int) -> int:
    """An index: SHA-256 of `<block hash>:<secret>:<label>`, as a big-endian number, modulo the number of choices."""
    return int.from_bytes(sha256(f"{lot_seed}:{label}".encode()).digest()) % choices
