"""Alpha-beta search, for games of alternating turns in which nothing is hidden."""

from abc import abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from random import Random
from typing import Generic

from league_gameplay.games.protocol import Position
from league_gameplay.practice.opponent import Opponent

WIN = 1_000_000
# More than any bias, so that the quickest win and the slowest loss are always preferred.
PLY_COST = 1_000
# How far past its depth the search follows an exchange.
EXCHANGE_PLIES = 5
# A move gets this share of its immediate worth on top, or a gain that can wait is put off for ever.
IMPATIENCE = 1 / 16


class Searcher(Opponent[Position]):
    """Scores are for the side to move, in hundredths of the game's natural unit: a pawn, a man or a step."""

    # About a seventh of a second's worth.
    nodes: int
    # In plies. It keeps the opponent beatable where the nodes would take it further.
    depth: int
    # By how much it may misjudge a move, which is what varies its games.
    sloppiness: int

    @abstractmethod
    def evaluate(self, position: Position) -> int: ...

    def successors(self, position: Position) -> Iterable[tuple[str, Position]]:
        """The moves worth trying, at least one, and the more promising first."""
        return ((move, self.game.play(position, move)[0]) for move in self.game.legal_moves(position))

    def is_forced(self, position: Position) -> bool:
        """Whether something must be answered before the position can be evaluated."""
        return False

    def captures(self, position: Position) -> Iterable[Position]:
        """After each gain that the side to move may take or leave."""
        return ()

    def choose(self, position: Position, chance: Random) -> str:
        options = []
        for move, after in self.successors(position):
            worth = -self.evaluate(after)
            options.append((worth, move, after, round(worth * IMPATIENCE) + chance.randint(0, self.sloppiness)))
        options.sort(key=lambda option: -option[0])
        search = _Search(self)
        with suppress(_OutOfNodesError):
            for depth in range(self.depth if len(options) > 1 else 0):
                best = -2 * WIN
                # The best so far is always first, so the search can stop at any point.
                for index, (_, _, after, bias) in enumerate(list(options)):
                    score = bias - search.score(after, depth, 1, -2 * WIN, bias - best)
                    if score > best:
                        best = score
                        options.insert(0, options.pop(index))
                # A deeper search could only find a slower win.
                if best > WIN // 2:
                    break
        return options[0][1]


class _OutOfNodesError(Exception):
    pass


class _Search(Generic[Position]):
    def __init__(self, searcher: Searcher[Position]) -> None:
        self.searcher, self.nodes_left = searcher, searcher.nodes

    def score(self, position: Position, depth: int, ply: int, alpha: int, beta: int) -> int:
        searcher = self.searcher
        self.nodes_left -= 1
        if self.nodes_left < 0:
            raise _OutOfNodesError
        if outcome := searcher.game.outcome(position):
            side = searcher.game.turn(position)
            return (outcome.places[1 - side] - outcome.places[side]) * (WIN - ply * PLY_COST)
        if depth <= -EXCHANGE_PLIES:
            return searcher.evaluate(position)
        following: Iterable[Position]
        if depth > 0 or searcher.is_forced(position):
            best, following = -WIN, (after for _, after in searcher.successors(position))
        else:
            best = searcher.evaluate(position)
            following = searcher.captures(position) if best < beta else ()
        for after in following:
            best = max(best, -self.score(after, depth - 1, ply + 1, -beta, -max(alpha, best)))
            if best >= beta:
                break
        return best
