"""The rooms that wait for a ruling."""

from prometheus_client import Gauge

from league_contracts import rpc
from league_contracts.disputes_pb2 import ListDisputesRequest, ListDisputesResponse
from league_gameplay.fair_play.links import with_linked
from league_gameplay.rooms import store
from league_gameplay.rooms.reading import shown_to
from league_gameplay.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import Page
from league_runtime.service import Service

OPEN = Gauge("league_disputes_open", "Match rooms that wait for a ruling")
OLDEST = Gauge("league_dispute_oldest_seconds", "How long the oldest of them has waited")

# A tournament's disputes are its director's. Those of a cup, whose rooms are casual, are the admins'.
WAITING = "FROM rooms WHERE disputed_ms IS NOT NULL AND state->>'kind' <> 'tournament'"

feature = Feature[Settings]()


@feature.handle(rpc.ListDisputes)
async def list_disputes(
    service: Service[Settings], caller: Caller, request: ListDisputesRequest
) -> ListDisputesResponse:
    page = Page.of(request, 0, "")
    select = f"SELECT * {WAITING} AND (disputed_ms, id) > ($1, $2) ORDER BY disputed_ms, id LIMIT $3"
    rows = await service.db.fetch(select, *page.after, page.limit)
    shown, token = page.cut(rows, lambda row: [row["disputed_ms"], row["id"]])
    response = ListDisputesResponse(
        next_page_token=token, total=await service.db.fetchval(f"SELECT count(*) {WAITING}")
    )
    for room in map(store.room_of, shown):
        message, parties = await shown_to(service, caller, room), await with_linked(service.db, room.interested)
        response.items.add(room=message, own=caller.player_id in parties, may_rule=caller.may_rule(parties))
    return response


@feature.measure()
async def measure(service: Service[Settings]) -> None:
    ((count, oldest_ms),) = await service.db.fetch(f"SELECT count(*), min(disputed_ms) {WAITING}")
    OPEN.set(count)
    OLDEST.set((service.clock.now_ms() - oldest_ms) / 1000 if count else 0)
