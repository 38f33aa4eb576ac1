"""A tournament decides or delays its match, and a player declines it."""

from collections.abc import Iterable
from dataclasses import replace

from league_contracts import rpc
from league_contracts import tournament_matches_pb2 as pb
from league_contracts.common_pb2 import Done
from league_contracts.gameplay_pb2 import Match, RulingMade
from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_gameplay.fair_play.links import is_among_linked
from league_gameplay.games.protocol import RESULTS
from league_gameplay.hall import actions
from league_gameplay.hall.hall import Hall
from league_gameplay.hall.table import Table
from league_gameplay.matches import rulings, start_ids, starting, store, waiting_games
from league_gameplay.matches.messages import room_match_message
from league_gameplay.matches.record import MatchRecord, Ruling
from league_gameplay.refereed import directing
from league_gameplay.refereed.contest import Change
from league_gameplay.rooms import acting
from league_gameplay.rooms import store as rooms
from league_gameplay.rooms.machine.commands import Decline, Delay, Direct
from league_gameplay.settings import Settings
from league_gameplay.tournaments import asked, orders
from league_gameplay.tournaments.orders import Orders
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal, Unavailable
from league_runtime.service import Service
from league_runtime.transaction import Transaction

DRAW = (1, 1)

feature = Feature[Settings]()


@feature.handle(rpc.SettleTournamentMatch)
async def settle(service: Service[Settings], _: Caller, request: pb.SettleTournamentMatchRequest) -> Done:
    places = tuple(request.places)
    if request.number < 1 or (0 < len(places) <= 2 and places not in RESULTS):
        raise Refusal(
            422,
            "`number` counts from 1, and `places` is [1, 2], [2, 1], [1, 1], one for each side of a heat, or empty.",
        )
    ruling = Ruling(request.by or None, request.decision.strip(), request.own, service.clock.now_ms(), True)
    word = Direct(ruling, places, request.forfeit and 2 in places and len(places) == 2, tuple(request.score))
    async with orders.turn_at(service, request.id):
        if request.number <= (await orders.load(service.db, request.id)).settled:
            return Done()
        if record := await _find(service.db, request.id):
            rulings.check_places(record, places)
        if record and record.refereed and not record.revision:
            await starting.admit(service, record.id)
            await _end_game(service.part(Hall), record.id, word)
        async with service.transaction() as tx:
            said = await orders.lock(tx, request.id)
            if request.number > said.settled:
                await _decide(tx, said, word)
                await waiting_games.end(tx, request.id)
                await orders.save(tx, replace(said, settled=request.number, told_ids=()))
    return Done()


@feature.handle(rpc.DelayTournamentMatch)
async def delay(service: Service[Settings], _: Caller, request: pb.DelayTournamentMatchRequest) -> Done:
    asked.check_wait("extended_ms", request.extended_ms, least_ms=0)
    async with orders.turn_at(service, request.id):
        async with service.transaction() as tx:
            said, record = await orders.lock(tx, request.id), await _find(tx, request.id)
            if request.number > said.delayed:
                said = replace(said.as_of(tx.at.play_ms), delayed=request.number, extended_ms=request.extended_ms)
                await orders.save(tx, said := replace(said, held_ms=tx.at.play_ms if request.held else None))
                if said.held:
                    await waiting_games.pause(tx, request.id)
                if record and not record.refereed:
                    await rooms.run(tx, record.id, Delay(said.held, said.extended_ms))
        # Also for an old number, whose first try may have been cut short here.
        if record and record.refereed and record.status == "playing":
            await delay_game(service, said, request.departed)
    return Done()


@feature.handle(rpc.DeclineMatch)
async def decline(service: Service[Settings], caller: Caller, request: pb.DeclineMatchRequest) -> Match:
    def in_game(table: Table, side: int, at: Instant) -> Change:
        return directing.decline(table.contest, side, table.record.survival, at)

    try:
        return await actions.act(service, caller, request.id, in_game)
    except store.NotRefereed:
        await acting.act(service, caller, request.id, Decline())
        return room_match_message(store.record_of(await store.row_of(service.db, request.id)))


async def delay_game(service: Service[Settings], said: Orders, departed: Iterable[int]) -> Table:
    hall = service.part(Hall)
    table = await hall.table(said.match_id)
    at = hall.catch_up(table)
    hall.apply(table, directing.delay(table.contest, said.held, said.extended_ms, at), at)
    hall.apply(table, directing.unseat(table.contest, departed, at), at)
    await hall.commits.stored(table)
    return await hall.table(said.match_id)


async def _find(db: Queries, match_id: str) -> MatchRecord | None:
    row = await db.fetchrow("SELECT * FROM matches WHERE id = $1", match_id)
    record = store.record_of(row) if row else None
    if record and not record.in_tournament:
        raise Refusal(409, "This match belongs to no tournament.")
    return record


async def _end_game(hall: Hall, match_id: str, word: Direct) -> None:
    table = await hall.table(match_id)
    at = hall.catch_up(table)
    if change := directing.decide(table.contest, word.places, at):
        table.record = replace(table.record, ruling=word.ruling, forfeit=word.forfeit)
        hall.apply(table, change, at)
    await hall.commits.stored(table)


async def _decide(tx: Transaction[Settings], said: Orders, word: Direct) -> None:
    match_id, ruling = said.match_id, word.ruling
    await tx.execute("SELECT FROM matches WHERE id = $1 FOR NO KEY UPDATE", match_id)
    if not (record := await _find(tx, match_id)):
        await _call_off(tx, said)
        return
    # A result would only be voided again.
    if record.status == "void" and await is_among_linked(tx, record):
        return
    if record.places == DRAW and word.places and not ruling.by and not word.forfeit:
        word = replace(word, places=DRAW)
    if not record.refereed:
        await rooms.run(tx, match_id, word)
    elif record.revision:
        await rulings.rule_on_game(tx, match_id, word.places, word.forfeit, ruling)
    else:
        raise Unavailable("The game has only just started. Try again.")
    if ruling.by:
        tx.emit(RulingMade(match_id=match_id, admin_id=ruling.by, own=ruling.own, at_ms=ruling.at_ms))


async def _call_off(tx: Transaction[Settings], said: Orders) -> None:
    if not await start_ids.is_answered(tx, said.match_id):
        await start_ids.refuse(tx, said.match_id, Refusal(409, "The tournament has decided this match without play."))
    for player_id in said.told_ids:
        tx.emit(NoticeRaised(player_id=player_id, notice=Notice(subject_id=said.match_id, at_ms=tx.at.now_ms)))
