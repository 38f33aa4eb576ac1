"""A checkers opponent that sees short combinations, guards its back rank and heads for the crown."""

from league_gameplay.games.checkers.board import FAR_RANK, RANKS, SQUARES, CheckersPosition
from league_gameplay.games.checkers.game import Checkers
from league_gameplay.practice.search import Searcher

CENTRE = sum(SQUARES[name] for name in ("c3", "e3", "d4", "f4", "c5", "e5", "d6", "f6"))
ADVANCED = (sum(RANKS[4:]), sum(RANKS[5:])), (sum(RANKS[:4]), sum(RANKS[:3]))


class CheckersOpponent(Searcher[CheckersPosition]):
    game = Checkers()
    nodes = 4_000
    depth = 4
    sloppiness = 12

    def evaluate(self, position: CheckersPosition) -> int:
        return _worth(position, position.turn) - _worth(position, 1 - position.turn)

    def is_forced(self, position: CheckersPosition) -> bool:
        return position.must_capture()


def _worth(position: CheckersPosition, side: int) -> int:
    pieces = position.pieces[side]
    men = pieces & ~position.kings
    worth = 100 * men.bit_count() + 280 * (pieces ^ men).bit_count() + 5 * (pieces & CENTRE).bit_count()
    worth += sum(7 * (men & ranks).bit_count() for ranks in ADVANCED[side])
    return worth + 9 * (men & FAR_RANK[1 - side]).bit_count()
