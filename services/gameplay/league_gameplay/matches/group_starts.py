"""Begins plain live matches, such as the queue's casual ones, in one transaction for all that are waiting.

It refuses nothing. A start that meets any obstacle is left untouched, to be judged alone.
"""

from collections.abc import Sequence
from functools import partial

import asyncpg

from league_contracts.gameplay_pb2 import Match, StartMatchRequest
from league_gameplay.games import REFEREED
from league_gameplay.games.table_game import TableGame
from league_gameplay.matches import reservations, seats, start_ids, store, waiting_games
from league_gameplay.matches.beginning import begin_all
from league_gameplay.matches.new_records import new_records
from league_gameplay.refereed.modes import time_control
from league_gameplay.settings import Settings
from league_runtime.batcher import Batcher
from league_runtime.logs import request_id
from league_runtime.service import Service

# With the id of the request that caused it.
Asked = tuple[StartMatchRequest, str]


async def begin_in_group(service: Service[Settings], request: StartMatchRequest) -> Match | None:
    """Gives the match if it has begun. Otherwise nothing is stored."""
    game = REFEREED[request.game]
    is_plain = request.kind in ("casual", "friendly") and not request.HasField("first_move_by_ms")
    if not is_plain or isinstance(game, TableGame) or not time_control(request.mode, service.settings, game).live:
        return None
    try:
        return await service.part(_starts).submit((request, request_id.get()))
    except asyncpg.TransactionRollbackError:
        # The lease that was lost may be that of another match in the group.
        return None


def _starts(service: Service[Settings]) -> Batcher[Asked, Match | None]:
    return Batcher(service, partial(_begin_unhindered, service))


async def _begin_unhindered(service: Service[Settings], asked: Sequence[Asked]) -> list[Match | None]:
    requests = {request.id: request for request, _ in asked}
    causes = {request.id: cause for request, cause in asked}
    async with service.transaction() as tx:
        await start_ids.lock(tx, *requests)
        answered = await start_ids.answered_among(tx, requests)
        records = await new_records(tx, [each for each in requests.values() if each.id not in answered])
        players = [player for record in records for player in record.players]
        engaged = await reservations.reserved_among(tx, players)
        engaged.update(await waiting_games.awaited_among(tx, players, tx.at.now_ms))
        free = {each.id: each.players for each in records if engaged.isdisjoint(each.players)}
        seated = await seats.take_whole(tx, free)
        if not (records := [each for each in records if each.id in seated]):
            return [None] * len(asked)
        await store.insert(tx, *records)
        begun = {each.id: each for each in await begin_all(service, tx, [(each, causes[each.id]) for each in records])}
    return [begun.get(request.id) for request, _ in asked]
