"""The blocks that each two opponents have mined against each other. A job gathers them, off the path of results."""

from itertools import groupby

from league_contracts import rpc
from league_contracts import seasons_pb2 as pb
from league_rating.seasons.blocks import COLUMNS, block_message
from league_rating.seasons.plan_store import list_in_season
from league_rating.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.service import Service

GATHER_EVERY_S = 60
BATCH_SIZE = 1_000
BEHIND = """
    SELECT number FROM seasons LEFT JOIN paired_heights AS paired ON paired.season = number
    WHERE (SELECT max(height) FROM blocks WHERE season = number) > coalesce(paired.height, 0)"""
# The update changes nothing, and locks the row against another copy of the service.
HOLD = """
    INSERT INTO paired_heights AS held VALUES ($1, 0) ON CONFLICT (season) DO UPDATE SET height = held.height
    RETURNING height"""
GATHER = """
    WITH batch AS (SELECT * FROM blocks WHERE season = $1 AND height > $2 ORDER BY height LIMIT $3),
    gathered AS (
        INSERT INTO mining_pairs AS held
        SELECT $1, least(winner, loser), greatest(winner, loser), array_agg(height)
        FROM batch, jsonb_array_elements_text(winner_ids) AS winner, jsonb_array_elements_text(loser_ids) AS loser
        GROUP BY 2, 3 ON CONFLICT (season, low_id, high_id) DO UPDATE SET heights = held.heights || excluded.heights)
    UPDATE paired_heights SET height = coalesce((SELECT max(height) FROM batch), height) WHERE season = $1"""
PAIRS = f"""
    SELECT low_id, high_id, block.* FROM (
        SELECT * FROM mining_pairs
        WHERE season = $1 AND (-cardinality(heights), low_id, high_id) > ($2::bigint, $3, $4)
        ORDER BY -cardinality(heights), low_id, high_id LIMIT $5
    ) AS page, LATERAL (SELECT {COLUMNS} FROM blocks WHERE season = $1 AND height = ANY(heights) OFFSET 0) AS block
    ORDER BY -cardinality(heights), low_id, high_id, height"""

feature = Feature[Settings]()


@feature.job("gathering blocks by pair", GATHER_EVERY_S)
async def gather(service: Service[Settings]) -> None:
    while season := await service.db.fetchval(BEHIND):
        async with service.transaction() as tx:
            await tx.execute(GATHER, season, await tx.fetchval(HOLD, season), BATCH_SIZE)


@feature.handle(rpc.ListMiningPairs)
async def list_pairs(
    service: Service[Settings], _: Caller, request: pb.ListMiningPairsRequest
) -> pb.ListMiningPairsResponse:
    page = Page.of(request, -HIGHEST_KEY, "", "")
    await gather(service)
    *_season, rows = await list_in_season(service.db, request.season, PAIRS, *page.after, page.limit)
    pairs = [
        pb.MiningPair(player_ids=players, blocks=map(block_message, blocks))
        for players, blocks in groupby(rows, lambda row: (row["low_id"], row["high_id"]))
    ]
    shown, token = page.cut(pairs, lambda pair: (-len(pair.blocks), *pair.player_ids))
    return pb.ListMiningPairsResponse(items=shown, next_page_token=token)
