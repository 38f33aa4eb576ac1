"""A room's state. It is stored as JSON, so a new field needs a default. `due_ms` and `*_play_ms` are play time."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from league_gameplay.matches.record import TOURNAMENT, Ruling
from league_gameplay.rooms.machine.terms import Terms
from league_gameplay.rooms.rules import GOVERNING, Governing
from league_runtime.instant import Instant

Stage = Literal["scheduled", "check-in", "host", "join", "play", "answer", "admins", "ended"]
Cause = Literal["objection", "contest", "problem", "result", "unanswered", "unreported"]
Score = tuple[int, ...]

SIDES = (0, 1)
STEPS = ("check-in", "host", "join")
# The stages in which the players are at the match, and so can be in no other.
PRESENT = (*STEPS, "play")


@dataclass(frozen=True, slots=True)
class Actor:
    side: int
    player_id: str


@dataclass(frozen=True, slots=True)
class Party:
    roster: tuple[str, ...]
    captains: tuple[str, ...]
    lineup_id: str | None = None
    clan_id: str | None = None
    lineup: tuple[str, ...] = ()
    platform: str | None = None
    checked_in: bool = False

    @property
    def is_team(self) -> bool:
        """A clan's lineup, or a tournament's mixed team."""
        return bool(self.lineup_id or self.lineup)

    @property
    def members(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.roster, *self.captains)))


@dataclass(frozen=True, slots=True)
class Game:
    winner: int
    rosters: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Claim:
    side: int
    due_ms: int


@dataclass(frozen=True, slots=True)
class Report:
    by: Actor
    score: Score
    at_ms: int
    standing: bool = True


@dataclass(frozen=True, slots=True)
class Wish:
    """What takes both sides."""

    kind: str
    start_ms: int | None = None
    game_number: int = 0
    restart_number: int = 0


@dataclass(frozen=True, slots=True)
class Proposal:
    side: int
    wish: Wish


@dataclass(frozen=True, slots=True)
class Restart:
    game_number: int
    side: int
    agreed: bool
    at_ms: int


@dataclass(frozen=True, slots=True)
class Statement:
    by: Actor
    grounds: str
    text: str
    at_ms: int


@dataclass(frozen=True, slots=True)
class Dispute:
    cause: Cause
    since_ms: int


@dataclass(frozen=True, slots=True)
class Ending:
    status: Literal["finished", "void", "aborted"]
    reason: str
    winner: int | None = None
    forfeit: bool = False
    score: Score = ()

    @property
    def places(self) -> tuple[int, ...]:
        """A finished match without a winner is drawn."""
        return tuple(1 if self.winner in (side, None) else 2 for side in SIDES) if self.status == "finished" else ()


@dataclass(frozen=True, slots=True)
class Entry:
    what: str
    by: Actor | None
    at_ms: int


@dataclass(frozen=True, slots=True)
class WhyCasual:
    rule: str | None
    detail: str


@dataclass(frozen=True, slots=True)
class Room:
    id: str
    game: str
    mode: str
    kind: str
    origin_id: str
    terms: Terms
    parties: tuple[Party, ...]
    host: int
    # When it was opened, or last moved.
    booked: Instant
    # The agreed time, by the calendar.
    start_ms: int | None
    stage: Stage = "scheduled"
    # Both are set once check-in has opened.
    start_play_ms: int = 0
    due_ms: int = 0
    # From when it can have a result, and its kind is fixed.
    begun_ms: int | None = None
    # While rating has yet to admit it: since when. Nothing happens meanwhile, and no time is charged.
    settling_play_ms: int | None = None
    why_casual: WhyCasual | None = None
    claim: Claim | None = None
    games: tuple[Game, ...] = ()
    reports: tuple[Report, ...] = ()
    proposal: Proposal | None = None
    restarts: tuple[Restart, ...] = ()
    dispute: Dispute | None = None
    statements: tuple[Statement, ...] = ()
    # The sides that have used their one dispute of the result.
    appealed: tuple[int, ...] = ()
    ending: Ending | None = None
    revision: int = 0
    ended: Instant | None = None
    ruling: Ruling | None = None
    # The number of the report that was ruled false.
    false_report: int = 0
    log: tuple[Entry, ...] = ()
    seat_id: str = ""
    # While its tournament holds the deadlines: up to when they have been put off for that.
    held_play_ms: int | None = None
    extended_ms: int = 0
    # How many reminders of the open report or claim are past.
    reminded: int = 0

    @property
    def rules(self) -> Governing:
        return GOVERNING[self.terms.format]

    @property
    def origin_kind(self) -> str:
        return TOURNAMENT if self.terms.tournament else self.terms.format

    @property
    def held(self) -> bool:
        return self.held_play_ms is not None and not self.ending

    @property
    def settling(self) -> bool:
        return self.settling_play_ms is not None

    @property
    def members(self) -> list[str]:
        return [player for party in self.parties for player in party.members]

    @property
    def interested(self) -> frozenset[str]:
        """Everyone who has a stake in it or has acted in it."""
        actors = [*(entry.by for entry in self.log), *(statement.by for statement in self.statements)]
        squads = [*(party.lineup for party in self.parties), *(each for game in self.games for each in game.rosters)]
        return frozenset(self.members).union((by.player_id for by in actors if by), *squads)

    @property
    def seated(self) -> frozenset[str]:
        present = [party for party in self.parties if party.checked_in and self.stage in PRESENT]
        return frozenset(player for party in present for player in party.roster)

    @property
    def games_won(self) -> Score:
        return tuple(sum(game.winner == side for game in self.games) for side in SIDES)

    @property
    def decided(self) -> bool:
        return max(self.games_won) >= self.terms.wins_needed

    @property
    def awaited(self) -> tuple[int, ...]:
        match self.stage:
            case "check-in":
                return tuple(side for side in SIDES if not self.parties[side].checked_in)
            case "host":
                return (self.host,)
            case "join":
                return (1 - self.host,)
            case "play":
                return SIDES
            case "answer":
                return (1 - self.reports[-1].by.side,)
        return ()

    def side_of(self, player_id: str) -> int | None:
        # A captain comes first: a roster can still hold a player who has since changed clans.
        places = [party.captains for party in self.parties] + [party.roster for party in self.parties]
        return next((index % 2 for index, players in enumerate(places) if player_id in players), None)

    def standing_score(self, side: int) -> Score | None:
        return next((report.score for report in self.reports if report.standing and report.by.side == side), None)

    def with_party(self, side: int, **changes: Any) -> "Room":
        parties = tuple(replace(party, **changes) if each == side else party for each, party in enumerate(self.parties))
        return replace(self, parties=parties)

    def later_by(self, ms: int) -> "Room":
        claim = self.claim and Claim(self.claim.side, self.claim.due_ms + ms)
        return replace(self, start_play_ms=self.start_play_ms + ms, due_ms=self.due_ms + ms, claim=claim)

    def noting(self, what: str, by: Actor | None, at: Instant, **changes: Any) -> "Room":
        return replace(self, log=(*self.log, Entry(what, by, at.now_ms)), **changes)
