"""Ratings as they stand. Each answer's rows come from one statement, so they show one moment of the record."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict

import msgspec

from league_contracts import rating_pb2 as pb
from league_contracts import rpc
from league_contracts.ladder_table import LADDERS
from league_rating.asking import ladder_asked, player_asked, season_asked
from league_rating.fold.elo import is_provisional
from league_rating.ladders.ranks import all_ranks, holder_field, rank_at
from league_rating.record.entries import Ladder
from league_rating.record.terms import EloSettings
from league_rating.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page, page_of
from league_runtime.service import Service

ON_LADDER = "(game, mode, season) = ($1, $2, $3)"
# Joined to the head, an empty list is still one row, which says how long the record was.
PLAYER_RATINGS = """
    SELECT head.number, head.elo_settings, own.*, 1 + (
        SELECT coalesce(sum(holders), 0) FROM rating_counts
        WHERE (game, mode, season) = (own.game, own.mode, own.season) AND rating > own.rating
    ) AS position
    FROM head LEFT JOIN standings AS own ON holder_id = $1 AND results > 0 AND ($2 = 0 OR season IN (0, $2))
    ORDER BY game, mode, season"""
LADDER_PAGE = f"""
    WITH page AS (
        SELECT * FROM {{standings}} WHERE {ON_LADDER} AND results > 0 AND (rating, holder_id) < ($4::bigint, $5)
        ORDER BY rating DESC, holder_id DESC LIMIT $6
    ), positions AS MATERIALIZED (
        SELECT rating, 1 + sum(holders) OVER (ORDER BY rating DESC) - holders AS position FROM rating_counts
        WHERE {ON_LADDER} AND rating >= (SELECT min(rating) FROM page)
    )
    SELECT head.number, head.elo_settings, page.*, position
    FROM head LEFT JOIN (page JOIN positions USING (rating)) ON true ORDER BY page.rating DESC, holder_id DESC"""
# OFFSET keeps the planner from walking the ladder in search of them.
ONLY_THESE = "(SELECT * FROM standings WHERE holder_id = ANY($7) OFFSET 0) AS these"
ABOVE = f"""
    SELECT rating, holder_id FROM standings WHERE {ON_LADDER} AND results > 0 AND (rating, holder_id) > (
        SELECT rating, holder_id FROM standings WHERE {ON_LADDER} AND holder_id = $4 AND results > 0)
    ORDER BY rating, holder_id OFFSET $5 LIMIT 1"""
COPIED = ("game", "mode", "season", "rating", "results", "wins", "draws", "losses", "position")
TOP = (HIGHEST_KEY, "")
ROWS_ABOVE = 5

feature = Feature[Settings]()


@feature.handle(rpc.ListLadders)
async def list_ladders(service: Service[Settings], _: Caller, request: pb.ListLaddersRequest) -> pb.ListLaddersResponse:
    items = [pb.LadderKind(**asdict(kind)) for kind in LADDERS.values()]
    settings = service.settings
    return pb.ListLaddersResponse(items=items, ranks=all_ranks(settings), rank_results=settings.rank_results)


@feature.handle(rpc.ListPlayerRatings)
async def list_player_ratings(
    service: Service[Settings], _: Caller, request: pb.ListPlayerRatingsRequest
) -> pb.ListRatingsResponse:
    season = await season_asked(service.db, request.season)
    rows = await service.db.fetch(PLAYER_RATINGS, player_asked(request.id), season)
    shown, token = page_of(request, rows)
    return _answer(service.settings, shown, token, rows[0], season)


@feature.handle(rpc.ListLadder)
async def list_ladder(service: Service[Settings], _: Caller, request: pb.ListLadderRequest) -> pb.ListRatingsResponse:
    page, ladder = Page.of(request, *TOP), await ladder_asked(service.db, request)
    if request.around and not request.page_token:
        page = Page(page.size, await _start_above(service.db, ladder, request.around, page.size))
    only = [list(request.holder_ids)] if request.holder_ids else []
    select = LADDER_PAGE.format(standings=ONLY_THESE if only else "standings")
    rows = await service.db.fetch(select, *ladder.key, *page.after, page.limit, *only)
    shown, token = page.cut(rows, lambda row: (row["rating"], row["holder_id"]))
    return _answer(service.settings, shown, token, rows[0], ladder.season)


@feature.export("ratings")
async def export_ratings(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    rows = await service.db.fetch(PLAYER_RATINGS, player_id, 0)
    for rating in _answer(service.settings, rows, "", rows[0], 0).items:
        yield rating


async def _start_above(db: Queries, ladder: Ladder, holder_id: str, size: int) -> tuple[object, ...]:
    return tuple(await db.fetchrow(ABOVE, *ladder.key, holder_id, min(ROWS_ABOVE, size // 2)) or TOP)


def _answer(settings: Settings, rows: Sequence[Row], token: str, head: Row, season: int) -> pb.ListRatingsResponse:
    elo, ranks = msgspec.json.decode(head["elo_settings"], type=EloSettings), all_ranks(settings)
    items = [
        pb.Rating(
            kind="rated" if row["season"] else "casual",
            provisional=is_provisional(row["results"], elo),
            rank=rank_at(row["rating"], ranks) if row["season"] and row["results"] >= settings.rank_results else None,
            **holder_field(row["holder_id"], row["game"], row["mode"]),
            **{name: row[name] for name in COPIED},
        )
        for row in rows
        if row["holder_id"] is not None
    ]
    return pb.ListRatingsResponse(
        items=items,
        next_page_token=token,
        starting_rating=elo.start,
        record_length=head["number"],
        season=max(0, season),
    )
