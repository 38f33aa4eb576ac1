"""Drawing lots, and keeping them with the tournament."""

from collections.abc import Sequence
from typing import Literal

from league_tournaments.formats import lots
from league_tournaments.formats.play import Entry, Lot, Setup


def draw(
    setup: Setup,
    purpose: Literal["free-win", "coin-flip", "vote", "extra-copy"],
    occasion: str,
    round_number: int,
    choices: Sequence[int],
    entry: Entry = 0,
) -> Lot:
    label = f"{purpose}:{occasion}"
    return Lot(label, purpose, round_number, tuple(choices), lots.draw(setup.lot_seed, label, len(choices)), entry)


def picked(lot: Lot) -> int:
    return lot.choices[lot.chosen]
