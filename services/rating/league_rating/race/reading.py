"""Reading a race."""

from league_contracts import race_pb2 as pb
from league_contracts import rpc
from league_contracts.seasons_pb2 import Racer
from league_rating.asking import club_asked
from league_rating.fold.books import Books
from league_rating.race.standing import defender_in, pair_with, standing_of, winner_of
from league_rating.record.public import POINT
from league_rating.seasons.plan_store import find_plan, list_in_season, read_plans
from league_rating.seasons.plans import Plan
from league_rating.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.service import Service

FEATURED = "SELECT slot, player_ids, game, mode, at_ms, stream_url, match_id FROM featured_matches WHERE season = $1"

feature = Feature[Settings]()


@feature.handle(rpc.GetRace)
async def get_race(service: Service[Settings], caller: Caller, request: pb.GetRaceRequest) -> pb.Race:
    books, plans = await read_plans(service.db)
    if not (plan := find_plan(plans, request.season)):
        return pb.Race(status="none", clubs=standing_of((0, 0, 0)).clubs)
    now_ms = service.clock.now_ms()
    return await race_message(service.db, books, plan, service.settings, now_ms, "admin" in caller.roles)


@feature.handle(rpc.ListRacers)
async def list_racers(service: Service[Settings], _: Caller, request: pb.ListRacersRequest) -> pb.ListRacersResponse:
    page, club = Page.of(request, -HIGHEST_KEY, ""), club_asked(request.club)
    books, _number, rows = await list_in_season(
        service.db,
        request.season,
        """SELECT * FROM racers WHERE (season, club) = ($1, $2) AND games > 0 AND (-points, player_id) > ($3, $4)
           ORDER BY -points, player_id LIMIT $5""",
        *(club, *page.after, page.limit),
    )
    shown, token = page.cut(rows, lambda row: (-row["points"], row["player_id"]))
    items = [Racer(player_id=r["player_id"], club=club, games=r["games"], points=r["points"] / POINT) for r in shown]
    return pb.ListRacersResponse(items=items, next_page_token=token, record_length=books.length)


async def race_message(
    db: Queries, books: Books, plan: Plan, settings: Settings, now_ms: int, is_admin: bool
) -> pb.Race:
    season, double_week = plan.season, books.terms.race.double_week
    standing = standing_of(season.standing())
    running = plan.opened and not season.race_closed and now_ms < season.race_closes_ms
    weeks_begun = min(season.week_at(now_ms), season.weeks) if plan.opened else 0
    past_halfway = weeks_begun >= settings.race_halfway_week
    notes = await db.fetchrow("SELECT story, defender_hosts FROM season_plans WHERE number = $1", season.number)
    return pb.Race(
        season=season.number,
        status="running" if running else "closed" if season.race_closed else "closing" if plan.opened else "planned",
        games=standing.games,
        clubs=standing.clubs,
        leader=standing.leader or None,
        winner=winner_of(season),
        week=weeks_begun if running else 0,
        doubled=running and weeks_begun == double_week,
        halfway_week=settings.race_halfway_week,
        double_week=double_week,
        last_week=season.weeks,
        closes_ms=season.race_closes_ms,
        weeks=map(standing_of, season.scored[:weeks_begun]),
        halfway=standing_of(season.standing(settings.race_halfway_week - 1)) if past_halfway else None,
        story=notes["story"] if notes and (past_halfway or is_admin) else "",
        featured=[pb.FeaturedMatch(**row) for row in await db.fetch(f"{FEATURED} ORDER BY at_ms", season.number)],
        defender=defender_in(season.number, books.seasons),
        defender_hosts=notes["defender_hosts"] if notes else None,
        pair=pair_with(season.number, books.seasons),
        record_length=books.length,
    )
