"""How ratings came about."""

from collections.abc import AsyncIterator

from league_contracts import rating_pb2 as pb
from league_contracts import rpc
from league_contracts.json_form import to_json
from league_rating.asking import ladder_asked, player_asked
from league_rating.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.paging import MAX_SIZE, Page
from league_runtime.service import Service

COPIED = ("match_id", "revision", "before", "after", "at_ms", "reversal", "entry_number")
EXPORT_ORDER = ("game", "mode", "kind", "season", "entry_number", "ordinal")

feature = Feature[Settings]()


@feature.handle(rpc.ListRatingHistory)
async def list_history(
    service: Service[Settings], _: Caller, request: pb.ListRatingHistoryRequest
) -> pb.ListRatingChangesResponse:
    page = Page.of(request, 2**62, 0)
    rows = await service.db.fetch(
        """SELECT * FROM rating_changes
           WHERE (holder_id, game, mode, kind, season) = ($1, $2, $3, $4, $5)
               AND (entry_number, ordinal) < ($6, $7::bigint)
           ORDER BY entry_number DESC, ordinal DESC LIMIT $8""",
        *(player_asked(request.id), *ladder_asked(request).key, *page.after, page.limit),
    )
    shown, token = page.cut(rows, lambda row: (row["entry_number"], row["ordinal"]))
    return pb.ListRatingChangesResponse(items=map(_change_of, shown), next_page_token=token)


@feature.handle(rpc.ListMatchRatings)
async def list_match_ratings(
    service: Service[Settings], _: Caller, request: pb.ListMatchRatingsRequest
) -> pb.ListRatingChangesResponse:
    rows = await service.db.fetch(
        """SELECT * FROM rating_changes
           WHERE entry_number = (SELECT entry_number FROM results WHERE match_id = $1) AND NOT reversal
           ORDER BY ordinal""",
        request.id,
    )
    return pb.ListRatingChangesResponse(items=map(_change_of, rows))


@feature.export("rating_history")
async def export_history(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    order = ", ".join(EXPORT_ORDER)
    select = f"""SELECT * FROM rating_changes WHERE holder_id = $1 AND ({order}) > ($2, $3, $4, $5, $6, $7)
                 ORDER BY {order} LIMIT {MAX_SIZE}"""
    after: list[object] = ["", "", "", 0, 0, 0]
    while rows := await service.db.fetch(select, player_id, *after):
        for row in rows:
            yield {name: row[name] for name in ("game", "mode", "kind", "score")} | to_json(_change_of(row))
        after = [rows[-1][name] for name in EXPORT_ORDER]


def _change_of(row: Row) -> pb.RatingChange:
    return pb.RatingChange(player_id=row["holder_id"], **{name: row[name] for name in COPIED})
