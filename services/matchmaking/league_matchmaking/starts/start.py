"""A match that two players have agreed on, and what became of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from league_matchmaking.reasons import Reason

# The origin of a casual 1v1, which starts as a match room.
DUEL = "duel"


@dataclass(frozen=True, slots=True)
class Start:
    match_id: str
    game: str
    mode: str
    kind: str
    player_ids: tuple[str, ...]
    origin_kind: str
    origin_id: str = ""
    # The first player moves first. Otherwise gameplay chooses.
    keep_order: bool = False
    live: bool = True
    # In a match room, each player's.
    platforms: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Refused:
    """Gameplay did not start the match."""

    reason: Reason
    # The players whom the refusal is about. The others go on as if the match had never been agreed.
    culprits: frozenset[str]
    # What only a culprit is told, such as their trust rank.
    own_reasons: Mapping[str, Reason] = field(default_factory=dict)

    def reason_for(self, culprit: str) -> Reason:
        return self.own_reasons.get(culprit, self.reason)
