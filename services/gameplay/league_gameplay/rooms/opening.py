"""Opening a room for two sides that have agreed to play."""

import secrets

from league_contracts import rooms_pb2 as pb
from league_contracts import rpc
from league_contracts.clans_pb2 import ListLineupsRequest
from league_contracts.room_games import ROOM_GAMES
from league_gameplay.matches import start_ids
from league_gameplay.rooms import rules, store
from league_gameplay.rooms.machine.decide import open_room
from league_gameplay.rooms.machine.room import Party, Room
from league_gameplay.rooms.machine.terms import Terms, duel_terms, series_terms
from league_gameplay.rooms.messages import room_message
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal, answer_or_refusal
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.StartRoom)
async def start_room(service: Service[Settings], caller: Caller, request: pb.StartRoomRequest) -> pb.Room:
    terms = _terms(request, service.settings)
    room = await store.find(service.db, request.id) or await answer_or_refusal(_open(service, request, terms))
    if isinstance(room, Refusal):
        room = await _refuse_for_good(service, request.id, room)
    return room_message(room, caller, service.clock.instant(), service.settings)


async def _open(service: Service[Settings], request: pb.StartRoomRequest, terms: Terms) -> Room:
    parties = await _parties(service, request)
    async with service.transaction() as tx:
        if room := await _earlier_answer(tx, request.id):
            return room
        room = Room(
            id=request.id,
            game=request.game,
            mode=request.mode,
            kind=request.kind,
            origin_id=request.origin_id,
            terms=terms,
            parties=parties,
            host=secrets.randbelow(2) if terms.format == "duel" else 0,
            booked=tx.at,
            # A booking that is stored late, as after an outage, is postponed rather than missed.
            start_ms=max(request.start_ms, tx.at.now_ms) if request.HasField("start_ms") else None,
        )
        return await store.save(tx, None, open_room(room, tx.at))


async def _refuse_for_good(service: Service[Settings], room_id: str, refusal: Refusal) -> Room:
    """Two callers who retry one start must get one answer, so another's that came first stands."""
    async with service.transaction() as tx:
        if room := await _earlier_answer(tx, room_id):
            return room
        await start_ids.refuse(tx, room_id, refusal)
    raise refusal


async def _earlier_answer(tx: Queries, room_id: str) -> Room | None:
    await start_ids.lock(tx, room_id)
    await start_ids.require_unrefused(tx, room_id)
    return await store.find(tx, room_id)


def _terms(request: pb.StartRoomRequest, settings: Settings) -> Terms:
    start_ids.check(request.id)
    game = ROOM_GAMES.get(request.game)
    if not game or request.mode not in game.players_a_side:
        raise Refusal(422, f"No game “{request.game}” with a mode “{request.mode}” is played in a match room.")
    if request.kind not in ("casual", "friendly", "rated"):
        raise Refusal(422, "A room's kind is one of casual, friendly, rated.")
    if request.format == "duel":
        if request.kind == "rated" or game.players_a_side[request.mode] > 1:
            raise rules.ALWAYS_CASUAL.refuse("A quick or scheduled match is a casual 1v1. Play a series instead.")
        return duel_terms(game.id, settings)
    if request.format != "series" or not request.HasField("start_ms"):
        raise Refusal(422, "A room is for a duel, or for a series with an agreed time.")
    if request.best_of not in game.best_of:
        raise Refusal(422, f"A series in {game.name} is best of {' or '.join(map(str, game.best_of))}.")
    return series_terms(game.id, request.best_of, settings)


async def _parties(service: Service[Settings], request: pb.StartRoomRequest) -> tuple[Party, ...]:
    size = ROOM_GAMES[request.game].players_a_side[request.mode]
    ids = [side.player_id if size == 1 else side.lineup_id for side in request.sides]
    if len(ids) != 2 or ids[0] == ids[1] or not all(ids):
        raise Refusal(422, f"A {request.mode} takes two different {'players' if size == 1 else 'lineups'}.")
    if size == 1:
        return tuple(
            Party((each.player_id,), (each.player_id,), platform=each.platform or None) for each in request.sides
        )
    found = {each.id: each for each in (await service.peers.call(rpc.ListLineups, ListLineupsRequest(ids=ids))).items}
    parties = []
    for lineup in map(found.get, ids):
        if not lineup or (lineup.game, lineup.mode) != (request.game, request.mode):
            raise rules.ROSTER.refuse("One of the clans has no lineup for this game and mode.")
        if len(players := tuple(lineup.player_ids)) < size:
            raise rules.ROSTER.refuse(
                f"The lineup of {lineup.clan_tag} needs {size} players. Fill it on the clan's page."
            )
        parties.append(Party(players[:size], tuple(lineup.captain_ids), lineup.id, lineup.clan_id, players))
    return tuple(parties)
