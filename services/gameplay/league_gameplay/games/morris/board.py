"""The 24 points, the lines that join them, and the men on them."""

from dataclasses import dataclass
from itertools import pairwise

from league_gameplay.games.bitboards import each, replaced
from league_gameplay.games.draws import History
from league_gameplay.games.settings import MorrisNumbers

_ACROSS = "a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "a4 b4 c4", "e4 f4 g4", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7"
_UP = "a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7"

POINTS = {name: 1 << index for index, name in enumerate(" ".join(_ACROSS).split())}
NAMES = {point: name for name, point in POINTS.items()}
ALL_POINTS = sum(NAMES)

_LINE_POINTS = [[POINTS[name] for name in line.split()] for line in _ACROSS + _UP]
_LINKS = [one | other for line in _LINE_POINTS for one, other in pairwise(line)]

LINES = tuple(sum(line) for line in _LINE_POINTS)
LINES_THROUGH = {point: tuple(line for line in LINES if line & point) for point in NAMES}
NEIGHBOURS = {point: sum(link ^ point for link in _LINKS if link & point) for point in NAMES}


def closes_mill(men: int, point: int) -> bool:
    """`men` includes the one on `point`."""
    across, up = LINES_THROUGH[point]
    return men & across == across or men & up == up


def removable(men: int) -> int:
    outside_mills = men
    for line in LINES:
        if men & line == line:
            outside_mills &= ~line
    return outside_mills or men


@dataclass(frozen=True, slots=True)
class MorrisPosition:
    men: tuple[int, int]
    in_hand: tuple[int, int]
    turn: int
    # Since the last placing or removal, so the men in hand are the same throughout.
    history: History
    numbers: MorrisNumbers

    @property
    def empty(self) -> int:
        return ALL_POINTS ^ self.men[0] ^ self.men[1]

    def strength(self, side: int) -> int:
        return self.men[side].bit_count() + self.in_hand[side]

    def flies(self, side: int) -> bool:
        return not self.in_hand[side] and self.men[side].bit_count() <= self.numbers.morris_flying_men

    def can_move(self) -> bool:
        if self.in_hand[self.turn] or self.flies(self.turn):
            return True
        empty = self.empty
        return any(NEIGHBOURS[man] & empty for man in each(self.men[self.turn]))

    def after(self, origin: int, target: int, removed: int) -> "MorrisPosition":
        """The move must be legal. `origin` is 0 for a placing, and `removed` is 0 without a mill."""
        side = self.turn
        own, enemy = self.men[side] ^ origin ^ target, self.men[1 - side] ^ removed
        men = (enemy, own) if side else (own, enemy)
        in_hand = self.in_hand if origin else replaced(self.in_hand, side, self.in_hand[side] - 1)
        earlier = self.history if origin and not removed else ()
        return MorrisPosition(men, in_hand, 1 - side, (*earlier, (men, 1 - side)), self.numbers)
