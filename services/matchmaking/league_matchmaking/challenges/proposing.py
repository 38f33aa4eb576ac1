"""Sending a challenge, and seeing beforehand what would come of it."""

from league_contracts import rpc
from league_contracts.challenges_pb2 import ChallengeOutlook, CreateChallengeRequest, ScheduledChallenge
from league_matchmaking.challenges import booking, store
from league_matchmaking.challenges.challenge import Actor, Side
from league_matchmaking.challenges.clan_sides import challenger_of
from league_matchmaking.challenges.limits import check_limits
from league_matchmaking.challenges.machine import create
from league_matchmaking.challenges.terms import TEAM_MATCH, Terms, room_terms, team_terms, with_times
from league_matchmaking.challenges.vetting import actor_of, outlook_of, vetted_sides
from league_matchmaking.settings import Settings
from league_runtime.accounts import require_offered
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.units import day_start_ms

feature = Feature[Settings]()


@feature.handle(rpc.CreateChallenge)
async def propose(service: Service[Settings], caller: Caller, request: CreateChallengeRequest) -> ScheduledChallenge:
    terms = with_times(await _terms_of(service, request), request.times_ms, service.clock.now_ms(), service.settings)
    actor = await actor_of(service, caller.player_id)
    sides = await _sides_of(service, terms, actor, request.to)
    for number, start_ms in enumerate(request.times_ms, 1):
        if refusal := await booking.foreseen_refusal(service, terms, sides, start_ms):
            detail = f"Time {number}: {refusal.detail}" if len(request.times_ms) > 1 else refusal.detail
            raise Refusal(refusal.status, detail, rule=refusal.rule, until_ms=refusal.until_ms)
    challenge_id = caller.creation_id or new_id()
    async with service.transaction() as tx:
        # One side's challenges are counted and stored one at a time, so its limits are exact.
        await tx.lock(f"challenges from {sides[0].id}")
        for earlier_attempt in await store.challenges_where(tx, "id = $1", challenge_id):
            return store.as_message(earlier_attempt, actor, tx.at)
        recent = "from_id = $1 AND (created_ms >= $2 OR status = 'pending')"
        sent = await store.challenges_where(tx, recent, sides[0].id, day_start_ms(tx.at.now_ms))
        check_limits(terms, sides[1].id, sent, tx.at, tx.settings)
        step = create(challenge_id, terms, sides, actor.player_id, tx.at, tx.settings)
        return store.as_message(await store.WORKFLOW.store(tx, step), actor, tx.at)


@feature.handle(rpc.PreviewChallenge)
async def preview(service: Service[Settings], caller: Caller, request: CreateChallengeRequest) -> ChallengeOutlook:
    terms = await _terms_of(service, request)
    if request.times_ms:
        terms = with_times(terms, request.times_ms, service.clock.now_ms(), service.settings)
    sides = await _sides_of(service, terms, await actor_of(service, caller.player_id), request.to)
    return await outlook_of(service, terms, sides, caller.player_id)


async def _terms_of(service: Service[Settings], request: CreateChallengeRequest) -> Terms:
    if request.format == TEAM_MATCH:
        # Gameplay leaves hidden games out, and they are to be refused as such.
        await require_offered(service, request.game)
        return team_terms(request, await booking.team_format(service))
    return room_terms(request)


async def _sides_of(service: Service[Settings], terms: Terms, actor: Actor, to_id: str) -> tuple[Side, Side]:
    return await vetted_sides(service, terms, [challenger_of(terms, actor, to_id), to_id], actor.player_id)
