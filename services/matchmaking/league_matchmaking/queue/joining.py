"""Joining and leaving the queue."""

from collections.abc import Sequence
from functools import partial

from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_contracts.matchmaking_pb2 import JoinQueueRequest, LeaveQueueRequest, Search
from league_matchmaking.neighbours import engaged_among, load_catalogue
from league_matchmaking.players import lock_players
from league_matchmaking.queue import searches
from league_matchmaking.queue.searches import Wish
from league_matchmaking.rated.gate import check_rated
from league_matchmaking.settings import Settings
from league_matchmaking.starts.starter import Starter
from league_matchmaking.starts.turns import Unsettled, once_settled
from league_runtime import idempotency
from league_runtime.batcher import Batcher
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.JoinQueue)
async def join(service: Service[Settings], caller: Caller, request: JoinQueueRequest) -> Search:
    modes = (await load_catalogue(service)).modes_to_search(request.game, request.modes)
    season = await check_rated(service, request.game, modes[0], caller.player_id) if request.rated else 0
    wish = Wish(caller.player_id, request.game, modes, request.rated, season)
    return await once_settled(service, partial(service.part(_joins).submit, (wish, caller)))


@feature.handle(rpc.LeaveQueue)
async def leave(service: Service[Settings], caller: Caller, request: LeaveQueueRequest) -> Done:
    async with service.transaction() as tx:
        (player,) = (await lock_players(tx, [caller.player_id])).values()
        await searches.end(tx, "left", "player_id = $1", player.id)
    if player.starting_match_id:
        # Too late for this match. Waiting for it means that none can surprise the player after the answer.
        await service.part(Starter).resume(player.starting_match_id)
    return Done()


def _joins(service: Service[Settings]) -> Batcher[tuple[Wish, Caller], Search]:
    return Batcher(service, partial(_join_all, service))


async def _join_all(service: Service[Settings], joins: Sequence[tuple[Wish, Caller]]) -> list[Search | Exception]:
    latest = {wish.player_id: wish for wish, _ in joins}
    asked_ms = service.clock.now_ms()
    seated = await engaged_among(service, latest)
    answers: dict[str, Search | Exception] = {player_id: why.refusal() for player_id, why in seated.items()}
    async with service.transaction() as tx:
        for player in (await lock_players(tx, latest.keys() - seated.keys())).values():
            if not player.is_settled_since(asked_ms):
                answers[player.id] = Unsettled([player])
        if free := latest.keys() - answers.keys():
            await searches.begin(tx, [latest[player_id] for player_id in free], asked_ms)
            for player_id, ticket in (await searches.tickets_of(tx, free)).items():
                answers[player_id] = searches.as_message(ticket, tx.at, tx.settings)
        # With the search itself: by the time of a retry it may have become a match, and must not begin again.
        for _, caller in joins:
            if idempotency.applies(rpc.JoinQueue, caller) and isinstance(answer := answers[caller.player_id], Search):
                await idempotency.remember(tx, caller, answer)
    return [answers[wish.player_id] for wish, _ in joins]
