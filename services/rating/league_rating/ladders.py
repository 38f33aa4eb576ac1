"""Ratings as they stand. Each answer is one statement, so it shows one moment of the record."""

from collections.abc import AsyncIterator, Sequence

from league_contracts import rating_pb2 as pb
from league_contracts import rpc
from league_rating.asking import ladder_asked, player_asked
from league_rating.elo import is_provisional
from league_rating.entries import EloSettings
from league_rating.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.feature import Feature
from league_runtime.paging import Page, page_of
from league_runtime.service import Service

# Joined to the head, an empty list is still one row, which says how long the record was.
PLAYER_RATINGS = """
    SELECT head.number, head.elo, own.*, 1 + (
        SELECT coalesce(sum(holders), 0) FROM rating_counts
        WHERE (game, mode, kind, season) = (own.game, own.mode, own.kind, own.season) AND rating > own.rating
    ) AS position
    FROM head LEFT JOIN standings AS own ON holder_id = $1 AND results > 0
    ORDER BY game, mode, kind, season"""
LADDER_PAGE = """
    WITH page AS (
        SELECT * FROM standings
        WHERE (game, mode, kind, season) = ($1, $2, $3, $4) AND results > 0 AND (rating, holder_id) < ($5::bigint, $6)
        ORDER BY rating DESC, holder_id DESC LIMIT $7
    ), positions AS MATERIALIZED (
        SELECT rating, 1 + sum(holders) OVER (ORDER BY rating DESC) - holders AS position FROM rating_counts
        WHERE (game, mode, kind, season) = ($1, $2, $3, $4) AND rating >= (SELECT min(rating) FROM page)
    )
    SELECT head.number, head.elo, page.*, position FROM head LEFT JOIN (page JOIN positions USING (rating)) ON true
    ORDER BY page.rating DESC, holder_id DESC"""
COPIED = ("game", "mode", "kind", "rating", "results", "wins", "draws", "losses", "position")

feature = Feature[Settings]()


@feature.handle(rpc.ListPlayerRatings)
async def list_player_ratings(
    service: Service[Settings], _: Caller, request: pb.ListPlayerRatingsRequest
) -> pb.ListRatingsResponse:
    answer = await _ratings_of(service.db, player_asked(request.id))
    shown, token = page_of(request, answer.items)
    answer.ClearField("items")
    answer.MergeFrom(pb.ListRatingsResponse(items=shown, next_page_token=token))
    return answer


@feature.handle(rpc.ListLadder)
async def list_ladder(service: Service[Settings], _: Caller, request: pb.ListLadderRequest) -> pb.ListRatingsResponse:
    page = Page.of(request, 2**62, "")
    rows = await service.db.fetch(LADDER_PAGE, *ladder_asked(request).key, *page.after, page.limit)
    return _answer(*page.cut(rows, lambda row: (row["rating"], row["holder_id"])))


@feature.export("ratings")
async def export_ratings(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for rating in (await _ratings_of(service.db, player_id)).items:
        yield rating


async def _ratings_of(db: Queries, player_id: str) -> pb.ListRatingsResponse:
    return _answer(await db.fetch(PLAYER_RATINGS, player_id))


def _answer(rows: Sequence[Row], next_page_token: str = "") -> pb.ListRatingsResponse:
    elo = EloSettings.model_validate_json(rows[0]["elo"])
    items = [
        pb.Rating(
            player_id=row["holder_id"],
            provisional=is_provisional(row["results"], elo),
            **{name: row[name] for name in COPIED},
        )
        for row in rows
        if row["holder_id"] is not None
    ]
    return pb.ListRatingsResponse(
        items=items, next_page_token=next_page_token, starting_rating=elo.start, record_length=rows[0]["number"]
    )
