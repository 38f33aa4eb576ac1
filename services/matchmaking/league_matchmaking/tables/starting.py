"""Whether a table's match is rated, and having gameplay start it."""

from league_contracts import rpc
from league_contracts import tables_pb2 as pb
from league_contracts.common_pb2 import Origin, Side
from league_contracts.gameplay_pb2 import StartMatchRequest, TableTerms
from league_contracts.seasons_pb2 import ForeseeFixtureRequest
from league_matchmaking.neighbours import load_catalogue
from league_matchmaking.rated.copies import prospects_among
from league_matchmaking.rated.gate import RATED_PLAY_DOWN
from league_matchmaking.rated.prospects import Prospects
from league_matchmaking.reasons import Reason
from league_matchmaking.settings import Settings
from league_matchmaking.starts.store import ERRAND_DELAY_MS
from league_matchmaking.tables import store
from league_matchmaking.tables import table as tables
from league_matchmaking.tables.rules import RATED, TABLES
from league_matchmaking.tables.table import Table
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.ids import new_id
from league_runtime.refusal import Unavailable, refusal_of
from league_runtime.service import Service
from league_runtime.step import Timer

ERRAND = "start-table"
ORIGIN, BOT = "table", "table"

feature = Feature[Settings]()


@feature.handle(rpc.GetTableOutlook)
async def get_outlook(
    service: Service[Settings], caller: Caller, request: pb.GetTableOutlookRequest
) -> pb.TableOutlook:
    return await _outlook(service, await store.find(service.db, request.id), caller.player_id)


@feature.handle(rpc.StartTable)
async def start(service: Service[Settings], caller: Caller, request: pb.StartTableRequest) -> pb.GameTable:
    seen, kind = await store.find(service.db, request.id), ""
    if seen.status == "open":
        (await load_catalogue(service)).game(seen.game)
        kind = (await _outlook(service, seen, caller.player_id)).kind

    def begin(table: Table) -> Table:
        if table.status == "open" and (table.seats != seen.seats or not kind):
            raise TABLES.refuse("The table has just changed. Look at it, and start again.")
        return tables.start(table, caller.player_id, new_id(), kind)

    async with service.transaction() as tx:
        await store.change(tx, request.id, begin)
        tx.set_timer(Timer(ERRAND, request.id, tx.at.now_ms + ERRAND_DELAY_MS))
    await ask_gameplay(service, request.id)
    if (table := await store.find(service.db, request.id)).refused:
        raise table.refused.refusal()
    return store.as_message(table, service.clock.instant())


@feature.errand(ERRAND)
async def ask_gameplay(service: Service[Settings], table_id: str) -> None:
    table = await store.find(service.db, table_id)
    if table.status != "starting" or not (match_id := table.match_id):
        return
    refusal = await refusal_of(service.peers.call(rpc.StartMatch, _request(table, match_id)))
    refused = Reason(refusal.rule, refusal.detail) if refusal else None
    async with service.transaction() as tx:
        await store.change(tx, table_id, lambda it: tables.settle(it, match_id, refused))


async def _outlook(service: Service[Settings], table: Table, asker_id: str) -> pb.TableOutlook:
    if table.friendly:
        return pb.TableOutlook(kind="friendly")
    if any(seat.is_bots for seat in table.seats):
        return pb.TableOutlook(kind="casual", reasons=[RATED.refuse("A match with a bot moves no rating.").problem()])
    asked = ForeseeFixtureRequest(game=table.game, mode=table.mode, player_ids=table.player_ids, asker_id=asker_id)
    try:
        foreseen = await service.peers.call(rpc.ForeseeFixture, asked)
    except Unavailable:
        raise Unavailable(RATED_PLAY_DOWN) from None
    if foreseen.HasField("casual"):
        return pb.TableOutlook(kind="casual", reasons=[foreseen.casual])
    prospects = Prospects(True, (await prospects_among(service.db, table.player_ids, service.clock.now_ms())).limits)
    limited = [why for two in table.opponents if (why := prospects.why_casual(table.game, table.mode, two))]
    reasons = [*(each.problem for each in foreseen.obstacles), *limited[:1]]
    return pb.TableOutlook(kind="casual" if reasons else "rated", reasons=reasons)


def _request(table: Table, match_id: str) -> StartMatchRequest:
    seats = tables.order_of_play(table)
    return StartMatchRequest(
        id=match_id,
        game=table.game,
        mode=table.mode,
        kind=table.kind or "",
        sides=[Side(player_ids=[seat.player_id]) if seat.player_id else Side(bot=BOT) for seat in seats],
        origin=Origin(kind=ORIGIN, id=table.id),
        keep_order=True,
        table=TableTerms(factions=[seat.faction for seat in seats], teams=table.teams, round_limit=table.round_limit),
    )
