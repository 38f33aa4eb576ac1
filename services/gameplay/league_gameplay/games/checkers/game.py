"""The referee of checkers."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from league_gameplay.games.bitboards import named, shift
from league_gameplay.games.checkers.board import (
    FAR_RANK,
    FORWARD,
    HOME,
    NAMES,
    PATHS,
    SQUARES,
    CheckersPosition,
    can_capture,
)
from league_gameplay.games.checkers.rules import CROWNING, KING, MEN, MUST_CAPTURE, NAME, REMOVAL, RULES
from league_gameplay.games.draws import automatic_draw
from league_gameplay.games.protocol import Game, Outcome, Setup, illegal
from league_gameplay.games.settings import CheckersNumbers, GameSettings

NOTATION = re.compile(r"[a-h][1-8](?:-[a-h][1-8]|(?:x[a-h][1-8])+)")


class Checkers(Game[CheckersPosition]):
    id = "checkers"
    name = NAME
    modes = ("correspondence",)
    side_names = ("White", "Black")
    rules = RULES
    turn_rule = MEN

    def setup(self, mode: str, seed: bytes, settings: GameSettings) -> Setup:
        return CheckersNumbers.copied_from(settings)

    def start(self, setup: Setup) -> CheckersPosition:
        return CheckersPosition(HOME, 0, 0, ((HOME, 0, 0),), CheckersNumbers.stored_in(setup))

    def turn(self, position: CheckersPosition) -> int:
        return position.turn

    def legal_moves(self, position: CheckersPosition) -> list[str]:
        if position.must_capture():
            return ["x".join(NAMES[square] for square in chain) for chain in position.captures()]
        return [f"{NAMES[origin]}-{NAMES[target]}" for origin, target in position.steps()]

    def play(self, position: CheckersPosition, move: str) -> tuple[CheckersPosition, str]:
        if not NOTATION.fullmatch(move):
            raise illegal(MEN, "That is not a move. Write a step like c3-d4, and a capture like c3xe5xc7.")
        # A light square is 0, which holds no piece and lies on no path.
        squares = [SQUARES.get(name, 0) for name in move.split(move[2])]
        if not squares[0] & position.pieces[position.turn]:
            raise illegal(MEN, f"You have no piece on {move[:2]}.")
        if move[2] == "x":
            return position.after(squares[0], squares[-1], _captured(position, squares)), move
        _check_step(position, squares[0], squares[1])
        return position.after(squares[0], squares[1], 0), move

    def outcome(self, position: CheckersPosition) -> Outcome | None:
        if not position.can_move():
            return Outcome.win(1 - position.turn, "no-move" if position.pieces[position.turn] else "no-pieces")
        numbers = position.numbers
        return automatic_draw(position.history, numbers.checkers_repetitions, numbers.checkers_quiet_moves)

    def view(self, position: CheckersPosition, side: int | None) -> Mapping[str, Any]:
        return {
            "turn": position.turn,
            "men": [named(pieces & ~position.kings, NAMES) for pieces in position.pieces],
            "kings": [named(pieces & position.kings, NAMES) for pieces in position.pieces],
            "legal": [] if self.outcome(position) else self.legal_moves(position),
        }

    def can_take_back(self, position: CheckersPosition) -> bool:
        return True


def _check_step(position: CheckersPosition, origin: int, target: int) -> None:
    if position.must_capture():
        raise illegal(MUST_CAPTURE, "You can capture, so you must.")
    king = origin & position.kings
    direction, between = PATHS.get((origin, target), (0, 0))
    if king and (not direction or between & ~position.empty):
        raise illegal(KING, "A king slides along one diagonal, over empty squares only.")
    if not king and (direction not in FORWARD[position.turn] or between):
        raise illegal(MEN, "A man steps one square diagonally forward.")
    if not target & position.empty:
        raise illegal(KING if king else MEN, f"{NAMES[target]} is taken. Move to an empty square.")


def _captured(position: CheckersPosition, chain: list[int]) -> int:
    king, end = bool(chain[0] & position.kings), chain[-1]
    enemy, empty, captured = position.pieces[1 - position.turn], position.empty | chain[0], 0
    crowning = 0 if king else FAR_RANK[position.turn]
    for here, landing in pairwise(chain):
        if here & crowning:
            raise illegal(CROWNING, f"The man is crowned on {NAMES[here]}, and the move stops there.")
        captured |= _jumped(here, landing, king, enemy, captured, empty)
    if not end & crowning and can_capture(end, end if king else 0, enemy ^ captured, empty):
        raise illegal(MUST_CAPTURE, f"The piece can capture again from {NAMES[end]}, so it must go on.")
    return captured


def _jumped(here: int, landing: int, king: bool, enemy: int, captured: int, empty: int) -> int:
    direction, between = PATHS.get((here, landing), (0, 0))
    jumped = shift(landing, -direction) & between & enemy
    if not king and (not jumped or between != jumped):
        raise illegal(MEN, "A man captures by jumping an enemy piece diagonally next to it. Name every landing square.")
    if (between | landing) & captured:
        raise illegal(REMOVAL, "A captured piece stays until the move is complete. It blocks, and is not jumped again.")
    if not jumped or between & ~empty != jumped:
        raise illegal(KING, "A king captures one enemy piece at a time, and lands immediately behind it.")
    if not landing & empty:
        raise illegal(KING if king else MEN, f"{NAMES[landing]} is taken. A capture lands on an empty square.")
    return jumped
