"""Submitted runs, for their players and for whoever watches a replay."""

from collections.abc import AsyncIterator

from league_contracts import blockfill_pb2 as pb
from league_contracts import rpc
from league_replay_verifier.blockfill import store
from league_replay_verifier.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service

OWN = "FROM runs WHERE player_id = $1 AND (submitted_ms, id) < ($2, $3) ORDER BY submitted_ms DESC, id DESC LIMIT $4"
NEWEST = HIGHEST_KEY, ""
EXPORT_BATCH = 20

feature = Feature[Settings]()


@feature.handle(rpc.GetRun)
async def get_run(service: Service[Settings], caller: Caller, request: pb.GetRunRequest) -> pb.Run:
    row = await service.db.fetchrow("SELECT * FROM runs WHERE id = $1", request.id)
    if not row or not (row["status"] == "verified" or row["player_id"] == caller.player_id or "admin" in caller.roles):
        raise Refusal(404, "There is no verified run with this id. Check the link.")
    return store.message_of(row)


@feature.handle(rpc.ListMyRuns)
async def list_my_runs(
    service: Service[Settings], caller: Caller, request: pb.ListMyRunsRequest
) -> pb.ListMyRunsResponse:
    page = Page.of(request, *NEWEST)
    rows = await service.db.fetch(f"SELECT {store.WITHOUT_INPUTS} {OWN}", caller.player_id, *page.after, page.limit)
    shown, token = page.cut(rows, lambda row: [row["submitted_ms"], row["id"]])
    return pb.ListMyRunsResponse(items=map(store.message_of, shown), next_page_token=token)


@feature.export("blockfill_runs")
async def export_runs(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    after = NEWEST
    while rows := await service.db.fetch(f"SELECT * {OWN}", player_id, *after, EXPORT_BATCH):
        for row in rows:
            yield store.message_of(row)
        after = rows[-1]["submitted_ms"], rows[-1]["id"]
