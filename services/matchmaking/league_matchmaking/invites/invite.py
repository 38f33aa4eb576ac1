"""The life of an invite, as a pure state machine.

pending ──▶ starting ──▶ accepted
   │           └──▶ pending again, or withdrawn, if gameplay refuses the match
   └──▶ declined, withdrawn or lapsed
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_matchmaking import rules
from league_matchmaking.reasons import ALREADY_PLAYING, RESERVED, SENDER_PLAYING, SENDER_RESERVED, Reason
from league_matchmaking.settings import Settings
from league_matchmaking.starts.start import Refused, Start
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.rules import Rule
from league_runtime.step import Step, Timer

LAPSE_TIMER = "invite-lapses"

Status = Literal["pending", "starting", "accepted", "declined", "withdrawn", "lapsed"]

TOO_LATE: dict[Status, str] = {
    "starting": "This invite has already been accepted.",
    "accepted": "This invite has already been accepted.",
    "declined": "This invite was declined. Send a new one, or try the queue.",
    "withdrawn": "This invite was withdrawn. Send a new one, or try the queue.",
    "lapsed": "This invite has lapsed. Send a new one, or try the queue.",
}


@dataclass(frozen=True)
class Terms:
    sender_id: str
    # None for an open challenge.
    invitee_id: str | None
    game: str
    mode: str
    kind: str
    posted: bool = False
    rematch_of: str | None = None
    # None if the league chooses.
    first_mover_id: str | None = None
    # False for a challenge to a correspondence game, which has nothing to do with anyone's live match.
    live: bool = True

    @property
    def player_ids(self) -> list[str]:
        return [self.sender_id, self.invitee_id] if self.invitee_id else [self.sender_id]

    @property
    def rule(self) -> Rule:
        if not self.live:
            return rules.CHALLENGE_OPEN
        return rules.REMATCH if self.rematch_of else rules.LIVE_INVITE if self.invitee_id else rules.OPEN_INVITE


@dataclass(frozen=True)
class Invite:
    id: str
    terms: Terms
    created_ms: int
    expires_play_ms: int
    status: Status = "pending"
    acceptor_id: str | None = None
    match_id: str | None = None
    ended: Reason | None = None

    def as_of(self, at: Instant) -> "Invite":
        """The deadline decides, not the timer: one that fires late must not admit a late answer."""
        overdue = self.status == "pending" and at.play_ms >= self.expires_play_ms
        return replace(self, status="lapsed") if overdue else self

    def is_visible_to(self, player_id: str) -> bool:
        return self.terms.invitee_id is None or player_id in self.terms.player_ids


@dataclass(frozen=True)
class Accept:
    player_id: str
    match_id: str


@dataclass(frozen=True)
class Decline:
    player_id: str


@dataclass(frozen=True)
class Withdraw:
    player_id: str


@dataclass(frozen=True)
class Cancel:
    """The league withdraws the invite, if it is still pending."""

    reason: Reason


@dataclass(frozen=True)
class Settle:
    """Gameplay has started the invite's match, or refused it."""

    refused: Refused | None


@dataclass(frozen=True)
class Deadline:
    pass


Command = Accept | Decline | Withdraw | Cancel | Settle | Deadline


def no_such_invite() -> Refusal:
    return Refusal(404, "There is no such invite, or it is meant for someone else. Check the link, and sign in.")


def create(invite_id: str, terms: Terms, at: Instant, settings: Settings) -> Step[Invite]:
    lapse_s = settings.invite_lapse_s if terms.invitee_id else settings.open_lapse_s
    lapse_s = lapse_s if terms.live else settings.challenge_lapse_s
    return _changed(Invite(invite_id, terms, at.now_ms, at.play_ms + lapse_s * 1000), at)


def decide(stored: Invite, command: Command, at: Instant) -> Step[Invite]:
    after = _apply(stored.as_of(at), command).as_of(at)
    if after != stored:
        return _changed(after, at)
    # A timer that fires early, as when an outage has just been credited, is set again.
    return Step(after, timers=[_timer(after)] if isinstance(command, Deadline) else [])


def start_of(invite: Invite) -> Start:
    """The match that an accepted invite asks gameplay for."""
    terms = invite.terms
    assert invite.match_id
    assert invite.acceptor_id
    order = sorted((terms.sender_id, invite.acceptor_id), key=lambda player_id: player_id != terms.first_mover_id)
    origin = ("rematch", terms.rematch_of) if terms.rematch_of else ("invite", invite.id)
    return Start(
        invite.match_id,
        terms.game,
        terms.mode,
        terms.kind,
        tuple(order),
        *origin,
        bool(terms.first_mover_id),
        terms.live,
    )


def _apply(invite: Invite, command: Command) -> Invite:
    terms = invite.terms
    if isinstance(command, Accept | Decline | Withdraw) and not invite.is_visible_to(command.player_id):
        raise no_such_invite()
    match command:
        case Accept(player_id, match_id):
            if player_id == terms.sender_id:
                raise terms.rule.refuse("This is your own invite. Wait for an opponent to accept it.", status=403)
            if player_id == invite.acceptor_id:
                return invite
            return replace(_pending(invite), status="starting", acceptor_id=player_id, match_id=match_id)
        case Decline(player_id):
            if player_id != terms.invitee_id:
                raise terms.rule.refuse("Only an invited player can decline. Its sender can withdraw it.", status=403)
            return invite if invite.status == "declined" else replace(_pending(invite), status="declined")
        case Withdraw(player_id):
            if player_id != terms.sender_id:
                raise terms.rule.refuse("Only its sender can withdraw an invite.", status=403)
            already_off = invite.status in ("declined", "withdrawn", "lapsed")
            return invite if already_off else replace(_pending(invite), status="withdrawn")
        case Cancel(reason) if invite.status == "pending":
            return replace(invite, status="withdrawn", ended=reason)
        case Settle(refused) if invite.status == "starting":
            return _after_refusal(invite, refused) if refused else replace(invite, status="accepted")
    return invite


def _after_refusal(invite: Invite, refused: Refused) -> Invite:
    """An acceptor who cannot play does not cost the sender their invite. A challenge outlasts a team match, too."""
    reopened = replace(invite, status="pending", acceptor_id=None, match_id=None)
    if invite.terms.sender_id not in refused.culprits or (refused.reason == RESERVED and not invite.terms.live):
        return reopened
    reason = {ALREADY_PLAYING: SENDER_PLAYING, RESERVED: SENDER_RESERVED}.get(refused.reason, refused.reason)
    return replace(reopened, status="withdrawn", ended=reason)


def _pending(invite: Invite) -> Invite:
    if invite.status != "pending":
        raise invite.ended.refusal() if invite.ended else invite.terms.rule.refuse(TOO_LATE[invite.status])
    return invite


def _changed(invite: Invite, at: Instant) -> Step[Invite]:
    return Step(invite, list(_notices(invite, at)), [_timer(invite)])


def _timer(invite: Invite) -> Timer:
    return Timer(LAPSE_TIMER, invite.id, invite.expires_play_ms if invite.status == "pending" else None, pausable=True)


def _notices(invite: Invite, at: Instant) -> Iterator[NoticeRaised]:
    """A notice without a kind takes back the earlier one. One who missed an invite keeps theirs, with its deadline."""
    terms = invite.terms

    def notice(to: str, kind: str, other: str | None, due_ms: int | None = None) -> NoticeRaised:
        about = Notice(
            kind=kind,
            subject_id=invite.id,
            game=terms.game,
            mode=terms.mode,
            player_id=other,
            due_ms=due_ms,
            at_ms=at.now_ms,
        )
        return NoticeRaised(player_id=to, notice=about)

    if terms.invitee_id and invite.status == "pending":
        due_ms = at.rule_time_of(invite.expires_play_ms)
        yield notice(terms.invitee_id, "invite" if terms.live else "challenge", terms.sender_id, due_ms)
    elif terms.invitee_id and invite.status in ("accepted", "declined", "withdrawn"):
        yield notice(terms.invitee_id, "", terms.sender_id)
    if invite.status in ("declined", "lapsed") and not terms.live:
        yield notice(terms.sender_id, invite.status, terms.invitee_id)
