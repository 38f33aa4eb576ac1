"""Opening a table, and coming and going at it."""

from league_contracts import rpc
from league_contracts import tables_pb2 as pb
from league_contracts.clans_pb2 import GetPlayerClanRequest
from league_matchmaking.neighbours import check_may_play, load_catalogue
from league_matchmaking.players import lock_players
from league_matchmaking.settings import Settings
from league_matchmaking.tables import store
from league_matchmaking.tables import table as tables
from league_matchmaking.tables.rules import TABLES
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.handle(rpc.OpenTable)
async def open_table(service: Service[Settings], caller: Caller, request: pb.OpenTableRequest) -> pb.GameTable:
    catalogue, host_id = await load_catalogue(service), caller.player_id
    catalogue.is_live(request.game, request.mode)
    game, table_id = catalogue.game(request.game), caller.creation_id or new_id()
    table = tables.opened(table_id, host_id, request, game, service.clock.instant(), service.settings)
    table = tables.join(table, host_id, await _clan_for(service, table, host_id), request.faction)
    async with service.transaction() as tx:
        await lock_players(tx, [host_id])
        for earlier_attempt in await store.tables_where(tx, "id = $1", table_id):
            return store.as_message(earlier_attempt, tx.at)
        hosted = await store.tables_where(
            tx, f"player_ids @> ARRAY[$1] AND host_id = $1 AND {store.UNSTARTED}", host_id
        )
        if len(hosted) >= tx.settings.max_open_tables:
            raise TABLES.refuse(f"You host {len(hosted)} open tables. Start or close one first.", status=429)
        await store.save(tx, table, None, host_id)
        return store.as_message(table, tx.at)


@feature.handle(rpc.JoinTable)
async def join(service: Service[Settings], caller: Caller, request: pb.JoinTableRequest) -> pb.GameTable:
    player_id = caller.player_id
    clan_id = await _clan_for(service, await store.find(service.db, request.id), player_id)
    async with service.transaction() as tx:
        table = await store.change(
            tx, request.id, lambda it: tables.join(it, player_id, clan_id, request.faction), player_id
        )
        return store.as_message(table, tx.at)


@feature.command(rpc.LeaveTable)
async def leave(tx: Transaction[Settings], caller: Caller, request: pb.LeaveTableRequest) -> pb.GameTable:
    return store.as_message(await store.change(tx, request.id, lambda it: tables.leave(it, caller.player_id)), tx.at)


@feature.handle(rpc.InviteToTable)
async def invite(service: Service[Settings], caller: Caller, request: pb.InviteToTableRequest) -> pb.GameTable:
    by_id, guest_id = caller.player_id, request.player_id
    await check_may_play(service, by_id, [guest_id], rated=False)
    async with service.transaction() as tx:
        table = await store.change(tx, request.id, lambda it: tables.invite(it, by_id, guest_id, tx.settings), by_id)
        return store.as_message(table, tx.at)


@feature.command(rpc.SetTableSeat)
async def set_seat(tx: Transaction[Settings], caller: Caller, request: pb.SetTableSeatRequest) -> pb.GameTable:
    by_id = caller.player_id
    table = await store.change(tx, request.id, lambda it: tables.set_seat(it, by_id, request.seat, request.bot), by_id)
    return store.as_message(table, tx.at)


@feature.timer(store.LAPSE_TIMER)
async def lapse(tx: Transaction[Settings], table_id: str) -> None:
    await store.change(tx, table_id, lambda it: it)


async def unseat(tx: Transaction[Settings], player_id: str, at_ms: int) -> None:
    """For a player who could play no more at that time. The news may be late, so later tables are left alone."""
    theirs = f"status = 'open' AND {store.THEIRS} AND created_ms <= $2 ORDER BY id FOR UPDATE"
    for table in await store.tables_where(tx, theirs, player_id, at_ms):
        await store.change(tx, table.id, lambda it: tables.leave(it, player_id))


async def _clan_for(service: Service[Settings], table: tables.Table, player_id: str) -> str | None:
    if not table.teams:
        return None
    return (await service.peers.call(rpc.GetPlayerClan, GetPlayerClanRequest(id=player_id))).clan.id or None
