"""Asks gameplay to book an accepted challenge, until it has done so or refused."""

from collections.abc import Awaitable, Sequence

from league_contracts import rpc
from league_contracts.rooms_pb2 import RoomEntrant, StartRoomRequest
from league_contracts.team_matches_pb2 import CheckTeamMatchRequest, GetTeamMatchTermsRequest, StartTeamMatchRequest
from league_matchmaking.challenges import store
from league_matchmaking.challenges.challenge import Challenge, Side
from league_matchmaking.challenges.machine import BOOKING_ERRAND, Settle
from league_matchmaking.challenges.terms import TEAM_MATCH, TeamFormat, Terms
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, refusal_of
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.errand(BOOKING_ERRAND)
async def retry(service: Service[Settings], challenge_id: str) -> None:
    if (challenge := await store.find(service.db, challenge_id)).status == "booking":
        await book(service, challenge)


async def book(service: Service[Settings], challenge: Challenge) -> tuple[Challenge, Refusal | None]:
    """Returns once gameplay's verdict is stored, and raises if there is none yet. Attempts may overlap."""
    assert challenge.match_id
    refusal = await refusal_of(_start(service, challenge))
    reason = Reason(refusal.rule, refusal.detail) if refusal else None
    async with service.transaction() as tx:
        return await store.WORKFLOW.run(tx, challenge.id, Settle(challenge.match_id, reason)), refusal


async def team_format(service: Service[Settings]) -> TeamFormat:
    allowed = await service.peers.call(rpc.GetTeamMatchTerms, GetTeamMatchTermsRequest())
    return TeamFormat(allowed.games, allowed.mode, allowed.boards, allowed.min_lead_ms)


async def foreseen_refusal(
    service: Service[Settings], terms: Terms, sides: Sequence[Side], start_ms: int
) -> Refusal | None:
    """Why gameplay would not book a match for this time. Only a team match can clash with another."""
    if terms.format != TEAM_MATCH:
        return None
    check = CheckTeamMatchRequest(match=_team_match("", terms, sides, start_ms, ""))
    return await refusal_of(service.peers.call(rpc.CheckTeamMatch, check))


def _start(service: Service[Settings], challenge: Challenge) -> Awaitable[object]:
    assert challenge.match_id
    assert challenge.start_ms
    terms = challenge.terms
    if terms.format == TEAM_MATCH:
        match = _team_match(challenge.match_id, terms, challenge.sides, challenge.start_ms, challenge.id)
        return service.peers.call(rpc.StartTeamMatch, match)
    room = StartRoomRequest(
        id=challenge.match_id,
        format=terms.format,
        game=terms.game,
        mode=terms.mode,
        kind=terms.kind,
        best_of=terms.best_of,
        sides=[
            RoomEntrant(lineup_id=side.lineup_id) if side.lineup_id else RoomEntrant(player_id=side.id)
            for side in challenge.sides
        ],
        origin_id=challenge.id,
        start_ms=challenge.start_ms,
    )
    return service.peers.call(rpc.StartRoom, room)


def _team_match(
    match_id: str, terms: Terms, sides: Sequence[Side], start_ms: int, origin_id: str
) -> StartTeamMatchRequest:
    return StartTeamMatchRequest(
        id=match_id,
        game=terms.game,
        kind=terms.kind,
        boards=terms.boards,
        clan_ids=[side.id for side in sides],
        start_ms=start_ms,
        origin_id=origin_id,
    )
