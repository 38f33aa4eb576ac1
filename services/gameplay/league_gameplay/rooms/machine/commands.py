"""What can be done to a room."""

from dataclasses import dataclass

from league_gameplay.matches.record import Ruling
from league_gameplay.rooms.machine.room import Score, WhyCasual, Wish


@dataclass(frozen=True, slots=True)
class DoStep:
    step: str


@dataclass(frozen=True, slots=True)
class ClaimNoShow:
    pass


@dataclass(frozen=True, slots=True)
class PickRoster:
    players: tuple[str, ...]
    # Why one of the newcomers may not play rated.
    obstacle: WhyCasual | None = None


@dataclass(frozen=True, slots=True)
class EnterGame:
    number: int
    winner: int


@dataclass(frozen=True, slots=True)
class RemoveGame:
    number: int


@dataclass(frozen=True, slots=True)
class SendScore:
    score: Score


@dataclass(frozen=True, slots=True)
class AcceptScore:
    score: Score


@dataclass(frozen=True, slots=True)
class Propose:
    wish: Wish


@dataclass(frozen=True, slots=True)
class DropProposal:
    pass


@dataclass(frozen=True, slots=True)
class RestartGame:
    game_number: int
    restart_number: int
    early: bool


@dataclass(frozen=True, slots=True)
class Object:
    grounds: str
    text: str
    has_evidence: bool


@dataclass(frozen=True, slots=True)
class Decline:
    pass


Action = (
    DoStep
    | ClaimNoShow
    | PickRoster
    | EnterGame
    | RemoveGame
    | SendScore
    | AcceptScore
    | Propose
    | DropProposal
    | RestartGame
    | Object
    | Decline
)


@dataclass(frozen=True, slots=True)
class Act:
    player_id: str
    action: Action


@dataclass(frozen=True, slots=True)
class Tick:
    pass


@dataclass(frozen=True, slots=True)
class Muster:
    """Who is in a side's lineup now, and who leads it."""

    side: int
    lineup: tuple[str, ...]
    captains: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Settle:
    """Rating's answer. With a cause, the match is casual."""

    why_casual: WhyCasual | None


@dataclass(frozen=True, slots=True)
class Decide:
    """No winner voids the match."""

    ruling: Ruling
    winner: int | None
    forfeit: bool = False
    score: Score = ()
    # None leaves an earlier finding as it is.
    false_report: int | None = None


@dataclass(frozen=True, slots=True)
class Direct:
    """The decision of the room's tournament, at any stage. No places voids the match."""

    ruling: Ruling
    places: tuple[int, ...]
    forfeit: bool = False
    score: Score = ()


@dataclass(frozen=True, slots=True)
class Delay:
    held: bool
    # All extensions so far, together.
    extended_ms: int


@dataclass(frozen=True, slots=True)
class Forget:
    """The player has deleted their account."""

    player_id: str


Command = Act | Tick | Muster | Settle | Decide | Direct | Delay | Forget
