"""Lists of games and of matches."""

import asyncio
from collections.abc import AsyncIterator

import orjson

from league_contracts import gameplay_pb2 as api
from league_contracts import rpc
from league_contracts.method import shard_of
from league_contracts.room_games import ROOM_GAMES
from league_gameplay.games import REFEREED
from league_gameplay.games.pong.game import PONG
from league_gameplay.games.settings import PongNumbers
from league_gameplay.games.table_game import TableGame
from league_gameplay.hall.shards import read_shards
from league_gameplay.matches import store
from league_gameplay.matches.finding import Wanted
from league_gameplay.matches.reading_room import ReadingRoom
from league_gameplay.refereed.modes import time_control
from league_gameplay.settings import Settings
from league_runtime.accounts import hidden_games
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page, all_pages, page_of
from league_runtime.refusal import Refusal
from league_runtime.service import Service

STATUSES = ("scheduled", "playing", "disputed", "finished", "aborted", "void")
ALL_GAMES = (*REFEREED, *ROOM_GAMES)
# A match may have left the status since it was found.
FOUND = f"{store.SELECT_MATCH} WHERE number = ANY($1) AND status = ANY($2) ORDER BY number DESC"

feature = Feature[Settings]()


@feature.handle(rpc.ListGames)
async def list_games(service: Service[Settings], _: Caller, request: api.ListGamesRequest) -> api.ListGamesResponse:
    hidden = await hidden_games(service)
    games = [
        api.Game(
            id=game.id,
            name=game.name,
            modes=[_mode(game, mode, service.settings) for mode in game.modes],
            side_names=game.side_names,
            offered=game.id not in hidden,
            real_time=game is PONG,
            by_invite=game is PONG,
            permanent_ladder=game is PONG,
            table=_table_offer(game, service.settings),
            numbers=orjson.dumps(PongNumbers.copied_from(service.settings)).decode() if game is PONG else "",
        )
        for game in REFEREED.values()
    ]
    shown, token = page_of(request, [game for game in games if game.offered or request.include_hidden])
    return api.ListGamesResponse(items=shown, next_page_token=token)


@feature.handle(rpc.ListMatches)
async def list_matches(
    service: Service[Settings], _: Caller, request: api.ListMatchesRequest
) -> api.ListMatchesResponse:
    async with service.part(ReadingRoom).for_anyone:
        return await _list(service, request, with_practice=False)


async def _list(
    service: Service[Settings], request: api.ListMatchesRequest, with_practice: bool = True
) -> api.ListMatchesResponse:
    if request.status and request.status not in STATUSES:
        raise Refusal(400, f"`status` must be one of {', '.join(STATUSES)}.")
    if request.game and request.game not in ALL_GAMES:
        raise Refusal(400, f"`game` must be one of {', '.join(ALL_GAMES)}.")
    page = Page.of(request, HIGHEST_KEY)
    games = [game for game in ALL_GAMES if request.game in ("", game)]
    if request.HasField("refereed"):
        games = [game for game in games if (game in REFEREED) == request.refereed]
    statuses = [request.status] if request.status else STATUSES
    wanted = Wanted(statuses, games, len(games) == len(ALL_GAMES), request.player_id, with_practice)
    numbers, token = page.cut(await wanted.numbers(service.db, page), lambda number: [number])
    shown = await service.db.fetch(FOUND, numbers, statuses) if numbers else []
    response = api.ListMatchesResponse(next_page_token=token)
    running = [row["id"] for row in shown if row["status"] == "playing"]
    shards = await read_shards(service.db, running) if running else {}
    for row in shown:
        await asyncio.sleep(0)
        shard = shards.get(shard_of(row["id"]))
        response.items.append(store.message_of(row, service.clock.instant(shard.uptime if shard else None)))
    if request.status == "playing":
        response.total = await wanted.count_playing(service.db) if token or request.page_token else len(shown)
    return response


@feature.handle(rpc.ListMyMatches)
async def list_my_matches(
    service: Service[Settings], caller: Caller, request: api.ListMyMatchesRequest
) -> api.ListMatchesResponse:
    fields = {field.name: value for field, value in request.ListFields()}
    async with service.part(ReadingRoom).for_own_matches:
        return await _list(service, api.ListMatchesRequest(player_id=caller.player_id, **fields))


@feature.handle(rpc.ListViews)
async def list_views(service: Service[Settings], _: Caller, request: api.ListViewsRequest) -> api.ListViewsResponse:
    async with service.part(ReadingRoom).for_anyone:
        return await _views(service, request)


async def _views(service: Service[Settings], request: api.ListViewsRequest) -> api.ListViewsResponse:
    page = Page.of(request, -1)
    record, progress = await store.load(service.db, request.id)
    game, first = REFEREED[record.game], max(0, request.from_ply, page.after[0] + 1)
    plies, token = page.cut(range(first, len(progress.moves) + 1), lambda ply: [ply])
    response = api.ListViewsResponse(next_page_token=token)
    position = game.replay(record.setup, progress.moves[:first])
    for ply in plies:
        await asyncio.sleep(0)
        if ply > first:
            position = game.play(position, progress.moves[ply - 1])[0]
        response.items.add(ply=ply, view=orjson.dumps(game.view(position, None)).decode())
    return response


@feature.export("matches")
async def export_matches(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    async def read(request: api.ListMatchesRequest) -> api.ListMatchesResponse:
        async with service.part(ReadingRoom).for_anyone:
            return await _list(service, request)

    async for page in all_pages(read, api.ListMatchesRequest(player_id=player_id)):
        for match in page.items:
            yield match


def _mode(game: object, mode: str, settings: Settings) -> api.Mode:
    control = time_control(mode, settings, game)
    return api.Mode(
        id=mode, name=mode.title(), live=control.live, initial_ms=control.initial_ms, increment_ms=control.increment_ms
    )


def _table_offer(game: object, settings: Settings) -> api.TableOffer | None:
    if not isinstance(game, TableGame):
        return None
    return api.TableOffer(factions=game.factions, round_limits=game.round_limits(settings), team_seats=game.team_seats)
