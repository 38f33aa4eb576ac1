"""The 32 dark squares, and how pieces get about on them."""

from collections.abc import Iterator
from dataclasses import dataclass

from league_gameplay.games.bitboards import each, grid, shift
from league_gameplay.games.draws import History
from league_gameplay.games.settings import CheckersNumbers

SQUARES = {name: square for name, square in grid(8, 8).items() if (ord(name[0]) - ord("a") + int(name[1])) % 2}
NAMES = {square: name for name, square in SQUARES.items()}
DARK = sum(NAMES)
RANKS = tuple(sum(square for name, square in SQUARES.items() if name[1] == rank) for rank in "12345678")

HOME = sum(RANKS[:3]), sum(RANKS[5:])
FAR_RANK = RANKS[7], RANKS[0]
FORWARD = (8, 10), (-8, -10)
DIAGONALS = FORWARD[0] + FORWARD[1]


def _paths() -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    for origin in NAMES:
        for direction in DIAGONALS:
            square, between = origin, 0
            while square := shift(square, direction) & DARK:
                yield (origin, square), (direction, between)
                between |= square


# For two squares on one diagonal: the direction from the first to the second, and the squares between them.
PATHS = dict(_paths())


def landings(pieces: int, kings: int, prey: int, empty: int, direction: int) -> int:
    """Where any of `pieces` lands by capturing one of `prey` in this direction."""
    front, sliding = pieces, pieces & kings
    while sliding := shift(sliding, direction) & empty:
        front |= sliding
    return shift(shift(front, direction) & prey, direction) & empty


def can_capture(pieces: int, kings: int, prey: int, empty: int) -> bool:
    return any(landings(pieces, kings, prey, empty, direction) for direction in DIAGONALS)


@dataclass(frozen=True, slots=True)
class CheckersPosition:
    pieces: tuple[int, int]
    # Of both sides.
    kings: int
    turn: int
    # Since the last capture or move of a man.
    history: History
    numbers: CheckersNumbers

    @property
    def empty(self) -> int:
        return DARK ^ self.pieces[0] ^ self.pieces[1]

    def must_capture(self) -> bool:
        return can_capture(self.pieces[self.turn], self.kings, self.pieces[1 - self.turn], self.empty)

    def can_move(self) -> bool:
        own, empty = self.pieces[self.turn], self.empty
        steps = (shift(own, ahead) | shift(own & self.kings, -ahead) for ahead in FORWARD[self.turn])
        return any(targets & empty for targets in steps) or self.must_capture()

    def steps(self) -> Iterator[tuple[int, int]]:
        """Each origin and target of a move without a capture."""
        empty = self.empty
        for origin in each(self.pieces[self.turn]):
            king = origin & self.kings
            for direction in DIAGONALS if king else FORWARD[self.turn]:
                target = shift(origin, direction) & empty
                while target:
                    yield origin, target
                    target = shift(target, direction) & empty if king else 0

    def captures(self) -> Iterator[tuple[int, ...]]:
        """Each complete chain: its origin, then every landing square."""
        for origin in each(self.pieces[self.turn]):
            yield from self._chains((origin,), self.pieces[1 - self.turn], self.empty | origin)

    def _chains(self, chain: tuple[int, ...], prey: int, empty: int) -> Iterator[tuple[int, ...]]:
        # A captured piece leaves `prey` but does not join `empty`, so it blocks.
        here, king = chain[-1], chain[0] & self.kings
        complete = len(chain) > 1
        if king or not here & FAR_RANK[self.turn]:
            for direction in DIAGONALS:
                if landing := landings(here, here if king else 0, prey, empty, direction):
                    complete = False
                    yield from self._chains((*chain, landing), prey ^ shift(landing, -direction), empty)
        if complete:
            yield chain

    def after(self, origin: int, target: int, captured: int) -> "CheckersPosition":
        """The move must be legal. A chain can end where it began."""
        side, king = self.turn, origin & self.kings
        own, enemy = self.pieces[side] ^ origin | target, self.pieces[1 - side] ^ captured
        pieces = (enemy, own) if side else (own, enemy)
        kings = self.kings & ~(origin | captured) | (target if king else target & FAR_RANK[side])
        earlier = self.history if king and not captured else ()
        return CheckersPosition(pieces, kings, 1 - side, (*earlier, (pieces, kings, 1 - side)), self.numbers)
