"""Reading seasons, and the clans' ranking in them."""

from league_contracts import rpc
from league_contracts import seasons_pb2 as pb
from league_rating.seasons.plan_store import list_in_season, plan_asked, read_plans
from league_rating.seasons.views import mining_message, season_message
from league_rating.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page, page_of
from league_runtime.service import Service

HASHRATES = """
    SELECT * FROM (
        SELECT clan_id, hashrate, rank() OVER (ORDER BY hashrate DESC) AS position
        FROM hashrates WHERE season = $1 AND hashrate > 0
    ) AS ranked WHERE (-hashrate, clan_id) > ($2::bigint, $3) AND (cardinality($4::text[]) = 0 OR clan_id = ANY($4))
    ORDER BY -hashrate, clan_id LIMIT $5"""

feature = Feature[Settings]()


@feature.handle(rpc.ListSeasons)
async def list_seasons(service: Service[Settings], _: Caller, request: pb.ListSeasonsRequest) -> pb.ListSeasonsResponse:
    shown, token = page_of(request, (await read_plans(service.db))[1][::-1])
    return pb.ListSeasonsResponse(
        items=[season_message(plan, service.clock.now_ms()) for plan in shown],
        next_page_token=token,
        default_mining=mining_message(service.settings.mining_terms()),
        default_weeks=service.settings.season_weeks,
    )


@feature.handle(rpc.GetSeason)
async def get_season(service: Service[Settings], _: Caller, request: pb.GetSeasonRequest) -> pb.Season:
    return season_message(plan_asked((await read_plans(service.db))[1], request.season), service.clock.now_ms())


@feature.handle(rpc.ListHashrates)
async def list_hashrates(
    service: Service[Settings], _: Caller, request: pb.ListHashratesRequest
) -> pb.ListHashratesResponse:
    page, only = Page.of(request, -HIGHEST_KEY, ""), list(request.clan_ids)
    books, _number, rows = await list_in_season(service.db, request.season, HASHRATES, *page.after, only, page.limit)
    shown, token = page.cut(rows, lambda row: (-row["hashrate"], row["clan_id"]))
    return pb.ListHashratesResponse(
        items=[pb.Hashrate(**row) for row in shown], next_page_token=token, record_length=books.length
    )
