"""What may be offered: an invite as it was asked for, and a rematch (`game.rematch`)."""

from collections.abc import Sequence

from league_contracts.gameplay_pb2 import Match
from league_contracts.matchmaking_pb2 import CreateInviteRequest
from league_matchmaking import rules
from league_matchmaking.invites.invite import Invite, Terms
from league_matchmaking.settings import Settings
from league_runtime.ids import PUBLIC_KEY
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from league_runtime.units import next_day_ms


def invite_terms(sender_id: str, request: CreateInviteRequest) -> Terms:
    if request.to and not PUBLIC_KEY.fullmatch(request.to):
        raise Refusal(422, "`to` must be a player's id: 64 lower-case hex digits. Leave it out for an open challenge.")
    if request.to == sender_id:
        raise rules.LIVE_INVITE.refuse("You cannot invite yourself. Choose another player.", status=422)
    if request.to and request.posted:
        raise rules.OPEN_INVITE.refuse("Only an open challenge can be posted. Leave out `to` or `posted`.", status=422)
    kind = "friendly" if request.friendly else "rated" if request.rated else "casual"
    return Terms(sender_id, request.to or None, request.game, request.mode, kind, request.posted)


def rematch_terms(sender_id: str, match: Match) -> Terms:
    if sender_id not in match.players:
        raise rules.REMATCH.refuse("Only a game's own players can offer a rematch. Send an invite.", status=403)
    if len(match.players) != 2 or len(match.sides) > 2:
        raise rules.REMATCH.refuse("Only a game between two players has a rematch. Send an invite.")
    if match.status == "playing":
        raise rules.REMATCH.refuse("This game is still being played. Offer a rematch when it has ended.")
    first, second = match.players
    kind = match.kind if match.kind in ("rated", "friendly") else "casual"
    invitee_id = second if sender_id == first else first
    return Terms(sender_id, invitee_id, match.game, match.mode, kind, rematch_of=match.id, first_mover_id=second)


def check_room_for_another(pending: Sequence[Invite], at: Instant, settings: Settings) -> None:
    if len(pending) >= settings.max_pending_invites:
        raise rules.LIVE_INVITE.refuse(
            f"You already have {len(pending)} invites out. Withdraw one, or wait for one to lapse.",
            status=429,
            until_ms=at.rule_time_of(min(each.expires_play_ms for each in pending)),
        )


def check_challenge_limit(terms: Terms, sent_today: Sequence[Invite], at: Instant, settings: Settings) -> None:
    """A challenge counts once it is sent, whatever becomes of it."""
    invitees = [each.terms.invitee_id for each in sent_today if each.terms.game == terms.game]
    if len(invitees) >= settings.challenges_per_day:
        detail = f"You have sent {len(invitees)} challenges in this game today. Send more tomorrow."
    elif terms.invitee_id and invitees.count(terms.invitee_id) >= settings.challenges_per_opponent:
        detail = f"You have challenged this player {invitees.count(terms.invitee_id)} times in this game today."
    else:
        return
    raise rules.CHALLENGE_LIMIT.refuse(detail, status=429, until_ms=next_day_ms(at.now_ms))
