"""What a league must serve of its weekly boards, given its record."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from league_cli.audit.expected import Listing, positions
from league_contracts.score_weeks import SCORE_GAMES
from league_rating.fold.books import Books
from league_rating.fold.score_state import BoardKey
from league_rating.fold.scores import board_of


@dataclass(frozen=True, slots=True)
class BoardPlace:
    place: int
    player_id: str
    time_ms: int
    finished_ms: int
    attempt_id: str
    points: int

    @property
    def order(self) -> tuple[Any, ...]:
        return self.time_ms, self.finished_ms, self.attempt_id


@dataclass(frozen=True, slots=True)
class PointsPlace:
    place: int
    player_id: str
    points: int
    weeks: int
    wins: int

    @property
    def order(self) -> tuple[Any, ...]:
        return -self.points, self.player_id


@dataclass(frozen=True, slots=True)
class PastWeek:
    id: str
    players: int
    podium: tuple[BoardPlace, ...]

    @property
    def order(self) -> tuple[Any, ...]:
        return tuple(-ord(character) for character in self.id)


def listings(books: Books) -> Iterator[Listing]:
    for (game, week), _ in books.score_weeks.rows():
        path = f"/scores/{game}/weeks/{week}"
        yield Listing(f"{game} board of the week from {week}", path, BoardPlace, partial(board, (game, week)))
    for game in SCORE_GAMES:
        yield Listing(f"{game} points ladder", f"/scores/{game}/points", PointsPlace, partial(ladder, game))
        yield Listing(f"{game} list of past weeks", f"/scores/{game}/weeks", PastWeek, partial(_past_weeks, game))


def board(key: BoardKey, books: Books) -> list[BoardPlace]:
    bests = sorted((best, whose[2]) for whose, entrant in books.entrants.of(key) if (best := entrant.best))
    points_at = board_of(books, key).points_at
    return [BoardPlace(place, who, *best, points_at(place)) for place, (best, who) in enumerate(bests, 1)]


def ladder(game: str, books: Books) -> list[PointsPlace]:
    totals = {who: sums for (its, who), sums in books.score_points.items() if its == game and sums[0]}
    place = positions(sums[0] for sums in totals.values())
    return [PointsPlace(place(sums[0]), who, *sums) for who, sums in totals.items()]


def _past_weeks(game: str, books: Books) -> list[PastWeek]:
    boards = {key[1]: board(key, books) for key, each in books.score_weeks.rows() if key[0] == game and each.closed}
    return [PastWeek(week, len(places), tuple(places[:3])) for week, places in boards.items()]
