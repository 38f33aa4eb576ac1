"""The life of a challenge, as a pure state machine.

pending ──▶ booking ──▶ accepted
   │           └──▶ pending again, or cancelled, if gameplay refuses the match
   └──▶ declined, withdrawn, lapsed or cancelled
"""

from dataclasses import dataclass, replace

from league_contracts.offer import OFFER_ID
from league_matchmaking.challenges import rules
from league_matchmaking.challenges.challenge import CHALLENGED, CHALLENGER, Actor, Challenge, Side, Status
from league_matchmaking.challenges.notices import notices_of
from league_matchmaking.challenges.settings import ChallengeSettings
from league_matchmaking.challenges.terms import Terms
from league_matchmaking.reasons import Reason
from league_matchmaking.rules import DELETION_ID
from league_runtime.instant import Instant
from league_runtime.step import Step, Timer

UNANSWERED_TIMER, TIMES_PASSED_TIMER, BOOKING_ERRAND = "challenge-unanswered", "challenge-times-pass", "book-challenge"
# The first attempt is made at once. The errand takes over if that has not succeeded by then.
ERRAND_DELAY_MS = 1_000
# Refusals that neither another time nor a captain can mend.
LASTING = (OFFER_ID, DELETION_ID, rules.CLAN_MEMBERSHIP_ID)

TOO_LATE: dict[Status, str] = {
    "booking": "This challenge has already been accepted. Its page shows the agreed time.",
    "accepted": "This challenge has already been accepted. Its page shows the agreed time.",
    "declined": "This challenge was declined. Send a new one.",
    "withdrawn": "This challenge was withdrawn. Send a new one.",
    "lapsed": "This challenge has lapsed. Send a new one.",
}


@dataclass(frozen=True)
class Accept:
    actor: Actor
    start_ms: int
    match_id: str


@dataclass(frozen=True)
class Decline:
    actor: Actor


@dataclass(frozen=True)
class Withdraw:
    actor: Actor


@dataclass(frozen=True)
class Cancel:
    """The league ends the challenge. One that is being booked ends only if gameplay refuses it."""

    reason: Reason


@dataclass(frozen=True)
class ChangeCaptains:
    clan_id: str
    captain_ids: tuple[str, ...]


@dataclass(frozen=True)
class Settle:
    """Gameplay has booked this match, or refused it."""

    match_id: str
    refused: Reason | None


@dataclass(frozen=True)
class Deadline:
    pass


Command = Accept | Decline | Withdraw | Cancel | ChangeCaptains | Settle | Deadline


def create(
    challenge_id: str, terms: Terms, sides: tuple[Side, Side], sender_id: str, at: Instant, settings: ChallengeSettings
) -> Step[Challenge]:
    expires_play_ms = at.play_ms + settings.fixture_answer_s * 1000
    challenge = Challenge(challenge_id, terms, sides, sender_id, at.now_ms, expires_play_ms)
    return Step(challenge, list(notices_of(None, challenge, at)), _timers(challenge, at))


def decide(stored: Challenge, command: Command, at: Instant) -> Step[Challenge]:
    after = _apply(stored.as_of(at), command, at).as_of(at)
    # A timer that fires early, as when an outage has just been credited, is set again.
    if after == stored and not (isinstance(command, Deadline) and after.status == "pending"):
        return Step(after)
    return Step(after, list(notices_of(stored, after, at)), _timers(after, at))


def _apply(challenge: Challenge, command: Command, at: Instant) -> Challenge:
    match command:
        case Accept():
            return _accept(challenge, command, at)
        case Decline(actor):
            _require_captain(challenge, actor, CHALLENGED, "decline")
            return challenge if challenge.status == "declined" else _ended(challenge, "declined", actor)
        case Withdraw(actor):
            _require_captain(challenge, actor, CHALLENGER, "withdraw")
            already_off = challenge.status in ("declined", "withdrawn", "lapsed", "cancelled")
            return challenge if already_off else _ended(challenge, "withdrawn", actor)
        case Cancel(reason) if challenge.status == "pending":
            return replace(challenge, status="cancelled", reason=reason)
        case Cancel(reason) if challenge.status == "booking":
            return replace(challenge, reason=reason)
        case ChangeCaptains(clan_id, captain_ids) if challenge.status in ("pending", "booking"):
            one, other = (replace(s, captain_ids=captain_ids) if s.id == clan_id else s for s in challenge.sides)
            return replace(challenge, sides=(one, other))
        case Settle(match_id, refused) if challenge.status == "booking" and match_id == challenge.match_id:
            if not refused:
                return replace(challenge, status="accepted", reason=None)
            status: Status = "cancelled" if challenge.reason or refused.rule in LASTING else "pending"
            reason = challenge.reason or refused
            return replace(challenge, status=status, answerer_id=None, start_ms=None, match_id=None, reason=reason)
    return challenge


def _accept(challenge: Challenge, command: Accept, at: Instant) -> Challenge:
    terms, start_ms = challenge.terms, command.start_ms
    _require_captain(challenge, command.actor, CHALLENGED, "accept")
    if challenge.start_ms == start_ms:
        return challenge
    booking = _ended(challenge, "booking", command.actor)
    if start_ms not in terms.times_ms:
        raise terms.refuse("`start_ms` must be one of the times that the challenge proposes.", 422)
    if not terms.can_meet(start_ms, at.now_ms):
        raise terms.too_late("That time", 409)
    return replace(booking, start_ms=start_ms, match_id=command.match_id)


def _ended(challenge: Challenge, status: Status, actor: Actor) -> Challenge:
    if challenge.status != "pending":
        raise challenge.reason.refusal() if challenge.reason else challenge.terms.refuse(TOO_LATE[challenge.status])
    return replace(challenge, status=status, answerer_id=actor.player_id, reason=None)


def _require_captain(challenge: Challenge, actor: Actor, side: int, deed: str) -> None:
    if challenge.side_of(actor) != side:
        whose = "challenged" if side == CHALLENGED else "challenging"
        raise challenge.terms.refuse(f"Only the {whose} side can {deed} a challenge.", 403)
    if not challenge.acts_for(actor, side):
        raise challenge.terms.refuse(f"Only the clan's owner and captains can {deed} it. Ask one of them.", 403)


def _timers(challenge: Challenge, at: Instant) -> list[Timer]:
    pending, booking = challenge.status == "pending", challenge.status == "booking"
    return [
        Timer(UNANSWERED_TIMER, challenge.id, challenge.expires_play_ms if pending else None, pausable=True),
        Timer(TIMES_PASSED_TIMER, challenge.id, challenge.closes_ms if pending else None),
        Timer(BOOKING_ERRAND, challenge.id, at.now_ms + ERRAND_DELAY_MS if booking else None),
    ]
