"""A match apart from its moves: who, what, from where, and how it ended."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from league_contracts.ladder_table import TABLE_GAMES
from league_gameplay.games.pong.game import PONG
from league_gameplay.games.protocol import Outcome, Setup
from league_gameplay.games.table_game import FORFEIT, Takings
from league_gameplay.refereed.contest import DECLINED, NO_SHOW, RULED
from league_gameplay.refereed.modes import PRACTICE, TimeControl
from league_gameplay.refereed.progress import AT_FIRST, Standing

# The origin of a team match's boards.
TEAM_MATCH = "team-match"
# The origin of the matches of tournaments and cups, and outside cups their kind.
TOURNAMENT = "tournament"


@dataclass(frozen=True, slots=True)
class Side:
    player_ids: tuple[str, ...] = ()
    lineup_id: str | None = None
    bot: str | None = None
    # At a table, as in `Takings`.
    team: int = 0
    forfeit: bool = False
    loot_sats: int = 0


@dataclass(frozen=True, slots=True)
class Ruling:
    # None where the league itself ruled.
    by: str | None
    decision: str
    # The admin was a party.
    own: bool
    at_ms: int
    of_tournament: bool = False


@dataclass(frozen=True, slots=True)
class Appointment:
    """Of a match that starts by itself at an agreed time. It cannot be aborted, and whoever stays away forfeits."""

    # In rule time.
    first_move_by_ms: int
    # The sides that were still in another match then, or had left the tournament. They forfeit as it begins.
    engaged: tuple[int, ...] = ()
    # The rest is as in `StartTournamentMatchRequest`.
    restart_once: bool = False
    survival: bool = False
    seat_id: str = ""
    tournament_name: str = ""
    round: int = 0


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
    appointment: Appointment | None = None

    @property
    def players(self) -> list[str]:
        return [player for side in self.sides for player in side.player_ids]

    @property
    def is_practice(self) -> bool:
        return self.kind == PRACTICE

    @property
    def in_real_time(self) -> bool:
        return self.game == PONG.id

    @property
    def at_table(self) -> bool:
        return self.game in TABLE_GAMES

    @property
    def by_correspondence(self) -> bool:
        return not self.control.live and not self.is_practice

    @property
    def in_tournament(self) -> bool:
        return self.origin_kind == TOURNAMENT

    @property
    def restarts_once(self) -> bool:
        return self.appointment is not None and self.appointment.restart_once

    @property
    def survival(self) -> bool:
        return self.appointment is not None and self.appointment.survival

    @property
    def first_standing(self) -> Standing:
        if self.at_table:
            return Standing(at_table=True)
        return Standing(self.restarts_once, self.by_correspondence) if self.in_tournament else AT_FIRST

    def side_of(self, player_id: str) -> int | None:
        for index, side in enumerate(self.sides):
            if player_id in side.player_ids:
                return index
        return None

    def ended(self, outcome: Outcome, now_ms: int) -> "MatchRecord":
        places, no_show = outcome.places, outcome.reason in (NO_SHOW, DECLINED)
        status = "finished" if places else "void" if no_show or outcome.reason == RULED else "aborted"
        ended = replace(self, status=status, revision=1, places=places, reason=outcome.reason, finished_ms=now_ms)
        return replace(ended, forfeit=True) if no_show and places else ended

    def with_takings(self, takings: Sequence[Takings]) -> "MatchRecord":
        sides = tuple(replace(side, **taken._asdict()) for side, taken in zip(self.sides, takings, strict=True))
        return replace(self, sides=sides, forfeit=self.forfeit or self.reason == FORFEIT)

    def ruled(self, places: tuple[int, ...]) -> "MatchRecord":
        """The next revision. No places voids the match."""
        status = "finished" if places else "void"
        return replace(self, status=status, revision=self.revision + 1, places=places, reason=RULED)
