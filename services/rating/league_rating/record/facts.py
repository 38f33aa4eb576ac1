"""What can happen, as the record puts it."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from league_rating.record.payout_facts import PayoutFact
from league_rating.record.public import Amount, Club, Id, MatchKind, Move, PlayerId, Positive, Public, Sides, Word
from league_rating.record.score_facts import ScoreSettings, TimeVerdict, VerifiedTime, WeekEnd
from league_rating.record.terms import EloSettings, MiningTerms, SeasonSettings
from league_rating.record.tournament_facts import TournamentFact

MAX_WEEKS = 104
TEAM_MATCH = "team-match"
TOURNAMENT = "tournament"


class NewAccount(Public, frozen=True, tag="account"):
    player_id: PlayerId


class Admission(Public, frozen=True, tag="admission"):
    match_id: Id
    game: Word
    mode: Word
    # The kind that was asked for.
    kind: MatchKind
    sides: Sides
    # The clan of each player who is in one.
    clans: dict[PlayerId, Id] = field(default_factory=dict)
    # Of a free-for-all that asks to be rated: the season points of each place.
    points: tuple[Amount, ...] = ()


class Result(Public, frozen=True, tag="result", kw_only=True):
    match_id: Id
    revision: Positive
    game: Word
    mode: Word
    kind: MatchKind
    status: Literal["finished", "aborted", "void"]
    sides: Sides
    reason: Word | None = None
    forfeit: bool
    started_ms: int
    finished_ms: int
    moves: tuple[Move, ...]
    first_mover_moves: Amount
    setup: Any = None
    # Only where it changes how a game can end: `team-match` or `tournament`.
    origin: Word | None = None


class TeamResult(Public, frozen=True, tag="team-result", kw_only=True):
    match_id: Id
    revision: Positive
    game: Word
    kind: Literal["rated", "friendly"]
    status: Literal["finished", "void"]
    # The challenger first.
    clan_ids: tuple[Id, Id]
    winner_id: Id | None = None
    # The loser's lineup was incomplete.
    forfeit: bool
    # Each board's match, and the revision of its result that counts.
    boards: tuple[tuple[Id, Positive], ...]
    started_ms: int


class OwnRuling(Public, frozen=True, tag="own-ruling"):
    """An admin ruled on a match to which they were a party."""

    match_id: Id
    admin_id: PlayerId


class AccountLink(Public, frozen=True, tag="link"):
    player_id: PlayerId
    main_id: PlayerId
    linked: bool
    # The admin who decided, if one of the group's accounts was their own.
    own_admin_id: PlayerId | None = None


class ClubChoice(Public, frozen=True, tag="club"):
    player_id: PlayerId
    club: Club


class Restriction(Public, frozen=True, tag="restriction"):
    player_id: PlayerId
    restricted: bool


class RaceSwitch(Public, frozen=True, tag="race-switch"):
    on: bool


class BlockZero(Public, frozen=True, tag="block-zero"):
    season: Positive
    weeks: Annotated[int, Meta(ge=1, le=MAX_WEEKS)]
    mining: MiningTerms


class MiningChange(Public, frozen=True, tag="mining-change"):
    season: Positive
    mining: MiningTerms


class Boundary(Public, frozen=True, tag="boundary"):
    season: Positive
    what: Literal["week", "era", "race-end", "season-end"]
    # Of the week or era that begins.
    number: Amount = 0


class ChampionshipStream(Public, frozen=True, tag="championship-stream"):
    season: Positive


class BlockVoided(Public, frozen=True, tag="block-voided"):
    season: Positive
    height: Positive


class ReviewClosed(Public, frozen=True, tag="review-closed"):
    season: Positive


# What other services have decided, and the fold only passes by.
Report = TournamentFact | PayoutFact

Fact = (
    EloSettings
    | SeasonSettings
    | NewAccount
    | Admission
    | Result
    | TeamResult
    | OwnRuling
    | AccountLink
    | ClubChoice
    | Restriction
    | RaceSwitch
    | BlockZero
    | MiningChange
    | Boundary
    | ChampionshipStream
    | BlockVoided
    | ReviewClosed
    | ScoreSettings
    | VerifiedTime
    | TimeVerdict
    | WeekEnd
    | Report
)
