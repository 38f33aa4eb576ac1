"""The 81 squares, the blocks between them, and the ways that those leave open."""

from typing import NamedTuple

from league_gameplay.games.bitboards import grid

SQUARES = grid(9, 9)
NAMES = {square: name for name, square in SQUARES.items()}
UP, RIGHT = 10, 1


def _line(label: str) -> int:
    """A file or a rank."""
    return sum(square for name, square in SQUARES.items() if label in name)


GOALS = _line("9"), _line("1")


class Block(NamedTuple):
    name: str
    # The square below and left of its centre.
    centre: int
    # The squares from which it bars the step up, and the step to the right.
    bars_up: int
    bars_right: int


BLOCKS_BY_NAME = {
    block.name: block
    for name, square in SQUARES.items()
    if not square & (_line("i") | _line("9"))
    for block in (
        Block(f"{name}h", square, square | square << RIGHT, 0),
        Block(f"{name}v", square, 0, square | square << UP),
    )
}


class Maze(NamedTuple):
    # The squares from which a step up is open, and a step to the right.
    open_up: int = sum(NAMES) & ~_line("9")
    open_right: int = sum(NAMES) & ~_line("i")
    centres: int = 0

    def overlaps(self, block: Block) -> bool:
        return bool(block.bars_up & ~self.open_up or block.bars_right & ~self.open_right)

    def has_room_for(self, block: Block) -> bool:
        return not block.centre & self.centres and not self.overlaps(block)

    def with_block(self, block: Block) -> "Maze":
        return Maze(self.open_up ^ block.bars_up, self.open_right ^ block.bars_right, self.centres | block.centre)

    def steps_from(self, squares: int) -> int:
        up, right, _ = self
        return (squares & up) << UP | squares >> UP & up | (squares & right) << RIGHT | squares >> RIGHT & right

    def distance(self, pawn: int, goal: int) -> int | None:
        """In steps, with pawns as no obstacle. None if there is no path."""
        reached, steps = pawn, 0
        while not reached & goal:
            further = reached | self.steps_from(reached)
            if further == reached:
                return None
            reached, steps = further, steps + 1
        return steps


OPEN_BOARD = Maze()


def behind(pawn: int, other: int) -> int:
    """The bit as far beyond `other` as `other` is beyond `pawn`. Past the edge, it is no square."""
    return other * other // pawn
