"""What a game must tell the league. Clocks, storage and sockets know nothing else about it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from league_gameplay.games.settings import GameSettings
from league_gameplay.rules import TAKEBACK_WINDOW
from league_runtime.refusal import Refusal
from league_runtime.rules import Rule, Rulebook

Position = TypeVar("Position")
Setup = Mapping[str, Any]

RESULTS = {(1, 2): "1-0", (2, 1): "0-1", (1, 1): "1/2-1/2"}


@dataclass(frozen=True, slots=True)
class Outcome:
    # Each side's place, from 1. Sides that drew share one.
    places: tuple[int, ...]
    reason: str

    @staticmethod
    def win(side: int, reason: str) -> "Outcome":
        return Outcome((1, 2) if side == 0 else (2, 1), reason)

    @staticmethod
    def draw(reason: str) -> "Outcome":
        return Outcome((1, 1), reason)


def result_of(places: tuple[int, ...]) -> str | None:
    return RESULTS.get((places[0], places[1])) if len(places) == 2 else None


def illegal(rule: Rule, detail: str) -> Refusal:
    return rule.refuse(detail, status=422)


class Game(ABC, Generic[Position]):
    """Pure and deterministic. Positions are never changed in place. Sides count from 0, the first mover."""

    id: str
    name: str
    modes: tuple[str, ...]
    side_names: tuple[str, ...]
    rules: Rulebook
    # The rule that a move breaks by being out of turn.
    turn_rule: Rule
    # Whether a client can work out the position from the moves, so that no view need be sent with each.
    moves_tell_all: bool = False

    @abstractmethod
    def setup(self, mode: str, seed: bytes, settings: GameSettings) -> Setup:
        """All the chance and all the settings of one game, as JSON values.

        It stays secret until the end, apart from what `view` shows.
        """

    @abstractmethod
    def start(self, setup: Setup) -> Position:
        """Raises `ValueError`, saying why, for a setup that is not one of this game."""

    @abstractmethod
    def turn(self, position: Position) -> int:
        """The side that acts next. Turns need not alternate."""

    @abstractmethod
    def legal_moves(self, position: Position) -> list[str]:
        """In canonical notation, for a position without an outcome."""

    @abstractmethod
    def play(self, position: Position, move: str) -> tuple[Position, str]:
        """The next position, and the move in canonical notation. Raises a `Refusal` that names the broken rule."""

    @abstractmethod
    def outcome(self, position: Position) -> Outcome | None: ...

    @abstractmethod
    def view(self, position: Position, side: int | None) -> Mapping[str, Any]:
        """What a side, or with None a spectator, may see, as JSON values."""

    def forced_move(self, position: Position) -> str | None:
        """A move that the server records at once for the side to move."""
        return None

    def can_win(self, position: Position, side: int) -> bool:
        """If not, the opponent's flag or absence gives that side only a draw."""
        return True

    def can_take_back(self, position: Position) -> bool:
        """Whether a move made from this position may be undone. Who may do so, and for how long, is not asked here."""
        return False

    @property
    def takeback_rule(self) -> Rule:
        """The rule that refuses when `can_take_back` is false."""
        return TAKEBACK_WINDOW

    def replay(self, setup: Setup, moves: Iterable[str]) -> Position:
        position = self.start(setup)
        for move in moves:
            position, _ = self.play(position, move)
        return position
