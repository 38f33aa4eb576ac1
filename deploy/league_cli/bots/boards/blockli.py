"""Blockli, in which a pawn that moves by chance would never arrive."""

from random import Random

from league_cli.bots.boards.board import Board
from league_gameplay.games.bitboards import each
from league_gameplay.games.blockli.maze import NAMES

PURPOSE = 0.4


class BlockliBoard(Board):
    def choose(self, chance: Random) -> str:
        if chance.random() >= PURPOSE:
            return super().choose(chance)
        position = self.position
        steps = {to: position.after_pawn_move(to).distance(position.turn) for to in each(position.pawn_targets())}
        return NAMES[min(steps, key=steps.__getitem__)]
