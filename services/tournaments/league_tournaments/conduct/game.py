"""A game as the league conducts it."""

from dataclasses import dataclass
from typing import Literal

from league_tournaments.catalogue import kind_of
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.play import Entry, Result, Spot
from league_tournaments.tournament import Tournament

GameStatus = Literal["waiting", "playing", "finished", "called-off"]
# Several play in these at once. Gameplay holds a match for them only in a game that it referees.
CROWDED_STAGES = ("heat", "lobby", "board")


@dataclass(frozen=True, slots=True)
class Decision:
    """Who entered a result, or none where the league did, and what they said in public."""

    by: str | None = None
    text: str = ""
    # They were a party.
    own: bool = False


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: GameId
    spot: Spot
    # First mover first.
    seeds: tuple[Entry, ...]
    status: GameStatus = "waiting"
    result: Result | None = None
    carried: bool = False
    awaits_appointment: bool = False
    # None until it has a time.
    start_ms: int | None = None
    remind_ms: int | None = None
    # Stored before gameplay is asked, and `hosted` once gameplay has it.
    match_id: str | None = None
    hosted: bool = False
    decision: Decision = Decision()
    voided: bool = False

    @property
    def is_open(self) -> bool:
        return self.status in ("waiting", "playing")

    @property
    def is_crowded(self) -> bool:
        return self.spot.stage in CROWDED_STAGES

    @property
    def name(self) -> str:
        return self.spot.name if self.id.number == 1 else f"{self.spot.name}, game {self.id.number}"


def needs_match(tournament: Tournament, game: StoredGame) -> bool:
    return not tournament.terms.directed and (not game.is_crowded or kind_of(tournament.terms.game) == "refereed")
