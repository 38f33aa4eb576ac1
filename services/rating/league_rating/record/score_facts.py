"""What can happen on the weekly boards, as the record puts it."""

from typing import Annotated, Literal

from msgspec import Meta

from league_rating.record.public import Id, PlayerId, Public

MAX_TOP = 100

ScoreGame = Literal["blockfill", "tmnf"]
Verdict = Literal["cleared", "struck", "restored"]
Count = Annotated[int, Meta(ge=1, lt=2**31)]
# Within the weeks of this century, which alone have ids.
Moment = Annotated[int, Meta(ge=947_000_000_000, le=4_100_000_000_000)]


class ScoreSettings(Public, frozen=True, tag="score-settings"):
    # For each place, from the first.
    points: tuple[Annotated[int, Meta(ge=1, le=10_000)], ...]
    review_margin_ms: Annotated[int, Meta(ge=0, lt=2**31)]
    review_top: Annotated[int, Meta(ge=1, le=MAX_TOP)]

    def __post_init__(self) -> None:
        if len(self.points) > self.review_top:
            raise ValueError("only places within the reviewed top can earn points")


class VerifiedTime(Public, frozen=True, tag="time"):
    attempt_id: Id
    player_id: PlayerId
    game: ScoreGame
    time_ms: Count
    finished_ms: Moment
    blocks: Count | None = None
    replay_hash: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")] | None = None
    track_uid: Annotated[str, Meta(pattern=r"^[!-~]{1,100}\Z")] | None = None
    author_time_ms: Count | None = None


class TimeVerdict(Public, frozen=True, tag="time-verdict"):
    attempt_id: Id
    verdict: Verdict
    # The admin decided on a time of their own.
    own: bool = False
    # A strike, or its undoing, of all the times that the player has so far in that game and week.
    whole_week: bool = False


class WeekEnd(Public, frozen=True, tag="week-end"):
    game: ScoreGame
    week: Annotated[str, Meta(pattern=r"^20\d\d-\d\d-\d\d\Z")]
