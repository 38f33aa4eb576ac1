"""Publishing the record."""

from dataclasses import replace
from itertools import accumulate

from league_contracts import rating_pb2 as pb
from league_contracts import rpc
from league_rating.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service

# A page ends early with the entry that passes this size, since those of a large tournament have up to 300 kB.
PAGE_BYTES = 4 * 2**20

feature = Feature[Settings]()


@feature.handle(rpc.ListRecord)
async def list_record(service: Service[Settings], _: Caller, request: pb.ListRecordRequest) -> pb.ListRecordResponse:
    if request.after < 0:
        raise Refusal(400, "`after` must be the number of an entry, or 0 to begin with the first.")
    page = Page.of(request, request.after)
    rows = await service.db.fetch(
        "SELECT number, body, previous_hash, hash FROM record WHERE number > $1 ORDER BY number LIMIT $2",
        *page.after,
        page.limit,
    )
    fitting = sum(size < PAGE_BYTES for size in accumulate((len(row["body"]) for row in rows), initial=0))
    shown, token = replace(page, size=min(page.size, fitting)).cut(rows, lambda row: [row["number"]])
    return pb.ListRecordResponse(items=[pb.RecordEntry(**row) for row in shown], next_page_token=token)
