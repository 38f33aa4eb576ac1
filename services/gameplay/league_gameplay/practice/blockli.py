"""A Blockli opponent that runs the shortest way, and sets a block when the detour is worth one."""

from collections.abc import Iterator

from league_gameplay.games.bitboards import each
from league_gameplay.games.blockli.board import BlockliPosition
from league_gameplay.games.blockli.game import Blockli
from league_gameplay.games.blockli.maze import BLOCKS_BY_NAME, GOALS, NAMES, UP, Block
from league_gameplay.practice.search import Searcher


class BlockliOpponent(Searcher[BlockliPosition]):
    game = Blockli()
    nodes = 1_800
    depth = 4
    sloppiness = 24

    def evaluate(self, position: BlockliPosition) -> int:
        return _worth(position, position.turn) - _worth(position, 1 - position.turn)

    def successors(self, position: BlockliPosition) -> Iterator[tuple[str, BlockliPosition]]:
        forward_first = sorted(each(position.pawn_targets()), reverse=position.turn == 0)
        for target in forward_first:
            yield NAMES[target], position.after_pawn_move(target)
        if position.in_hand(position.turn):
            for block in _blocks_across_route(position, 1 - position.turn):
                if position.allows(block):
                    yield block.name, position.after_block(block)


def _worth(position: BlockliPosition, side: int) -> int:
    steps, blocks = position.distance(side), position.in_hand(side)
    # The last steps count for more, so it blocks before it is too late. So do the last blocks, so it saves some.
    return -100 * steps + 600 // (steps + 1) + 70 * blocks - 300 // (blocks + 1)


def _blocks_across_route(position: BlockliPosition, side: int) -> list[Block]:
    """Those that bar one shortest path of this side. No other block can lengthen its way."""
    maze, here = position.maze, position.pawns[side]
    within = [GOALS[side]]
    while not within[-1] & here:
        within.append(within[-1] | maze.steps_from(within[-1]))
    steps_up = steps_right = 0
    for nearer in reversed(within[:-1]):
        there = next(each(maze.steps_from(here) & nearer))
        if max(here, there) == min(here, there) << UP:
            steps_up |= min(here, there)
        else:
            steps_right |= min(here, there)
        here = there
    return [block for block in BLOCKS_BY_NAME.values() if block.bars_up & steps_up or block.bars_right & steps_right]
