"""An entry: a fact, and the outcome that it caused."""

from typing import Literal, get_args

from msgspec import field

from league_rating.record.facts import Fact, Report
from league_rating.record.public import Club, MatchKind, Public, Score

# An entry names the rules that decided it, so that a release which lacks them gives no verdict, not a wrong one.
# Stored entries hold these numbers, so none may change. New or changed rules take the next.
RULES_VERSION = 1
REPORTS_VERSION = 2
LATER_GAMES_VERSION = 3
LATER_GAMES = frozenset({"pong", "hyperbitcoinization"})
REPORT_TYPES = [each.__struct_config__.tag for each in get_args(Report)]

TimeStatus = Literal["best", "beaten", "waiting", "struck"]
WhyCasual = Literal["no-season", "pair-limit"]
WhyNoBlock = Literal[
    "after-close",
    "review",
    "forfeit",
    "no-weight",
    "short",
    "daily-limit",
    "clanmates",
    "pair-limit",
    "no-supply",
    "no-reward",
    "no-share",
    "share",
]
WhyNoRace = Literal["kind", "game", "closed", "no-club", "same-club", "short", "history", "pair-limit"]


class Ladder(Public, frozen=True):
    game: str
    mode: str
    # 0 for a casual ladder, which outlasts seasons.
    season: int = 0

    @property
    def kind(self) -> str:
        return "rated" if self.season else "casual"

    @property
    def key(self) -> tuple[str, str, int]:
        return self.game, self.mode, self.season


class Change(Public, frozen=True, kw_only=True):
    ladder: Ladder
    # A player's id, or a lineup's.
    holder_id: str
    score: Score
    before: int
    after: int
    # It takes back a change that an earlier revision made.
    reversal: bool = False


class Mined(Public, frozen=True):
    height: int
    era: int
    group: str
    # For each winner.
    reward_sats: int
    at_ms: int


class Scored(Public, frozen=True):
    """A race game. Each pair is in the order of the sides."""

    week: int
    clubs: tuple[Club, Club]
    # In millionths.
    points: tuple[int, int]
    doubled: bool = False
    capped: bool = False


class Outcome(Public, frozen=True, kw_only=True):
    """What a fact caused. Each kind of fact sets a few of the fields."""

    # An admission: what it settled, and each side's rating on the season's ladder.
    kind: MatchKind | None = None
    season: int = 0
    why_casual: WhyCasual | None = None
    ratings: tuple[int, ...] = ()
    # A result.
    changes: tuple[Change, ...] = ()
    hashrates: dict[str, int] = field(default_factory=dict)
    voided_height: int = 0
    block: Mined | None = None
    why_no_block: WhyNoBlock | None = None
    race: Scored | None = None
    why_no_race: WhyNoRace | None = None
    # A choice of club: when it takes effect.
    from_ms: int | None = None
    # A boundary or a restriction: the race's games and each club's points afterwards.
    standing: tuple[int, int, int] | None = None
    # A season's end: the players rewarded and their XP. A closed review: the miners and their sats.
    players: int = 0
    total: int = 0
    # A time or a verdict on one: what the time then was. They and a week's end: the points gained or lost, by player.
    # A rated free-for-all's result: the season points, by player.
    status: TimeStatus | None = None
    points: dict[str, int] | None = None


def version_for(fact_type: object, game: object) -> int:
    """Takes a fact's `type` and `game` as any JSON values, because an audit asks before it knows it can read them."""
    if fact_type in ("admission", "result") and isinstance(game, str) and game in LATER_GAMES:
        return LATER_GAMES_VERSION
    return REPORTS_VERSION if fact_type in REPORT_TYPES else RULES_VERSION


class Entry(Public, frozen=True):
    number: int
    rules: int
    occurred_ms: int
    recorded_ms: int
    fact: Fact
    outcome: Outcome
