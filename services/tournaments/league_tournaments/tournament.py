"""A tournament apart from its play: what it is, who runs it, who has entered, and how far it is."""

from dataclasses import dataclass
from typing import Literal

from league_tournaments.formats.options import Options

Status = Literal["draft", "sign-up", "drawing", "running", "finished", "called-off", "cancelled"]
EntryStatus = Literal["entered", "absent", "reserve", "teamed", "withdrawn", "disqualified"]
ENDED: tuple[Status, ...] = ("finished", "called-off", "cancelled")


@dataclass(frozen=True, slots=True)
class Prizes:
    pot_sats: int = 0
    shares_percent: tuple[int, ...] = ()
    fixed_sats: tuple[int, ...] = ()

    @property
    def by_place(self) -> tuple[int, ...]:
        return self.fixed_sats or tuple(self.pot_sats * share // 100 for share in self.shares_percent)


@dataclass(frozen=True, slots=True)
class Deadlines:
    """0 where one does not apply."""

    first_move_ms: int = 0
    no_show_ms: int = 0
    report_ms: int = 0
    answer_ms: int = 0


@dataclass(frozen=True, slots=True)
class Terms:
    """Its rules and prizes, which cannot change once sign-up has closed."""

    game: str
    mode: str
    format: str
    entrants: Literal["players", "lineups", "mixed"]
    options: Options
    max_entries: int
    best_of: int = 1
    check_in_ms: int = 0
    # 0 starts each match as soon as it can be played.
    round_interval_ms: int = 0
    deadlines: Deadlines = Deadlines()
    late_entry: bool = False
    wait_for_start: bool = False
    directed: bool = False
    prizes: Prizes = Prizes()


@dataclass(frozen=True, slots=True)
class CupName:
    region: str
    number: int


@dataclass(frozen=True, slots=True)
class Tournament:
    id: str
    name: str
    description: str
    terms: Terms
    status: Status
    # None in a cup.
    organiser_id: str | None
    time_zone: str
    closes_ms: int
    starts_ms: int
    ends_ms: int | None = None
    director_ids: tuple[str, ...] = ()
    cup: CupName | None = None
    awaits_start: bool = False
    paused_since_ms: int | None = None
    finished_ms: int | None = None
    ending_reason: str | None = None
    # Higher each time that it finishes.
    places_revision: int = 0
    places_locked: bool = False
    # Set by the store.
    version: int = 0


@dataclass(frozen=True, slots=True)
class Entrant:
    """An entry as people know it. The formats know it by its seed alone."""

    id: str
    captain_id: str
    player_ids: tuple[str, ...]
    entered_ms: int
    status: EntryStatus = "entered"
    lineup_id: str | None = None
    clan_id: str | None = None
    clan_name: str | None = None
    clan_tag: str | None = None
    checked_in: bool = False
    seed: int | None = None
    late: bool = False
    place: int | None = None
    # It has appeared for a game.
    played: bool = False

    @property
    def people(self) -> set[str]:
        """Those who play for it, or act for it. A captain need not play."""
        return {self.captain_id, *self.player_ids}
