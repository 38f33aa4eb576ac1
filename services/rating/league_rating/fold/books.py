"""The state after some entries. The audit keeps all of it; the service loads only what a batch touches."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from operator import add
from typing import Any, Generic, TypeVar

from league_rating.fold.score_state import Attempt, Board, BoardKey, Entrant, EntrantKey
from league_rating.fold.season import Season
from league_rating.fold.state import (
    Admitted,
    Block,
    Career,
    Held,
    Losses,
    RaceGame,
    Reward,
    Rivalry,
    Standing,
    Tally,
    TeamBonus,
)
from league_rating.record.score_facts import ScoreSettings
from league_rating.record.terms import EloSettings, SeasonSettings

Key = TypeVar("Key")
Row = TypeVar("Row")
# A holder, and a ladder's game, mode and season.
Seat = tuple[str, str, str, int]
# A UTC day, and what is counted on it.
Counted = tuple[int, str]
NEWCOMER = Career()


class UnfitFact(ValueError):
    """The fact cannot be applied, now or later."""


class Book(dict[Key, Row | None], Generic[Key, Row]):
    """None stands for no row. A book that holds only a part refuses any key that it was not loaded with."""

    whole = True

    def __missing__(self, key: Key) -> None:
        if not self.whole:
            raise KeyError(f"{key} was not loaded")

    def rows(self) -> Iterator[tuple[Key, Row]]:
        return ((key, row) for key, row in self.items() if row is not None)

    def unloaded(self) -> "Book[Key, Row]":
        """One of its kind that holds nothing yet."""
        book = Book[Key, Row]()
        book.whole = False
        return book


class GroupedBook(Book[Key, Row]):
    """Also finds the rows of one group without reading all others. Of a part, it finds those that were loaded."""

    def __init__(self, group_of: Callable[[Key, Row], Hashable]) -> None:
        self._group_of = group_of
        self._groups = defaultdict[Hashable, dict[Key, Row]](dict)

    def __setitem__(self, key: Key, row: Row | None) -> None:
        """A row neither leaves nor changes its group."""
        super().__setitem__(key, row)
        if row is not None:
            self._groups[self._group_of(key, row)][key] = row

    def update(self, rows: Any) -> None:
        for key, row in dict(rows).items():
            self[key] = row

    def of(self, group: Hashable) -> list[tuple[Key, Row]]:
        return list(self._groups[group].items())

    def unloaded(self) -> "GroupedBook[Key, Row]":
        book = GroupedBook(self._group_of)
        book.whole = False
        return book


class Sums(dict[Key, tuple[int, ...]], Generic[Key]):
    """Totals that the fold only adds to, and so need not load."""

    def add(self, key: Key, *amounts: int) -> None:
        held = self.get(key)
        self[key] = tuple(map(add, held, amounts)) if held else amounts


@dataclass
class Books:
    # The number of entries so far.
    length: int = 0
    elo_settings: EloSettings | None = None
    season_settings: SeasonSettings | None = None
    race_on: bool = True
    seasons: list[Season] = field(default_factory=list)
    admissions: Book[str, Admitted] = field(default_factory=Book)
    results: Book[str, Held] = field(default_factory=Book)
    team_bonuses: Book[str, TeamBonus] = field(default_factory=Book)
    standings: Book[Seat, Standing] = field(default_factory=Book)
    careers: Book[str, Career] = field(default_factory=Book)
    tallies: Book[Counted, Tally] = field(default_factory=Book)
    # By season and height.
    blocks: Book[tuple[int, int], Block] = field(default_factory=Book)
    race_games: Book[str, RaceGame] = field(default_factory=Book)
    rivalries: Book[tuple[str, str], Rivalry] = field(default_factory=Book)
    losses: Book[str, Losses] = field(default_factory=Book)
    # By player and season.
    rewards: Book[tuple[str, int], Reward] = field(default_factory=Book)
    # By season and clan.
    hashrates: Sums[tuple[int, str]] = field(default_factory=Sums)
    # Games and points, by season, player and club.
    racers: Sums[tuple[int, str, str]] = field(default_factory=Sums)
    score_settings: ScoreSettings | None = None
    attempts: GroupedBook[str, Attempt] = field(default_factory=lambda: GroupedBook(lambda _, row: row.entrant))
    entrants: GroupedBook[EntrantKey, Entrant] = field(default_factory=lambda: GroupedBook(lambda key, _: key[:2]))
    score_weeks: Book[BoardKey, Board] = field(default_factory=Book)
    # Points, weeks with points and weeks won, by game and player.
    score_points: Sums[tuple[str, str]] = field(default_factory=Sums)
    # Points, matches and wins, by season, game and player.
    season_points: Sums[tuple[int, str, str]] = field(default_factory=Sums)
    # Sats and matches, by player and game.
    loot: Sums[tuple[str, str]] = field(default_factory=Sums)

    @property
    def elo(self) -> EloSettings:
        if self.elo_settings is None:
            raise UnfitFact("no Elo settings were recorded before it")
        return self.elo_settings

    @property
    def terms(self) -> SeasonSettings:
        if self.season_settings is None:
            raise UnfitFact("no season settings were recorded before it")
        return self.season_settings

    @property
    def score_terms(self) -> ScoreSettings:
        if self.score_settings is None:
            raise UnfitFact("no settings of the weekly boards were recorded before it")
        return self.score_settings

    def season(self, number: int) -> Season:
        if not 1 <= number <= len(self.seasons):
            raise UnfitFact(f"season {number} has not opened")
        return self.seasons[number - 1]

    def running(self, at_ms: int) -> Season | None:
        return self.seasons[-1] if self.seasons and self.seasons[-1].runs_at(at_ms) else None

    def standing(self, seat: Seat) -> Standing:
        held = self.standings[seat]
        return held if held and held.results else Standing(self.elo.start)

    def career(self, player_id: str) -> Career:
        return self.careers[player_id] or NEWCOMER

    def count(self, counted: Counted) -> int:
        return tally.count if (tally := self.tallies[counted]) else 0

    def add_count(self, counted: Counted, step: int) -> None:
        self.tallies[counted] = Tally(total) if (total := self.count(counted) + step) else None
