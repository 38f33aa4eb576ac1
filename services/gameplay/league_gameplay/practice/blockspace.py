"""A Blockspace opponent that weighs a piece's yield against the ground that it gains and denies."""

from dataclasses import replace
from random import Random

from league_gameplay.games.blockspace.board import BlockspacePosition, spelling
from league_gameplay.games.blockspace.game import PASS_MOVE, Blockspace
from league_gameplay.games.blockspace.shapes import along_edges, at_corners
from league_gameplay.practice.opponent import Opponent

# The most placings that it looks at.
NODES = 2_000
# Scores are in hundredths of a sat.
SAT = 100
CELL_OF_GROUND = 16
OPEN_CORNER = 14
SLOPPINESS = 50
# Enough for the two sides' ground to meet from their start cells.
REACH = 10


class BlockspaceOpponent(Opponent[BlockspacePosition]):
    game = Blockspace()

    def choose(self, position: BlockspacePosition, chance: Random) -> str:
        # From here on, the hidden order is simply not there to be used.
        seen = replace(position, mempool=position.ladder)
        placings = list(seen.placings())
        if not placings:
            return PASS_MOVE
        # Ground is worth nothing once there are no pieces left to put on it.
        future = min(1.0, len(position.mempool) / 12)

        def score(placing: tuple[int, int]) -> float:
            after = seen.after_placing(*placing)
            worth = SAT * seen.yield_of(placing[0]) + _next_pick(after, seen.turn) + future * _ground(after, seen.turn)
            return worth + chance.randint(0, SLOPPINESS)

        return spelling(*max(chance.sample(placings, min(NODES, len(placings))), key=score))


def _next_pick(position: BlockspacePosition, side: int) -> int:
    """The best yield left on the ladder, for or against this side. Half of it, since it may not fit."""
    best = max(map(position.yield_of, range(len(position.ladder))), default=0)
    return SAT * (best if position.turn == side else -best) // 2


def _ground(position: BlockspacePosition, side: int) -> int:
    """Counts the cells that this side would reach before the other, and its open corners, less the other's."""
    own_room, enemy_room = position.room(side), position.room(1 - side)
    own, enemy = position.anchors(side) & own_room, position.anchors(1 - side) & enemy_room
    corners = own.bit_count() - enemy.bit_count()
    for _ in range(REACH):
        own, enemy = own | _around(own) & own_room & ~enemy, enemy | _around(enemy) & enemy_room & ~own
    return CELL_OF_GROUND * (own.bit_count() - enemy.bit_count()) + OPEN_CORNER * corners


def _around(cells: int) -> int:
    return along_edges(cells) | at_corners(cells)
