"""How ratings came about."""

from collections.abc import AsyncIterator

from league_contracts import rating_pb2 as pb
from league_contracts import rpc
from league_contracts.json_form import to_json
from league_rating.asking import ladder_asked, player_asked
from league_rating.fold.state import Held
from league_rating.ladders.ranks import holder_field
from league_rating.settings import Settings
from league_rating.storage import tables
from league_runtime.caller import Caller
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, MAX_SIZE, Page
from league_runtime.service import Service

COPIED = ("match_id", "revision", "before", "after", "at_ms", "reversal", "entry_number")
EXPORT_ORDER = ("game", "mode", "season", "entry_number", "ordinal")

feature = Feature[Settings]()


@feature.handle(rpc.ListRatingHistory)
async def list_history(
    service: Service[Settings], _: Caller, request: pb.ListRatingHistoryRequest
) -> pb.ListRatingChangesResponse:
    page, ladder = Page.of(request, HIGHEST_KEY, 0), await ladder_asked(service.db, request)
    rows = await service.db.fetch(
        """SELECT * FROM rating_changes
           WHERE (holder_id, game, mode, season) = ($1, $2, $3, $4) AND (entry_number, ordinal) < ($5, $6::bigint)
           ORDER BY entry_number DESC, ordinal DESC LIMIT $7""",
        *(player_asked(request.id), *ladder.key, *page.after, page.limit),
    )
    shown, token = page.cut(rows, lambda row: (row["entry_number"], row["ordinal"]))
    return pb.ListRatingChangesResponse(items=map(_change_of, shown), next_page_token=token)


@feature.handle(rpc.ListMatchRatings)
async def list_match_ratings(
    service: Service[Settings], _: Caller, request: pb.ListMatchRatingsRequest
) -> pb.ListRatingChangesResponse:
    held: Held | None = await tables.RESULTS.get(service.db, request.id)
    if not (held and (changes := [change for change in held.outcome.changes if not change.reversal])):
        return pb.ListRatingChangesResponse()
    rows = await service.db.fetch(
        """SELECT * FROM rating_changes
           WHERE holder_id = ANY($1) AND (game, mode, season, entry_number) = ($2, $3, $4, $5) AND NOT reversal
           ORDER BY ordinal""",
        *([change.holder_id for change in changes], *changes[0].ladder.key, held.entry_number),
    )
    return pb.ListRatingChangesResponse(items=map(_change_of, rows))


@feature.export("rating_history")
async def export_history(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    order = ", ".join(EXPORT_ORDER)
    select = f"""SELECT * FROM rating_changes WHERE holder_id = $1 AND ({order}) > ($2, $3, $4, $5, $6)
                 ORDER BY {order} LIMIT {MAX_SIZE}"""
    after: list[object] = ["", "", 0, 0, 0]
    while rows := await service.db.fetch(select, player_id, *after):
        for row in rows:
            yield {name: row[name] for name in ("game", "mode", "season", "score")} | to_json(_change_of(row))
        after = [rows[-1][name] for name in EXPORT_ORDER]


def _change_of(row: Row) -> pb.RatingChange:
    return pb.RatingChange(
        kind="rated" if row["season"] else "casual",
        **holder_field(row["holder_id"], row["game"], row["mode"]),
        **{name: row[name] for name in COPIED},
    )
