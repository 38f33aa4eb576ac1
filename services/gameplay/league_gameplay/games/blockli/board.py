"""A Blockli position, and the moves that it allows."""

from dataclasses import dataclass

from league_gameplay.games.bitboards import replaced
from league_gameplay.games.blockli.maze import GOALS, Block, Maze, behind
from league_gameplay.games.draws import History
from league_gameplay.games.settings import BlockliNumbers


@dataclass(frozen=True, slots=True)
class BlockliPosition:
    pawns: tuple[int, int]
    # The names of each side's blocks, in the order in which they were set.
    blocks: tuple[tuple[str, ...], ...]
    maze: Maze
    turn: int
    # Since the last block was set.
    history: History
    numbers: BlockliNumbers

    def in_hand(self, side: int) -> int:
        return self.numbers.blockli_blocks - len(self.blocks[side])

    def distance(self, side: int) -> int:
        steps = self.maze.distance(self.pawns[side], GOALS[side])
        assert steps is not None, "No block may cut a pawn off."
        return steps

    def pawn_targets(self) -> int:
        """Never empty: each pawn has a path to its goal, so the two cannot be shut in on a pair of squares."""
        pawn, other = self.pawns[self.turn], self.pawns[1 - self.turn]
        steps = self.maze.steps_from(pawn)
        if not steps & other:
            return steps
        onward = self.maze.steps_from(other) ^ pawn
        return steps ^ other | (onward & behind(pawn, other) or onward)

    def cut_off_by(self, block: Block) -> int | None:
        """A side that this block would leave without a path."""
        maze = self.maze.with_block(block)
        return next((side for side in (0, 1) if maze.distance(self.pawns[side], GOALS[side]) is None), None)

    def allows(self, block: Block) -> bool:
        return self.maze.has_room_for(block) and self.cut_off_by(block) is None

    def after_pawn_move(self, target: int) -> "BlockliPosition":
        pawns, turn = replaced(self.pawns, self.turn, target), 1 - self.turn
        return BlockliPosition(pawns, self.blocks, self.maze, turn, (*self.history, (pawns, turn)), self.numbers)

    def after_block(self, block: Block) -> "BlockliPosition":
        blocks = tuple((*names, block.name) if side == self.turn else names for side, names in enumerate(self.blocks))
        maze, turn = self.maze.with_block(block), 1 - self.turn
        return BlockliPosition(self.pawns, blocks, maze, turn, ((self.pawns, turn),), self.numbers)
