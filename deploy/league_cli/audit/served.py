"""The rows that a league serves, as far as the record decides them."""

from dataclasses import dataclass
from typing import Any, Protocol


class Row(Protocol):
    @property
    def order(self) -> tuple[Any, ...]:
        """Ascending in the order in which rows are served."""


@dataclass(frozen=True, slots=True)
class Rating:
    player_id: str
    rating: int
    position: int
    results: int
    wins: int
    draws: int
    losses: int
    lineup_id: str | None = None

    @property
    def order(self) -> tuple[Any, ...]:
        # Ids descend, so a longer one comes before its own beginning.
        return -self.rating, *(-ord(character) for character in self.lineup_id or self.player_id), 1

    def __str__(self) -> str:
        tally = f"+{self.wins} ={self.draws} -{self.losses} of {self.results}"
        return f"{self.lineup_id or self.player_id} in position {self.position} at {self.rating} ({tally})"


@dataclass(frozen=True, slots=True)
class Block:
    height: int
    match_id: str
    winner_ids: tuple[str, ...]
    reward_sats: int
    voided_by: str | None

    @property
    def order(self) -> tuple[Any, ...]:
        return (self.height,)


@dataclass(frozen=True, slots=True)
class Miner:
    player_id: str
    blocks: int
    sats: int
    position: int

    @property
    def order(self) -> tuple[Any, ...]:
        return -self.sats, self.player_id


@dataclass(frozen=True, slots=True)
class Hashrate:
    clan_id: str
    hashrate: int
    position: int

    @property
    def order(self) -> tuple[Any, ...]:
        return -self.hashrate, self.clan_id


@dataclass(frozen=True, slots=True)
class SeasonPoints:
    player_id: str
    points: int
    matches: int
    wins: int
    position: int

    @property
    def order(self) -> tuple[Any, ...]:
        return -self.points, self.player_id


@dataclass(frozen=True, slots=True)
class Loot:
    game: str
    loot_sats: int
    matches: int


@dataclass(frozen=True, slots=True)
class Loots:
    items: tuple[Loot, ...]


@dataclass(frozen=True, slots=True)
class Racer:
    player_id: str
    games: int
    points: float

    @property
    def order(self) -> tuple[Any, ...]:
        return -self.points, self.player_id


@dataclass(frozen=True, slots=True)
class ClubPoints:
    id: str
    points: float


@dataclass(frozen=True, slots=True)
class Race:
    games: int
    clubs: tuple[ClubPoints, ...]
    winner: str | None


@dataclass(frozen=True, slots=True)
class RaceReward:
    season: int
    club: str
    games: int
    xp: int
    badge: bool


@dataclass(frozen=True, slots=True)
class SignedNote:
    event: dict[str, Any]


@dataclass(frozen=True, slots=True)
class SignedNotes:
    items: list[SignedNote]
    next_page_token: str
    public_key: str


@dataclass(frozen=True, slots=True)
class Career:
    block_height: int
    xp: int
    rewards: tuple[RaceReward, ...]
