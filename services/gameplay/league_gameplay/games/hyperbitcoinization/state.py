"""A position: what all can see, and apart from that what is secret.

The modules beside this one change a position in place, which `Hyperbitcoinization.play` lets them do to a copy.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

from league_gameplay.games.settings import HyperNumbers

NEUTRAL = -1
# Fiat is counted in hundredths.
FIAT = 100

# `occupy` interrupts `attack` after a conquest.
Phase = Literal["recruit", "attack", "occupy", "fortify"]
# Plebs, maxis and ASICs.
Troops = tuple[int, int, int]


@dataclass(slots=True)
class Seat:
    faction: str
    land: int = 0
    fiat: int = 0
    sats: int = 0
    # All that it has earned, spent or not, before any forfeit.
    loot_sats: int = 0
    # How many turns running have timed out.
    timeouts: int = 0
    forfeited: bool = False
    # 1 for the first seat that lost all its land.
    eliminated: int = 0
    # A bot has had it from the start.
    bot: bool = False
    # Its player has made a move, as against the league or a bot that took over.
    moved: bool = False


@dataclass(slots=True)
class Board:
    numbers: HyperNumbers
    # 0 for none.
    round_limit: int
    # If so, the even seats play against the odd ones.
    teams: bool
    seats: list[Seat]
    # By territory. `units` includes the maxis and ASICs.
    owners: list[int]
    units: list[int]
    maxis: list[int]
    asics: list[int]
    # Under Diamond Hands.
    shielded: int = 0
    round: int = 1
    turn: int = 0
    phase: Phase = "recruit"
    # Whether a Money Printer makes plebs dearer in this round, and in the next.
    dear: bool = False
    dear_next: bool = False
    # Of this turn.
    free_plebs: int = 0
    bought: int = 0
    half_price: bool = False
    conquered: bool = False
    # From where and to where, while the phase is `occupy`.
    conquest: tuple[int, int] = (0, 0)
    moves: int = 0
    # Why the game has ended.
    ending: str = ""
    # What the last move led to, as far as its text does not say.
    report: dict[str, Any] = field(default_factory=dict)

    def owns(self, seat: int, space: int) -> bool:
        return self.seats[seat].land & space == space

    def team_of(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    def friendly_land(self, seat: int) -> int:
        return sum(each.land for each in self.seats[seat % 2 :: 2]) if self.teams else self.seats[seat].land

    def enemy_land(self, seat: int) -> int:
        """Neutral land is not part of it."""
        return sum(each.land for each in self.seats) - self.friendly_land(seat)

    def troops(self, territory: int) -> Troops:
        maxis, asics = self.maxis[territory], self.asics[territory]
        return self.units[territory] - maxis - asics, maxis, asics

    def lose(self, territory: int, count: int) -> None:
        """Plebs fall first, then ASICs, then maxis."""
        left = self.units[territory] = self.units[territory] - count
        if self.maxis[territory] + self.asics[territory] > left:
            self.maxis[territory] = min(self.maxis[territory], left)
            self.asics[territory] = left - self.maxis[territory]

    def march(self, source: int, target: int, troops: Troops) -> None:
        for counts, count in ((self.units, sum(troops)), (self.maxis, troops[1]), (self.asics, troops[2])):
            counts[source] -= count
            counts[target] += count

    def vanguard(self, territory: int, count: int) -> Troops:
        """So many of a territory's units: the ASICs first, and the maxis last."""
        plebs, _, asics = self.troops(territory)
        asics = min(asics, count)
        plebs = min(plebs, count - asics)
        return plebs, count - asics - plebs, asics


@dataclass(slots=True)
class Secrets:
    seed: bytes
    hands: list[tuple[str, ...]]
    # The next card first.
    deck: tuple[str, ...]
    discards: tuple[str, ...] = ()
    # The seats that have seen the next card.
    seers: tuple[int, ...] = ()
    # How often the seed has been drawn from since the deal.
    draws: int = 0


@dataclass(slots=True)
class Position:
    board: Board
    secrets: Secrets

    def copy(self) -> "Position":
        board, secrets = _shallow(self.board), _shallow(self.secrets)
        board.seats, secrets.hands = [_shallow(seat) for seat in board.seats], secrets.hands[:]
        board.owners, board.units = board.owners[:], board.units[:]
        board.maxis, board.asics = board.maxis[:], board.asics[:]
        return Position(board, secrets)


def _shallow(value: Any) -> Any:
    # Several times as fast as `copy.copy`.
    return type(value)(*[getattr(value, name) for name in value.__slots__])
