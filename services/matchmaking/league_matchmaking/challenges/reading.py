"""Showing and listing challenges."""

from collections.abc import AsyncIterator

from league_contracts import challenges_pb2 as pb
from league_contracts import rpc
from league_matchmaking.challenges import store
from league_matchmaking.challenges.vetting import actor_of, outlook_of
from league_matchmaking.invites.reading import NEWEST, NEXT_PAGE
from league_matchmaking.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import MAX_SIZE, Page
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.GetChallengeLimits)
async def limits(service: Service[Settings], _: Caller, request: pb.GetChallengeLimitsRequest) -> pb.ChallengeLimits:
    settings = service.settings
    return pb.ChallengeLimits(max_times=settings.fixture_times, ahead_ms=settings.fixture_ahead_s * 1000)


@feature.handle(rpc.GetChallenge)
async def get(service: Service[Settings], caller: Caller, request: pb.GetChallengeRequest) -> pb.ScheduledChallenge:
    challenge = await store.find(service.db, request.id)
    return store.as_message(challenge, await actor_of(service, caller.player_id), service.clock.instant())


@feature.handle(rpc.GetChallengeOutlook)
async def outlook(
    service: Service[Settings], caller: Caller, request: pb.GetChallengeOutlookRequest
) -> pb.ChallengeOutlook:
    challenge = (await store.find(service.db, request.id)).as_of(service.clock.instant())
    challenge.side_of(await actor_of(service, caller.player_id))
    if challenge.status != "pending":
        return pb.ChallengeOutlook()
    return await outlook_of(service, challenge.terms, challenge.sides, caller.player_id)


@feature.handle(rpc.ListMyChallenges)
async def mine(
    service: Service[Settings], caller: Caller, request: pb.ListMyChallengesRequest
) -> pb.ListChallengesResponse:
    page, actor = Page.of(request, *NEWEST), await actor_of(service, caller.player_id)
    condition = f"(from_id = ANY($4) OR to_id = ANY($4)) AND {'NOT' * request.ended} {store.OPEN} AND {NEXT_PAGE}"
    own_ids = [each for each in (actor.player_id, actor.clan_id) if each]
    found = await store.challenges_where(service.db, condition, *page.after, page.limit, own_ids)
    shown, token = page.cut(found, lambda challenge: (challenge.created_ms, challenge.id))
    items = [store.as_message(each, actor, service.clock.instant()) for each in shown]
    return pb.ListChallengesResponse(items=items, next_page_token=token)


@feature.export("challenges")
async def export(service: Service[Settings], player_id: str) -> AsyncIterator[pb.ScheduledChallenge]:
    condition = f"(sender_id = $4 OR to_id = $4 OR answerer_id = $4) AND {NEXT_PAGE}"
    after = NEWEST
    while challenges := await store.challenges_where(service.db, condition, *after, MAX_SIZE, player_id):
        for challenge in challenges:
            yield store.as_message(challenge, None, service.clock.instant())
        after = challenges[-1].created_ms, challenges[-1].id
