"""The one interface of the formats."""

from collections.abc import Sequence
from typing import Protocol

from league_tournaments.formats.overview import Overview
from league_tournaments.formats.play import Pairing, Play, Setup


class Format(Protocol):
    def check(self, setup: Setup) -> None:
        """Refuses, with the reason, options that cannot work for this game and this many entries."""

    def step(self, play: Play) -> Play:
        """Adds what is due now: games, verdicts, pairings, lots, departures. Gives `play` itself if nothing is."""

    def overview(self, play: Play) -> Overview: ...

    def dependents(self, play: Play, pairing: Pairing) -> Sequence[Pairing]:
        """The issued pairings that might have been otherwise, had this one ended otherwise, byes included."""
