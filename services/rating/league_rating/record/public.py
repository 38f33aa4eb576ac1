"""The building blocks of entries.

Every entry is public for ever, so its models are an allow-list: no field takes a name or free text. Published entries
must stay readable, so a field is never removed, a new one needs a default, and no default ever changes.
"""

from collections.abc import Sized
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from league_runtime.units import DAY_MS

PlayerId = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.:-]{1,100}\Z")]
Word = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]{0,39}\Z")]
MAX_MOVE_LENGTH = 100
Move = Annotated[str, Meta(pattern=r"^[ -~]+\Z", max_length=MAX_MOVE_LENGTH)]
Amount = Annotated[int, Meta(ge=0, le=2**53)]
Positive = Annotated[int, Meta(ge=1, le=2**53)]
MatchKind = Literal["casual", "rated", "friendly", "tournament"]
Score = Literal["win", "draw", "loss"]
Club = Literal["bitcoinia", "etheryst"]
CLUBS: tuple[Club, ...] = get_args(Club)

WEEK_MS = 7 * DAY_MS
# Race points are kept in millionths.
POINT = 1_000_000


class Public(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    pass


class Side(Public, frozen=True):
    player_ids: tuple[PlayerId, ...]
    lineup_id: Id | None = None
    bot: Id | None = None
    place: Positive | None = None
    # In a game at a table.
    team: Literal[0, 1, 2] = 0
    forfeit: bool = False
    loot_sats: Amount = 0

    def has_forfeited(self, among: Sized) -> bool:
        """Unless a ruling has lifted it from the last place."""
        return self.forfeit and self.place == len(among)


Sides = Annotated[tuple[Side, ...], Meta(min_length=2, max_length=8)]


def players_of(sides: tuple[Side, ...]) -> list[str]:
    return [player for side in sides for player in side.player_ids]
