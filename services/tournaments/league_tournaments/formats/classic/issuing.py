"""Opening the pairings that are due."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from league_tournaments.formats.classic.verdicts import played, unless_left
from league_tournaments.formats.play import Entry, Game, Pairing, Play, Spot, Verdict


class Fixture(NamedTuple):
    spot: Spot
    # First mover first. One for a bye.
    entries: tuple[Entry, ...]


def issue(play: Play, due: Sequence[Fixture]) -> Play:
    if due and play.setup.lockstep:
        undecided = [pairing.spot.round for pairing in play.pairings if not pairing.verdict]
        current = min(undecided + [fixture.spot.round for fixture in due])
        due = [fixture for fixture in due if fixture.spot.round == current]
    if not due:
        return play
    left = play.gone
    return replace(play, pairings=(*play.pairings, *(_opened(fixture, left) for fixture in due)))


def _opened(fixture: Fixture, left: set[Entry]) -> Pairing:
    if len(fixture.entries) == 1:
        return Pairing(*fixture, verdict=Verdict((1,), "bye"))
    pairing = unless_left(Pairing(*fixture), left if len(fixture.entries) == 2 else ())
    return pairing if pairing.verdict else replace(pairing, games=(Game(fixture.entries),))


def first_moves(play: Play) -> defaultdict[Entry, list[int]]:
    """For each pairing that an entry really played: 1 if it moved first, and -1 if second."""
    history = defaultdict(list)
    for pairing in play.pairings:
        for game, _ in islice(played(pairing), 1):
            history[game.entries[0]].append(1)
            history[game.entries[1]].append(-1)
    return history
