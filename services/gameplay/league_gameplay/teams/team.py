"""The state of a team match. Wherever there is one of something for each clan, the challenger's comes first."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from league_gameplay.matches.record import Ruling
from league_runtime.instant import Instant

GAMES = ("chess", "blockli")
MODE = "rapid"
KINDS = ("rated", "friendly")
SIDES = (0, 1)

Status = Literal["booked", "locked", "playing", "finished", "void", "cancelled"]


@dataclass(frozen=True, slots=True)
class Squad:
    clan_id: str
    # The owner and the captains as last heard of. They are told the news; who may act is asked anew each time.
    captain_ids: tuple[str, ...] = ()
    player_ids: tuple[str, ...] = ()
    ratings: tuple[int, ...] = ()
    struck_ids: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Board:
    # `waiting`, or its match's status.
    status: str = "waiting"
    # Of its match: the first mover's comes first.
    places: tuple[int, ...] = ()
    reason: str | None = None
    kind: str | None = None
    revision: int = 0

    @property
    def ended(self) -> bool:
        return self.status not in ("waiting", "playing")


@dataclass(frozen=True, slots=True)
class TeamMatch:
    id: str
    game: str
    kind: str
    size: int
    squads: tuple[Squad, ...]
    booked_ms: int
    lock_ms: int
    start_ms: int
    origin_id: str
    # A moment before the next agreed time. Only outages since then can have made the league miss that time.
    awake: Instant
    status: Status = "booked"
    reminded: bool = False
    cancel_offer: int | None = None
    # Empty until the lineups are sorted.
    boards: tuple[Board, ...] = ()
    # In play time, once playing.
    first_move_by_ms: int = 0
    winner: int | None = None
    reason: str | None = None
    revision: int = 0
    finished_ms: int | None = None
    ruling: Ruling | None = None

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "void", "cancelled")

    @property
    def clan_ids(self) -> list[str]:
        return [squad.clan_id for squad in self.squads]

    @property
    def players(self) -> list[str]:
        return [player for squad in self.squads for player in squad.player_ids]

    @property
    def parties(self) -> frozenset[str]:
        """Those for whom a ruling on it, or on one of its boards, is their own."""
        return frozenset(player for squad in self.squads for player in (*squad.player_ids, *squad.captain_ids))

    @property
    def reserved(self) -> list[str]:
        return self.players if self.status in ("locked", "playing") else []

    @property
    def board_ids(self) -> list[str]:
        return [f"{self.id}-{index + 1}" for index in range(len(self.boards))]

    def is_complete(self, side: int) -> bool:
        return len(self.squads[side].player_ids) == self.size

    def with_squad(self, side: int, **changes: Any) -> "TeamMatch":
        squads = tuple(replace(each, **changes) if index == side else each for index, each in enumerate(self.squads))
        return replace(self, squads=squads)

    def seating(self, index: int) -> list[str]:
        """A board's players, the first mover first."""
        return [self.squads[side].player_ids[index] for side in (first_mover(index), 1 - first_mover(index))]

    def board_points(self, index: int) -> tuple[float, ...]:
        """Empty unless the board is finished."""
        places = self.boards[index].places
        points = tuple(0.0 if place > 1 else 1 / places.count(1) for place in places)
        return points[::-1] if first_mover(index) else points

    def points(self, side: int) -> float:
        return sum(points[side] for index in range(len(self.boards)) if (points := self.board_points(index)))


def first_mover(index: int) -> int:
    """The side that moves first on a board, counted from 0."""
    return index % 2
