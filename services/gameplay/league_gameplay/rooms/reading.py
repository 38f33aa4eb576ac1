"""Rooms, their games, their outlook and their calendar files."""

from collections.abc import AsyncIterator

from google.api.httpbody_pb2 import HttpBody

from league_contracts import rooms_pb2 as pb
from league_contracts import rpc
from league_contracts.accounts_pb2 import ListPlayersRequest
from league_contracts.clans_pb2 import ListClansRequest
from league_contracts.room_games import PLATFORMS, ROOM_GAMES, RoomGame
from league_gameplay.disputes import files
from league_gameplay.rooms import store
from league_gameplay.rooms.machine.choices import dispute_until_play_ms
from league_gameplay.rooms.machine.room import Room
from league_gameplay.rooms.machine.terms import AOE2, grounds_in
from league_gameplay.rooms.messages import room_message
from league_gameplay.rooms.upkeep import foresee, mustered
from league_gameplay.settings import Settings
from league_runtime.accounts import hidden_games
from league_runtime.calendar_file import calendar_file
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page, page_of
from league_runtime.refusal import Refusal
from league_runtime.rules import duration
from league_runtime.selection import Selection
from league_runtime.service import Service

OPEN = "ended_ms IS NULL OR disputed_ms IS NOT NULL"
ENDED = "ended_ms IS NOT NULL"

feature = Feature[Settings]()


async def shown_to(service: Service[Settings], viewer: Caller, room: Room) -> pb.Room:
    insider = "admin" in viewer.roles or room.side_of(viewer.player_id) is not None
    evidence = await files.of_room(service.db, room.id) if insider else ()
    return room_message(room, viewer, service.clock.instant(), service.settings, evidence)


@feature.handle(rpc.GetRoom)
async def get_room(service: Service[Settings], caller: Caller, request: pb.GetRoomRequest) -> pb.Room:
    room = await store.load(service.db, request.id)
    # Someone who has just become a captain is not known here yet, so anyone who is signed in may be one.
    disputable = service.clock.instant().play_ms < (dispute_until_play_ms(room) or 0)
    if caller.player_id and (room.dispute or not room.ending or disputable):
        room = await mustered(service, room)
    return await shown_to(service, caller, room)


@feature.handle(rpc.ListRooms)
async def list_rooms(service: Service[Settings], caller: Caller, request: pb.ListRoomsRequest) -> pb.ListRoomsResponse:
    page = Page.of(request, HIGHEST_KEY if request.ended else 0, "")
    rooms, stage = Selection("rooms", "state"), ENDED if request.ended else OPEN
    for column, value in {"member_ids": request.player_id, "clan_ids": request.clan_id}.items():
        if value:
            rooms.among(f"{column} @> ARRAY[{{}}] AND ({stage})", value)
    rooms.where(stage)
    if request.game and request.ended:
        rooms.within("game", [request.game])
    elif request.game:
        rooms.where("game = {}", request.game)
    order = "ended_ms" if request.ended else "start_ms"
    shown, token = await rooms.page(service.db, page, order, "id", descending=request.ended)
    response = pb.ListRoomsResponse(next_page_token=token)
    for row in shown:
        response.items.append(room_message(store.room_of(row), caller, service.clock.instant(), service.settings))
        response.items[-1].ClearField("log")
    return response


@feature.handle(rpc.ListRoomGames)
async def list_games(
    service: Service[Settings], _: Caller, request: pb.ListRoomGamesRequest
) -> pb.ListRoomGamesResponse:
    hidden = await hidden_games(service)
    games = [_game(game, game.id not in hidden, service.settings) for game in ROOM_GAMES.values()]
    shown, token = page_of(request, [game for game in games if game.offered or request.include_hidden])
    return pb.ListRoomGamesResponse(items=shown, next_page_token=token)


@feature.handle(rpc.GetRoomOutlook)
async def get_outlook(service: Service[Settings], caller: Caller, request: pb.GetRoomOutlookRequest) -> pb.RoomOutlook:
    room = await store.load(service.db, request.id)
    if (side := room.side_of(caller.player_id)) is None:
        raise Refusal(403, "Only the match's players and captains see this.")
    if room.kind != "rated" or room.ending:
        return pb.RoomOutlook()
    players = dict.fromkeys([*room.parties[0].roster, *room.parties[1].roster, *room.parties[side].lineup])
    outlook = await foresee(service, room, list(players), caller.player_id)
    casual = outlook.casual if outlook.HasField("casual") and room.begun_ms is None else None
    return pb.RoomOutlook(casual=casual, obstacles=outlook.obstacles)


@feature.stream(rpc.ExportRoomCalendar)
async def export_calendar(
    service: Service[Settings], _: Caller, request: pb.ExportRoomCalendarRequest
) -> AsyncIterator[HttpBody]:
    room = await store.load(service.db, request.id)
    if room.start_ms is None:
        raise Refusal(404, "This match began at once, so it has no agreed time.")
    off = room.ending is not None and room.begun_ms is None
    yield calendar_file(
        url=f"{service.site.public_url}/room/{room.id}",
        title=f"{ROOM_GAMES[room.game].name} {room.mode}: {' vs '.join(await _names(service, room))}",
        start_ms=room.start_ms,
        remind_ms=room.terms.check_in_before_ms,
        now_ms=service.clock.now_ms(),
        sequence=sum(entry.what == "moved" for entry in room.log) + off,
        off=off,
    )


@feature.export("statements")
async def export_statements(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for row in await service.db.fetch(
        "SELECT state FROM rooms WHERE author_ids @> ARRAY[$1] ORDER BY start_ms", player_id
    ):
        room = store.room_of(row)
        for said in (each for each in room.statements if each.by.player_id == player_id):
            yield {"match_id": room.id, "grounds": said.grounds, "text": said.text, "at_ms": said.at_ms}


async def _names(service: Service[Settings], room: Room) -> list[str]:
    clan_ids = [party.clan_id for party in room.parties if party.clan_id]
    of_clans = len(clan_ids) == len(room.parties)
    ids = clan_ids if of_clans else [party.roster[0] for party in room.parties]
    if of_clans:
        names = {
            each.id: each.name for each in (await service.peers.call(rpc.ListClans, ListClansRequest(ids=ids))).items
        }
    else:
        players = await service.peers.call(rpc.ListPlayers, ListPlayersRequest(ids=ids))
        names = {each.id: each.name for each in players.items}
    return [names[each] for each in ids]


def _game(game: RoomGame, offered: bool, settings: Settings) -> pb.RoomGame:
    message = pb.RoomGame(
        id=game.id,
        name=game.name,
        modes=[pb.RoomMode(id=mode, players_a_side=size) for mode, size in game.players_a_side.items()],
        best_of=game.best_of,
        platforms=[
            pb.Platform(id=each, name=PLATFORMS[each], crossplay=each not in game.apart) for each in game.platforms
        ],
        host_shares=game.host_shares,
        grounds=grounds_in(game.id),
        offered=offered,
    )
    if game.id == AOE2:
        delay = duration(settings.aoe2_spectator_delay_s)
        message.lobby_settings.extend(
            ["Map: Arabia", "Civilisation: any", f"Spectators: allowed, with a delay of {delay}"]
        )
        message.restart_within_ms = settings.aoe2_restart_s * 1000
    return message
