"""What a game for more than two must tell the league besides."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from league_gameplay.games.protocol import Game, Position, Setup
from league_gameplay.games.settings import GameSettings
from league_runtime.rules import Rule

# Why a game ends that forfeits have decided.
FORFEIT = "forfeit"


class Takings(NamedTuple):
    """What a result says of a side besides its place."""

    # 1 or 2, or 0 without teams.
    team: int
    forfeit: bool
    loot_sats: int


class TableGame(Game[Position]):
    """It seats from two up to one for each of `side_names`, and each seat has a view of its own.

    A turn has several moves and one deadline, at which the turn ends rather than the game. A bot plays on for whoever
    leaves. The league makes both known to the game as moves, so that the moves alone give the result.
    """

    factions: tuple[str, ...]
    # The numbers of seats at which two teams can play. Their seats alternate.
    team_seats: tuple[int, ...] = (4, 6)
    forfeit_rule: Rule
    timeout_move: str

    @abstractmethod
    def at_table(
        self, setup: Setup, factions: Sequence[str], teams: bool, round_limit: int | None, bots: Sequence[int] = ()
    ) -> Setup:
        """Makes the setup of a duel, as `setup` gives it, that of a table with a seat for each faction."""

    @abstractmethod
    def round_limits(self, settings: GameSettings) -> tuple[int, ...]:
        """Those that a table can choose, the usual one first. 0 is none."""

    @abstractmethod
    def turn_s(self, live: bool, settings: GameSettings) -> int: ...

    @abstractmethod
    def forfeit_move(self, side: int) -> str:
        """It is legal in any side's turn."""

    @abstractmethod
    def is_the_leagues(self, move: str) -> bool:
        """Whether it is a timeout or a forfeit. `play` takes those, but they are not among the legal moves."""

    @abstractmethod
    def out(self, position: Position) -> list[int]:
        """The sides whose players have no more part in the game."""

    @abstractmethod
    def bots(self, position: Position) -> list[int]:
        """The sides that never had a player. The game ends once none of the others is left in it."""

    @abstractmethod
    def no_shows(self, position: Position) -> list[int]:
        """The sides that made no move of their own, and left or let a turn run out. One that had no turn is none."""

    @abstractmethod
    def takings(self, position: Position) -> list[Takings]: ...
