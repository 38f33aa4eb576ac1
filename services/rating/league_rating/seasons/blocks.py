"""Reading the chain of mined blocks, and what each player has from it."""

from collections.abc import AsyncIterator

import orjson

from league_contracts import rpc
from league_contracts import seasons_pb2 as pb
from league_rating.seasons.plan_store import list_in_season
from league_rating.seasons.ranking import ranking
from league_rating.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.service import Service

COLUMNS = "*, (SELECT reason FROM void_reasons WHERE (season, height) = (blocks.season, blocks.height)) AS reason"
# OFFSET keeps the planner from walking the chain in search of them.
WON_BY = "(SELECT * FROM blocks WHERE winner_ids ? {} OFFSET 0) AS blocks"
COPIED = ("season", "height", "match_id", "game", "mode", "era", "reward_sats", "mined_ms", "voided_by", "entry_number")
MINERS = ranking("player_id, blocks, sats", "miners WHERE season = $1 AND blocks > 0", "sats", 2)

feature = Feature[Settings]()


@feature.handle(rpc.ListBlocks)
async def list_blocks(service: Service[Settings], _: Caller, request: pb.ListBlocksRequest) -> pb.ListBlocksResponse:
    page = Page.of(request, HIGHEST_KEY if request.newest_first else 0)
    beyond, order = ("<", "DESC") if request.newest_first else (">", "ASC")
    source, only = (WON_BY.format("$4"), [request.player_id]) if request.player_id else ("blocks", [])
    books, _number, rows = await list_in_season(
        service.db,
        request.season,
        f"SELECT {COLUMNS} FROM {source} WHERE season = $1 AND height {beyond} $2::bigint "
        f"ORDER BY height {order} LIMIT $3",
        *(*page.after, page.limit, *only),
    )
    shown, token = page.cut(rows, lambda row: [row["height"]])
    return pb.ListBlocksResponse(items=map(block_message, shown), next_page_token=token, record_length=books.length)


@feature.handle(rpc.ListMiners)
async def list_miners(service: Service[Settings], _: Caller, request: pb.ListMinersRequest) -> pb.ListMinersResponse:
    page = Page.of(request, -HIGHEST_KEY, "")
    books, number, rows = await list_in_season(service.db, request.season, MINERS, *page.after, page.limit)
    shown, token = page.cut(rows, lambda row: (-row["sats"], row["player_id"]))
    items = [pb.Miner(**row) for row in shown]
    final = any(season.number == number and season.stage == "closed" for season in books.seasons)
    return pb.ListMinersResponse(items=items, next_page_token=token, final=final, record_length=books.length)


@feature.export("blocks")
async def export_blocks(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for row in await service.db.fetch(
        f"SELECT {COLUMNS} FROM {WON_BY.format('$1')} ORDER BY season, height", player_id
    ):
        yield block_message(row)


async def read_block(db: Queries, season: int, height: int) -> pb.Block:
    (row,) = await db.fetch(f"SELECT {COLUMNS} FROM blocks WHERE (season, height) = ($1, $2)", season, height)
    return block_message(row)


def block_message(row: Row) -> pb.Block:
    return pb.Block(
        group=row["group_id"],
        winner_ids=orjson.loads(row["winner_ids"]),
        loser_ids=orjson.loads(row["loser_ids"]),
        void_reason=row["reason"] or "",
        **{name: row[name] for name in COPIED},
    )
