"""A Blockspace position, and the moves that it allows."""

from collections.abc import Iterator
from dataclasses import dataclass

from league_gameplay.games.bitboards import named, replaced
from league_gameplay.games.blockspace.shapes import BOARD, CELLS, NAMES, SIZES, along_edges, at_corners, placements
from league_gameplay.games.settings import BlockspaceNumbers

START_CELLS = CELLS["e2"], CELLS["e20"]
TURN_ORDER = 0, 1, 1, 0


def spelling(index: int, cells: int) -> str:
    return f"{index}:{','.join(named(cells, NAMES))}"


@dataclass(frozen=True, slots=True)
class BlockspacePosition:
    stones: tuple[int, int]
    yields: tuple[int, int]
    # What is left, oldest first. Beyond the ladder it is secret.
    mempool: tuple[str, ...]
    turns_taken: int
    # In a row, up to now.
    passes: int
    fuse: bool
    numbers: BlockspaceNumbers

    @property
    def turn(self) -> int:
        return TURN_ORDER[self.turns_taken % len(TURN_ORDER)]

    @property
    def ladder(self) -> tuple[str, ...]:
        return self.mempool[: self.numbers.blockspace_ladder]

    @property
    def hidden(self) -> int:
        return max(0, len(self.mempool) - self.numbers.blockspace_ladder)

    @property
    def fuse_in(self) -> int | None:
        """After how many turns, this one included, the fuse next drops a transaction."""
        interval = self.numbers.blockspace_fuse_turns
        return interval - self.turns_taken % interval if self.fuse else None

    def yield_of(self, index: int) -> int:
        return SIZES[self.mempool[index]] + max(0, self.numbers.blockspace_top_rung - index)

    def room(self, side: int) -> int:
        """The cells that a piece of this side may cover."""
        return BOARD & ~(self.stones[0] | self.stones[1] | along_edges(self.stones[side]))

    def anchors(self, side: int) -> int:
        """The cells of which its next piece must cover one. Some may be outside its room."""
        return at_corners(self.stones[side]) or START_CELLS[side]

    def placings(self) -> Iterator[tuple[int, int]]:
        """The ladder index and the cells of each legal placing."""
        room, anchors = self.room(self.turn), self.anchors(self.turn)
        for index, shape in enumerate(self.ladder):
            for cells in placements(shape, room, anchors):
                yield index, cells

    def after_placing(self, index: int, cells: int) -> "BlockspacePosition":
        side = self.turn
        stones = replaced(self.stones, side, self.stones[side] | cells)
        return self._next(stones, replaced(self.yields, side, self.yields[side] + self.yield_of(index)), index, 0)

    def after_pass(self) -> "BlockspacePosition":
        return self._next(self.stones, self.yields, 0, self.passes + 1)

    def _next(self, stones: tuple[int, int], yields: tuple[int, int], gone: int, passes: int) -> "BlockspacePosition":
        mempool = self.mempool[:gone] + self.mempool[gone + 1 :]
        if self.fuse_in == 1:
            mempool = mempool[1:]
        return BlockspacePosition(stones, yields, mempool, self.turns_taken + 1, passes, self.fuse, self.numbers)
