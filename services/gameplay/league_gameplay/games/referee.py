"""Judges a list of moves in canonical notation, with no server and no clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from league_gameplay.games.protocol import Game, Outcome, Position, Setup
from league_runtime.refusal import Refusal


@dataclass(frozen=True)
class Verdict(Generic[Position]):
    # After the last legal move.
    position: Position
    outcome: Outcome | None
    # The index of the first move that is illegal, misspelt or made after the end.
    illegal: int | None = None
    # Of a list that is legal throughout.
    first_mover_moves: int = 0


def judge(game: Game[Position], setup: Setup, moves: Sequence[str]) -> Verdict[Position]:
    position, first_mover_moves = game.start(setup), 0
    for index, move in enumerate(moves):
        if outcome := game.outcome(position):
            return Verdict(position, outcome, index)
        try:
            after, canonical = game.play(position, move)
        except Refusal:
            return Verdict(position, None, index)
        if canonical != move:
            return Verdict(position, None, index)
        first_mover_moves += game.turn(position) == 0
        position = after
    return Verdict(position, game.outcome(position), first_mover_moves=first_mover_moves)
