"""The practice opponents. They are pure, and slow enough to belong in a worker process."""

from collections.abc import Sequence
from random import Random
from typing import Any

from league_gameplay.games.protocol import Setup
from league_gameplay.practice.blockli import BlockliOpponent
from league_gameplay.practice.blockspace import BlockspaceOpponent
from league_gameplay.practice.checkers import CheckersOpponent
from league_gameplay.practice.chess import ChessOpponent
from league_gameplay.practice.hyperbitcoinization import HyperOpponent
from league_gameplay.practice.morris import MorrisOpponent
from league_gameplay.practice.opponent import Opponent

OPPONENTS: dict[str, Opponent[Any]] = {
    opponent.game.id: opponent
    for opponent in (
        ChessOpponent(),
        MorrisOpponent(),
        CheckersOpponent(),
        BlockliOpponent(),
        BlockspaceOpponent(),
        HyperOpponent(),
    )
}


def choose_move(game_id: str, setup: Setup, moves: Sequence[str], seed: int | str | bytes) -> str:
    """A legal move for the side to move, the same for the same arguments. Raises `ValueError` if the game is over.

    One seed, such as the match's id, serves for a whole game.
    """
    return choose_in(game_id, OPPONENTS[game_id].game.replay(setup, moves), len(moves), seed)


def choose_in(game_id: str, position: object, ply: int, seed: int | str | bytes) -> str:
    """As `choose_move`, given the position after so many moves."""
    opponent = OPPONENTS[game_id]
    if opponent.game.outcome(position):
        raise ValueError("The game is over, so there is no move to choose.")
    return opponent.choose(position, Random(f"{seed!r} {ply}"))
