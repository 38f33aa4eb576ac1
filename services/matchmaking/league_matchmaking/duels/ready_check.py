"""The ready check (`duel.ready`), as a pure state machine.

open ──▶ starting ──▶ started
  └─────────┴──▶ off
"""

from dataclasses import dataclass, replace
from typing import Literal

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_matchmaking import rules
from league_matchmaking.duels.pairing import Entrant
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_matchmaking.starts.start import DUEL, Refused, Start
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.step import Step, Timer

TIMER = "ready-check-ends"

MISSED = Reason(rules.DUEL_READY.id, "You did not press Ready in time, so the match is off.")
DECLINED = Reason(rules.DUEL_READY.id, "You declined the match.")
OPPONENT_OUT = "Your opponent was not ready to play, so the match is off."

Origin = Literal["search", "invite", "rematch"]


@dataclass(frozen=True)
class ReadyCheck:
    id: str
    game: str
    entrants: tuple[Entrant, ...]
    origin: Origin
    created_ms: int
    deadline_play_ms: int
    ready: frozenset[str] = frozenset()
    status: Literal["open", "starting", "started", "off"] = "open"
    # Those because of whom it is off, and what they are told.
    culprits: frozenset[str] = frozenset()
    ended: Reason | None = None

    @property
    def player_ids(self) -> frozenset[str]:
        return frozenset(each.player_id for each in self.entrants)

    @property
    def to_the_front(self) -> list[Entrant]:
        """Who returns to the front of the queue once it is off. A searcher needs no press if it was cut short."""
        entitled = self.player_ids if self.origin == "search" else self.ready
        return [each for each in self.entrants if self.status == "off" and each.player_id in entitled - self.culprits]

    def ended_for(self, player_id: str) -> Reason | None:
        if self.ended is None or player_id in self.culprits:
            return self.ended
        back = any(each.player_id == player_id for each in self.to_the_front)
        return Reason(rules.DUEL_READY.id, OPPONENT_OUT + (" You are at the front of the queue." if back else ""))

    def as_of(self, at: Instant) -> "ReadyCheck":
        """The deadline decides, not the timer: one that fires late must not admit a late press."""
        overdue = self.status == "open" and at.play_ms >= self.deadline_play_ms
        return _off(self, self.player_ids - self.ready, MISSED) if overdue else self


@dataclass(frozen=True)
class Press:
    player_id: str


@dataclass(frozen=True)
class Decline:
    player_id: str


@dataclass(frozen=True)
class CallOff:
    """These players can no longer play. Once both are ready, only gameplay's verdict counts."""

    player_ids: frozenset[str]
    reason: Reason


@dataclass(frozen=True)
class Settle:
    """Gameplay has opened the room, or refused it."""

    refused: Refused | None


@dataclass(frozen=True)
class Deadline:
    pass


Command = Press | Decline | CallOff | Settle | Deadline


def no_such_check() -> Refusal:
    return Refusal(404, "You have no such ready check.")


def create(
    check_id: str, game: str, entrants: tuple[Entrant, ...], origin: Origin, at: Instant, settings: Settings
) -> Step[ReadyCheck]:
    check = ReadyCheck(check_id, game, entrants, origin, at.now_ms, at.play_ms + settings.duel_ready_s * 1000)
    return Step(check, _notices(check, "duel-ready", at), [_timer(check)])


def decide(stored: ReadyCheck, command: Command, at: Instant) -> Step[ReadyCheck]:
    if isinstance(command, Press | Decline) and command.player_id not in stored.player_ids:
        raise no_such_check()
    check = _apply(stored.as_of(at), command)
    closed = stored.status == "open" and check.status != "open"
    return Step(check, _notices(check, "", at) if closed else [], [_timer(check)])


def start_of(check: ReadyCheck) -> Start:
    player_ids, platforms = zip(*((each.player_id, each.platform) for each in check.entrants), strict=True)
    return Start(check.id, check.game, "1v1", "casual", player_ids, DUEL, check.id, platforms=platforms)


def _apply(check: ReadyCheck, command: Command) -> ReadyCheck:
    match check.status, command:
        case "open", Press(player_id):
            ready = check.ready | {player_id}
            return replace(check, ready=ready, status="starting" if ready == check.player_ids else "open")
        case "open", Decline(player_id):
            return _off(check, frozenset({player_id}), DECLINED)
        case "open", CallOff(player_ids, reason):
            return _off(check, player_ids & check.player_ids, reason)
        case "starting" | "started", Decline():
            raise rules.DUEL_READY.refuse("Both of you were ready, so the match is on. Go to its room.")
        case "starting", Settle(refused):
            return _off(check, refused.culprits, refused.reason) if refused else replace(check, status="started")
    return check


def _off(check: ReadyCheck, culprits: frozenset[str], reason: Reason) -> ReadyCheck:
    return replace(check, status="off", culprits=culprits, ended=reason)


def _timer(check: ReadyCheck) -> Timer:
    return Timer(TIMER, check.id, check.deadline_play_ms if check.status == "open" else None, pausable=True)


def _notices(check: ReadyCheck, kind: str, at: Instant) -> list[NoticeRaised]:
    """A notice without a kind takes back the earlier one."""
    return [
        NoticeRaised(
            player_id=one.player_id,
            notice=Notice(
                kind=kind,
                subject_id=f"{check.game}:{check.id}",
                game=check.game,
                mode="1v1",
                player_id=other.player_id,
                due_ms=at.rule_time_of(check.deadline_play_ms),
                at_ms=at.now_ms,
            ),
        )
        for one, other in zip(check.entrants, reversed(check.entrants), strict=True)
    ]
