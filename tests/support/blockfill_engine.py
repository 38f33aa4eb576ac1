"""Sets up and reads games of Blockfill's engine."""

from functools import cache
from itertools import count

from league_replay_verifier.blockfill.engine import Handling
from league_replay_verifier.blockfill.engine.v1.bags import pieces
from league_replay_verifier.blockfill.engine.v1.field import EMPTY, cell_at, place_of, rows_of
from league_replay_verifier.blockfill.engine.v1.game import Game

HANDLING = Handling(auto_shift_delay=10, repeat_interval=2, soft_drop_interval=3)


@cache
def seed_with(first):
    return next(seed for seed in (f"{number:032x}" for number in count()) if next(pieces(seed)) == first)


def game_with(first, handling=HANDLING, blocks=10):
    return Game(seed_with(first), blocks, handling)


def tap(game, keys):
    for key in keys:
        game.key(key)
        game.key(key.lower())


def cells_of(game):
    return {cell_at(game.place + bit) for bit in range(game.shape.bit_length()) if game.shape >> bit & 1}


def stack(*rows):
    """A field from its picture, top row first."""
    cells = [(x, y) for y, row in enumerate(reversed(rows)) for x, mark in enumerate(row) if mark == "#"]
    return EMPTY | sum(1 << place_of(*cell) for cell in cells)


def picture_of(game):
    return ["".join(".#"[row >> x & 1] for x in range(10)) for row in reversed(rows_of(game.field)) if row]
