"""The rows of the weekly boards."""

from typing import NamedTuple

from league_rating.fold.state import State
from league_rating.record.score_facts import ScoreSettings

# A game, and a week's id.
BoardKey = tuple[str, str]
# The same, and a player.
EntrantKey = tuple[str, str, str]


class Mark(NamedTuple):
    """An attempt as a board orders it: the faster is ahead, and of equal times the earlier."""

    time_ms: int
    finished_ms: int
    attempt_id: str


class Attempt(State, frozen=True):
    game: str
    week: str
    player_id: str
    time_ms: int
    finished_ms: int
    blocks: int | None
    track_uid: str | None
    author_time_ms: int | None
    cleared: bool = False
    struck: bool = False

    @property
    def board(self) -> BoardKey:
        return self.game, self.week

    @property
    def entrant(self) -> EntrantKey:
        return self.game, self.week, self.player_id

    def mark(self, attempt_id: str) -> Mark:
        return Mark(self.time_ms, self.finished_ms, attempt_id)

    def beats_author(self, terms: ScoreSettings) -> bool:
        """By more than the margin."""
        return self.author_time_ms is not None and self.author_time_ms - self.time_ms > terms.review_margin_ms


class Entrant(State, frozen=True):
    """A player in a week. A time is doubtful if it beats the author's and is not cleared, and otherwise sure."""

    # Their fastest sure time, and the doubtful ones that are faster still, in order.
    sure: Mark | None = None
    doubtful: tuple[Mark, ...] = ()
    # Their time on the board, if one counts.
    time_ms: int | None = None
    finished_ms: int | None = None
    attempt_id: str | None = None
    # Their fastest time that waits for an admin.
    waiting_id: str | None = None

    @property
    def best(self) -> Mark | None:
        return next((mark for mark in (self.sure, *self.doubtful) if mark and mark.attempt_id == self.attempt_id), None)


class Board(State, frozen=True):
    # Those in force when its first entry was made.
    terms: ScoreSettings
    # The first places, as many as are reviewed, each with its player. Only sure times stand here.
    top: tuple[tuple[Mark, str], ...] = ()
    closed: bool = False
    attempts: int = 0
    # The entrants with a time that counts, and those with one that waits.
    players: int = 0
    waiting: int = 0
    blocks: int | None = None
    track_uid: str | None = None

    def holds_back(self, doubtful: Mark) -> bool:
        """Whether this doubtful time would enter the top."""
        return len(self.top) < self.terms.review_top or doubtful < self.top[-1][0]

    def points_at(self, place: int) -> int:
        return self.terms.points[place - 1] if self.closed and place <= len(self.terms.points) else 0
