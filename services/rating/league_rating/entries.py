"""What an entry of the record may hold.

Every entry is public for ever, so these models are the allow-list: no field takes a name or free text. Published
entries must stay readable, so a field is never removed, and a new one needs a default.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

# The version of the rules by which new entries are decided. Earlier ones must stay runnable.
RULES_VERSION = 1

PlayerId = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
Id = Annotated[str, Field(pattern="^[A-Za-z0-9_.:-]{1,100}$")]
Word = Annotated[str, Field(pattern="^[a-z0-9][a-z0-9-]{0,39}$")]
Move = Annotated[str, Field(pattern="^[ -~]{1,100}$")]
MatchKind = Literal["casual", "rated", "friendly", "tournament"]
Score = Literal["win", "draw", "loss"]


class Public(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Side(Public):
    player_ids: tuple[PlayerId, ...]
    lineup_id: Id | None = None
    bot: Id | None = None
    place: Annotated[int, Field(ge=1)] | None = None


Sides = Annotated[tuple[Side, ...], Field(min_length=2, max_length=8)]


class EloSettings(Public):
    type: Literal["elo-settings"] = "elo-settings"
    start: int = Field(ge=0, le=10**6)
    k: int = Field(ge=1, le=10**6)
    provisional_k: int = Field(ge=1, le=10**6)
    provisional_results: int = Field(ge=0)
    scale: int = Field(ge=1)


class NewAccount(Public):
    type: Literal["account"] = "account"
    player_id: PlayerId


class Admission(Public):
    type: Literal["admission"] = "admission"
    match_id: Id
    game: Word
    mode: Word
    # The kind that was asked for.
    kind: MatchKind
    sides: Sides


class Result(Public):
    type: Literal["result"] = "result"
    match_id: Id
    revision: int = Field(ge=1)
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
    setup: JsonValue = None


Fact = EloSettings | NewAccount | Admission | Result


class Ladder(Public):
    game: str
    mode: str
    kind: Literal["casual", "rated"] = "casual"
    # 0 for a casual ladder, which outlasts seasons.
    season: int = 0

    @property
    def key(self) -> tuple[str, str, str, int]:
        return self.game, self.mode, self.kind, self.season


class Change(Public):
    ladder: Ladder
    # A player's id, or a lineup's.
    holder_id: str
    score: Score
    before: int
    after: int
    # It takes back a change that an earlier revision made.
    reversal: bool = False


class Outcome(Public):
    """What a fact caused."""

    # The kind that an admission settled.
    kind: MatchKind | None = None
    # What a result did to ratings, in order.
    changes: tuple[Change, ...] = ()


class Entry(Public):
    number: int
    rules: int
    occurred_ms: int
    recorded_ms: int
    fact: Fact = Field(discriminator="type")
    outcome: Outcome
