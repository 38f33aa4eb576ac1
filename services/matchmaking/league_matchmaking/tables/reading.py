"""Reading tables."""

from collections.abc import AsyncIterator

from league_contracts import rpc
from league_contracts import tables_pb2 as pb
from league_matchmaking.settings import Settings
from league_matchmaking.tables import store
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page, all_pages
from league_runtime.service import Service

feature = Feature[Settings]()


@feature.handle(rpc.GetTable)
async def get_table(service: Service[Settings], _: Caller, request: pb.GetTableRequest) -> pb.GameTable:
    return store.as_message(await store.find(service.db, request.id), service.clock.instant())


@feature.handle(rpc.ListTables)
async def list_posted(service: Service[Settings], _: Caller, request: pb.ListTablesRequest) -> pb.ListTablesResponse:
    return await _list(service, request, "posted AND status = 'open' AND $1 IN ('', game)", request.game)


@feature.handle(rpc.ListMyTables)
async def list_mine(
    service: Service[Settings], caller: Caller, request: pb.ListMyTablesRequest
) -> pb.ListTablesResponse:
    return await _list(service, request, f"{store.UNSTARTED} AND {store.THEIRS}", caller.player_id)


@feature.export("tables")
async def export(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    async for page in all_pages(lambda asked: _list(service, asked, store.THEIRS, player_id), pb.ListMyTablesRequest()):
        for table in page.items:
            yield table


async def _list(
    service: Service[Settings], request: pb.ListTablesRequest | pb.ListMyTablesRequest, condition: str, value: str
) -> pb.ListTablesResponse:
    page, at = Page.of(request, HIGHEST_KEY, ""), service.clock.instant()
    newest = f"{condition} AND (created_ms, id) < ($2, $3) ORDER BY created_ms DESC, id DESC LIMIT $4"
    found = await store.tables_where(service.db, newest, value, *page.after, page.limit)
    shown, token = page.cut(found, lambda table: (table.created_ms, table.id))
    return pb.ListTablesResponse(items=[store.as_message(table, at) for table in shown], next_page_token=token)
