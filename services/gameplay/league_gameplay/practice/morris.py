"""A morris opponent that builds mills, blocks them, and keeps its men free to move."""

from collections.abc import Iterable

from league_gameplay.games.bitboards import each
from league_gameplay.games.morris.board import LINES, NEIGHBOURS, MorrisPosition
from league_gameplay.games.morris.game import Morris
from league_gameplay.practice.search import Searcher


class MorrisOpponent(Searcher[MorrisPosition]):
    game = Morris()
    nodes = 5_000
    depth = 4
    sloppiness = 10

    def evaluate(self, position: MorrisPosition) -> int:
        # The side to move can close a mill at once. The other's may still be blocked.
        return _worth(position, position.turn, open_mill=60) - _worth(position, 1 - position.turn, open_mill=25)

    def successors(self, position: MorrisPosition) -> Iterable[tuple[str, MorrisPosition]]:
        mills_first = sorted(self.game.legal_moves(position), key=len, reverse=True)
        return ((move, self.game.play(position, move)[0]) for move in mills_first)


def _worth(position: MorrisPosition, side: int, open_mill: int) -> int:
    men, empty = position.men[side], position.empty
    anywhere = position.in_hand[side] or position.flies(side)
    worth = 100 * position.strength(side) + 4 * sum((NEIGHBOURS[man] & empty).bit_count() for man in each(men))
    for line in LINES:
        if (men & line).bit_count() == 2 and (gap := line & empty):
            worth += open_mill if anywhere or NEIGHBOURS[gap] & men & ~line else 8
    return worth
