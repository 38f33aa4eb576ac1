"""What the forecast assumes of players and games. These are estimates, not the league's statistics."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log
from random import Random
from statistics import NormalDist

from league_runtime.units import DAY_S, MINUTE_S
from league_tournaments import catalogue
from league_tournaments.formats.play import Entry, Game, Result
from league_tournaments.formats.ranking import shared_places

SPREAD_ELO = 200
# From one match's end to the next one's start.
BREAK_S = 3 * MINUTE_S
# A game takes between half and one and a half times its typical length.
SHORTEST, LONGEST = 0.5, 1.5

_CORRESPONDENCE_S = 14 * DAY_S
_BY_MODE_S = {"blitz": 10 * MINUTE_S, "rapid": 20 * MINUTE_S}
_BY_GAME_S = {
    "rocket-league": 8 * MINUTE_S,
    "fc26": 15 * MINUTE_S,
    "fc27": 15 * MINUTE_S,
    "aoe2": 80 * MINUTE_S,
    "hyperbitcoinization": 40 * MINUTE_S,
}
_OTHER_S = 10 * MINUTE_S
_DRAWS = {"chess": 0.1, "checkers": 0.2, "morris": 0.2}


@dataclass(frozen=True, slots=True)
class Contest:
    """What one match of the tournament is."""

    game: str
    mode: str
    best_of: int = 1

    @property
    def typical_game_s(self) -> int:
        if not catalogue.is_live(self.mode):
            return _CORRESPONDENCE_S
        return _BY_GAME_S.get(self.game) or _BY_MODE_S.get(self.mode, _OTHER_S)

    def play(self, game: Game, strengths: Mapping[Entry, float], chance: Random) -> tuple[Result, float]:
        """Its result, and the seconds that it took."""
        field = [strengths[entry] for entry in game.entries]
        if self.best_of > 1 and len(field) == 2:
            won = [0, 0]
            while max(won) <= self.best_of // 2:
                won[_places(field, chance).index(1)] += 1
            result, games = Result(shared_places([(-each,) for each in won]), score=tuple(won)), sum(won)
        elif chance.random() < _DRAWS.get(self.game, 0):
            result, games = Result((1,) * len(field)), 1
        else:
            result, games = Result(_places(field, chance)), 1
        return result, sum(chance.uniform(SHORTEST, LONGEST) for _ in range(games)) * self.typical_game_s


def strengths(entries: int) -> list[float]:
    """In Elo, strongest first: evenly spaced quantiles of a normal distribution."""
    spread = NormalDist(0, SPREAD_ELO)
    return [-spread.inv_cdf((rank + 0.5) / entries) for rank in range(entries)]


def _places(field: list[float], chance: Random) -> tuple[int, ...]:
    """A race of exponential times, in which each beats each other as often as Elo says."""
    return shared_places([(-log(1 - chance.random()) / 10 ** (strength / 400),) for strength in field])
