"""An invite to a casual 1v1 (`duel.find`) or to its rematch (`duel.rematch`), as a pure state machine.

pending ──▶ accepted, which opens a ready check
   └──▶ declined, withdrawn or lapsed
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_matchmaking import rules
from league_matchmaking.duels.pairing import Entrant
from league_matchmaking.invites.invite import TOO_LATE, no_such_invite
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.instant import Instant
from league_runtime.step import Step, Timer

TIMER = "duel-invite-lapses"


@dataclass(frozen=True)
class Terms:
    game: str
    sender: Entrant
    invitee: Entrant
    rematch_of: str | None = None

    @property
    def player_ids(self) -> list[str]:
        return [self.sender.player_id, self.invitee.player_id]


@dataclass(frozen=True)
class Invite:
    id: str
    terms: Terms
    created_ms: int
    expires_play_ms: int
    status: Literal["pending", "accepted", "declined", "withdrawn", "lapsed"] = "pending"
    check_id: str | None = None
    ended: Reason | None = None

    def as_of(self, at: Instant) -> "Invite":
        """The deadline decides, not the timer."""
        overdue = self.status == "pending" and at.play_ms >= self.expires_play_ms
        return replace(self, status="lapsed") if overdue else self


@dataclass(frozen=True)
class Accept:
    player_id: str
    check_id: str


@dataclass(frozen=True)
class Drop:
    """The invitee declines, or the sender withdraws."""

    player_id: str


@dataclass(frozen=True)
class Cancel:
    """The league withdraws the invite, if it is still pending."""

    reason: Reason


@dataclass(frozen=True)
class Deadline:
    pass


Command = Accept | Drop | Cancel | Deadline


def create(
    invite_id: str, terms: Terms, out: Sequence[Invite], at: Instant, settings: Settings, until_ms: int | None = None
) -> Step[Invite]:
    """`out` are the sender's pending invites. An offer of a rematch does not outlast `until_ms`."""
    if len(out) >= settings.duel_max_invites:
        raise rules.DUEL_FIND.refuse(
            f"You already have {len(out)} invites out. Withdraw one, or wait for one to lapse.",
            status=429,
            until_ms=at.rule_time_of(min(each.expires_play_ms for each in out)),
        )
    lapse_ms = settings.duel_invite_lapse_s * 1000
    lapse_ms = lapse_ms if until_ms is None else min(lapse_ms, until_ms - at.now_ms)
    invite = Invite(invite_id, terms, at.now_ms, at.play_ms + lapse_ms)
    return Step(invite, [_notice(invite, "duel-rematch" if terms.rematch_of else "duel-invite", at)], [_timer(invite)])


def decide(stored: Invite, command: Command, at: Instant) -> Step[Invite]:
    invite = _apply(stored.as_of(at), command)
    # One who missed an invite keeps its notice.
    taken_back = invite != stored and invite.status != "lapsed"
    return Step(invite, [_notice(invite, "", at)] if taken_back else [], [_timer(invite)])


def _apply(invite: Invite, command: Command) -> Invite:
    sender_id, _ = player_ids = invite.terms.player_ids
    if isinstance(command, Accept | Drop) and command.player_id not in player_ids:
        raise no_such_invite()
    match invite.status, command:
        case _, Accept(player_id) if player_id == sender_id:
            raise rules.DUEL_FIND.refuse("This is your own invite. Wait for your opponent to accept it.", status=403)
        case "pending", Accept(_, check_id):
            return replace(invite, status="accepted", check_id=check_id)
        case "pending", Drop(player_id):
            return replace(invite, status="withdrawn" if player_id == sender_id else "declined")
        case "pending", Cancel(reason):
            return replace(invite, status="withdrawn", ended=reason)
        case "accepted", Drop():
            raise rules.DUEL_FIND.refuse("This invite has already been accepted. Decline its ready check instead.")
        case "declined" | "withdrawn" | "lapsed", Accept():
            raise invite.ended.refusal() if invite.ended else rules.DUEL_FIND.refuse(TOO_LATE[invite.status])
    return invite


def _timer(invite: Invite) -> Timer:
    return Timer(TIMER, invite.id, invite.expires_play_ms if invite.status == "pending" else None, pausable=True)


def _notice(invite: Invite, kind: str, at: Instant) -> NoticeRaised:
    terms = invite.terms
    about = Notice(
        kind=kind,
        subject_id=f"{terms.game}:{invite.id}",
        game=terms.game,
        mode="1v1",
        player_id=terms.sender.player_id,
        due_ms=at.rule_time_of(invite.expires_play_ms),
        at_ms=at.now_ms,
    )
    return NoticeRaised(player_id=terms.invitee.player_id, notice=about)
