"""A match apart from its moves: who, what, from where, and how it ended."""

from dataclasses import dataclass, replace

from league_gameplay.games.protocol import Outcome, Setup
from league_gameplay.refereed.modes import PRACTICE, TimeControl


@dataclass(frozen=True, slots=True)
class Side:
    player_ids: tuple[str, ...] = ()
    lineup_id: str | None = None
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class Ruling:
    # None where the league itself ruled.
    by: str | None
    decision: str
    # The admin was a party.
    own: bool
    at_ms: int


@dataclass(frozen=True, slots=True)
class MatchRecord:
    id: str
    game: str
    mode: str
    kind: str
    status: str
    sides: tuple[Side, ...]
    origin_kind: str
    origin_id: str
    control: TimeControl
    setup: Setup
    started_ms: int
    revision: int = 0
    places: tuple[int, ...] = ()
    reason: str | None = None
    finished_ms: int | None = None
    refereed: bool = True
    forfeit: bool = False
    ruling: Ruling | None = None

    @property
    def players(self) -> list[str]:
        return [player for side in self.sides for player in side.player_ids]

    @property
    def is_practice(self) -> bool:
        return self.kind == PRACTICE

    @property
    def by_correspondence(self) -> bool:
        return not self.control.live and not self.is_practice

    def side_of(self, player_id: str) -> int | None:
        for index, side in enumerate(self.sides):
            if player_id in side.player_ids:
                return index
        return None

    def ended(self, outcome: Outcome, now_ms: int) -> "MatchRecord":
        status = "finished" if outcome.places else "aborted"
        return replace(
            self, status=status, revision=1, places=outcome.places, reason=outcome.reason, finished_ms=now_ms
        )

    def ruled(self, places: tuple[int, ...]) -> "MatchRecord":
        """The next revision. No places voids the match."""
        status = "finished" if places else "void"
        return replace(self, status=status, revision=self.revision + 1, places=places, reason="ruling")
