"""`league bench referees`: what checking one move costs in each game, with no server."""

import random
import statistics
import time
from typing import Any

from league_cli.bench import Figures
from league_gameplay.games import GAMES
from league_gameplay.games.protocol import Game, Setup
from league_gameplay.games.settings import GameSettings

ROUNDS = 3
PLAYOUTS = 50

Playout = tuple[Setup, list[str]]


def measure() -> Figures:
    figures = {}
    for game in GAMES.values():
        playouts = [_playout(game, seed) for seed in range(PLAYOUTS)]
        figures[f"{game.id}_move_us"] = statistics.median(_mean_us(game, playouts) for _ in range(ROUNDS))
    return figures


def _playout(game: Game[Any], seed: int) -> Playout:
    chance = random.Random(seed)
    setup = game.setup(game.modes[seed % len(game.modes)], chance.randbytes(32), GameSettings())
    position, moves = game.start(setup), []
    while not game.outcome(position):
        position, move = game.play(position, chance.choice(game.legal_moves(position)))
        moves.append(move)
    return setup, moves


def _mean_us(game: Game[Any], playouts: list[Playout]) -> float:
    """Times all that the server asks of a referee to accept a move."""
    began = time.process_time()
    for setup, moves in playouts:
        position = game.start(setup)
        for move in moves:
            position, _ = game.play(position, move)
            if not game.outcome(position):
                game.forced_move(position)
    return (time.process_time() - began) * 1e6 / sum(len(moves) for _, moves in playouts)
