"""Reading season points and loot."""

from collections.abc import AsyncIterator

from league_contracts import rpc
from league_contracts import tables_pb2 as pb
from league_contracts.ladder_table import TABLE_GAMES
from league_rating.asking import player_asked
from league_rating.seasons.plan_store import list_in_season
from league_rating.seasons.ranking import ranking
from league_rating.settings import Settings
from league_rating.storage.store import read_books
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service

POINTS = ranking(
    "player_id, points, matches, wins", "season_points WHERE (season, game) = ($1, $2) AND matches > 0", "points", 3
)
LOOT = """
    SELECT l.game, loot_sats, l.matches, coalesce(points, 0) AS season_points
    FROM loot l LEFT JOIN season_points p ON (p.season, p.game, p.player_id) = ($2, l.game, l.player_id)
    WHERE l.player_id = $1 AND l.matches > 0 ORDER BY l.game"""

feature = Feature[Settings]()


@feature.handle(rpc.ListSeasonPoints)
async def list_points(
    service: Service[Settings], _: Caller, request: pb.ListSeasonPointsRequest
) -> pb.ListSeasonPointsResponse:
    if request.game not in TABLE_GAMES:
        raise Refusal(404, f"Only these games have season points: {', '.join(sorted(TABLE_GAMES))}.")
    page = Page.of(request, -HIGHEST_KEY, "")
    books, _number, rows = await list_in_season(
        service.db, request.season, POINTS, request.game, *page.after, page.limit
    )
    shown, token = page.cut(rows, lambda row: (-row["points"], row["player_id"]))
    return pb.ListSeasonPointsResponse(
        items=[pb.SeasonPoints(**row) for row in shown], next_page_token=token, record_length=books.length
    )


@feature.handle(rpc.ListLoot)
async def list_loot(service: Service[Settings], _: Caller, request: pb.ListLootRequest) -> pb.ListLootResponse:
    async with service.db.snapshot() as db:
        books = await read_books(db)
        rows = await db.fetch(LOOT, player_asked(request.id), len(books.seasons))
    return pb.ListLootResponse(items=[pb.Loot(**row) for row in rows], record_length=books.length)


@feature.export("loot")
async def export_loot(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for loot in (await list_loot(service, Caller(), pb.ListLootRequest(id=player_id))).items:
        yield loot
