"""What a practice opponent is."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic

from league_gameplay.games.protocol import Game, Position


class Opponent(ABC, Generic[Position]):
    game: Game[Position]

    @abstractmethod
    def choose(self, position: Position, chance: Random) -> str:
        """A legal move in a running game. The work is bounded by a count, never by a clock."""
