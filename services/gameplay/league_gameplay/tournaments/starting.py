"""Starting a tournament's match: a game by appointment, or a room on the tournament's terms."""

import secrets
from dataclasses import replace

from league_contracts import rpc
from league_contracts.gameplay_pb2 import Match, PlayersSeated
from league_contracts.rating_pb2 import AdmitMatchRequest
from league_contracts.room_games import ROOM_GAMES
from league_contracts.tournament_matches_pb2 import StartTournamentMatchRequest
from league_gameplay.hall.hall import Hall
from league_gameplay.matches import notices, reservations, seats, start_ids, starting, waiting_games
from league_gameplay.matches.messages import room_match_message, side_messages
from league_gameplay.matches.new_records import new_records
from league_gameplay.matches.record import Appointment, MatchRecord
from league_gameplay.rooms import store as rooms
from league_gameplay.rooms.machine.decide import open_room
from league_gameplay.rooms.machine.room import Room
from league_gameplay.rooms.messages import record_of
from league_gameplay.rules import ONE_LIVE_GAME
from league_gameplay.settings import Settings
from league_gameplay.tournaments import asked, orders
from league_gameplay.tournaments.directing import delay_game
from league_gameplay.tournaments.orders import Orders
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.handle(rpc.StartTournamentMatch)
async def start(service: Service[Settings], _: Caller, request: StartTournamentMatchRequest) -> Match:
    if not request.tournament_id:
        raise Refusal(422, "`tournament_id` is missing.")
    async with orders.turn_at(service, request.id):
        if request.game not in ROOM_GAMES:
            return await _start_game(service, request)
        return room_match_message(record_of(await rooms.find(service.db, request.id) or await _open(service, request)))


async def _open(service: Service[Settings], request: StartTournamentMatchRequest) -> Room:
    room = asked.room_of(request, secrets.randbelow(2), service.clock.instant(), service.settings)
    await start_ids.require_unrefused(service.db, room.id)
    if not request.cup:
        # Nothing about a room depends on when it is admitted, so its players need never wait for rating.
        sides = side_messages(record_of(room))
        admission = AdmitMatchRequest(match_id=room.id, game=room.game, mode=room.mode, kind=room.kind, sides=sides)
        await service.peers.call(rpc.AdmitMatch, admission)
    async with service.transaction() as tx:
        said = await orders.lock(tx, room.id)
        await start_ids.require_unrefused(tx, room.id)
        room = replace(room, extended_ms=said.extended_ms, held_play_ms=tx.at.play_ms if said.held else None)
        return await rooms.find(tx, room.id) or await rooms.save(tx, None, open_room(room, tx.at))


async def _start_game(service: Service[Settings], request: StartTournamentMatchRequest) -> Match:
    starting.check(asked.game_of(request))
    asked.check_wait("first_move_ms", request.first_move_ms, least_ms=0)
    async with service.transaction() as tx:
        said = await orders.lock(tx, request.id)
        waiting = None if await start_ids.is_answered(tx, request.id) else await _create(service, tx, request, said)
    if waiting:
        raise waiting
    await starting.admit(service, request.id)
    # Not sooner, so that its players' pages find the game once they hear of this.
    if said.told_ids:
        async with service.transaction() as tx:
            await waiting_games.end(tx, request.id)
    await start_ids.require_unrefused(service.db, request.id)
    return await service.part(Hall).stored_message(await delay_game(service, said, request.departed), None)


async def _create(
    service: Service[Settings], tx: Transaction[Settings], request: StartTournamentMatchRequest, said: Orders
) -> Refusal | None:
    """Stores the game, unless a player is still waited for."""
    (record,), at = await new_records(tx, [asked.game_of(request)]), tx.at
    limit_ms = request.first_move_ms or tx.settings.appointed_first_move_s * 1000
    said = said.as_of(at.play_ms)
    # Nobody could move before the game was asked for, however late that was.
    asked_ms = at.play_ms + max(0, request.start_ms - at.now_ms) if said.asked_ms is None else said.asked_ms
    first_move_by_ms = at.rule_time_of(asked_ms + limit_ms)
    appear_by_ms = first_move_by_ms + said.extended_ms + (limit_ms if request.restart_once else 0)
    seat_id = request.seat_id if record.control.live else ""
    due = [
        player for index, side in enumerate(record.sides) if index not in request.departed for player in side.player_ids
    ]
    engaged = await _seat(tx, record.id, due, seat_id) if record.control.live else set()
    if engaged and at.now_ms < appear_by_ms:
        await seats.release(tx, record.players, record.id, seat_id)
        await _wait(tx, record, replace(said, asked_ms=asked_ms), engaged, appear_by_ms)
        detail = "One of the players is in another live game, and is waited for."
        return Refusal(409, detail, rule=ONE_LIVE_GAME, until_ms=appear_by_ms)
    if record.players[0] not in said.told_ids:
        # The wait for the opponent is not charged to the first mover.
        first_move_by_ms = max(first_move_by_ms, at.now_ms + limit_ms)
    present = set(due) - engaged
    appointment = Appointment(
        first_move_by_ms,
        engaged=tuple(index for index, side in enumerate(record.sides) if not present.issuperset(side.player_ids)),
        restart_once=request.restart_once,
        survival=request.survival,
        seat_id=seat_id,
        tournament_name=request.tournament_name,
        round=request.round,
    )
    control = replace(record.control, first_move_ms=limit_ms)
    await starting.enter(service, tx, replace(record, control=control, appointment=appointment))
    return None


async def _wait(tx: Transaction[Settings], record: MatchRecord, said: Orders, busy: set[str], until_ms: int) -> None:
    for player_id in sorted(busy.difference(said.told_ids)):
        for notice in notices.of_waiting(record, player_id, until_ms, tx.at.now_ms):
            tx.emit(notice)
    await orders.save(tx, replace(said, told_ids=tuple(sorted(busy.union(said.told_ids)))))
    if await waiting_games.put(tx, record, busy, None if said.held else until_ms) and not said.held:
        tx.emit(PlayersSeated(holder_id=record.id, player_ids=record.players, at_ms=tx.at.now_ms))


async def _seat(tx: Transaction[Settings], match_id: str, players: list[str], seat_id: str) -> set[str]:
    """Gives those who are engaged elsewhere."""
    reserved = await reservations.reserved_among(tx, players)
    return reserved | await seats.take(tx, players, match_id, seat_id)
