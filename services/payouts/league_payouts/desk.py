"""What admins see of payouts."""

from collections.abc import Sequence
from contextlib import suppress

from league_contracts import payouts_pb2 as pb
from league_contracts import rpc
from league_payouts import profiles, views
from league_payouts.lists import seasons, vetting
from league_payouts.lists import store as lists
from league_payouts.payments.payout import TO_PAY
from league_payouts.pots import store as wallets
from league_payouts.pots.funding import LEAGUE
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.refusal import Unavailable
from league_runtime.service import Service

UNPAID = f"SELECT list_id FROM payout_totals WHERE {TO_PAY}"
# Those with something to pay come first, and then each kind newest first.
LISTS = f"""
    (SELECT id, -listed_ms AS age, 0 AS done FROM lists
     WHERE id = ANY(ARRAY({UNPAID})) AND revision > 0 AND (0, -listed_ms, id) > ($1::bigint, $2, $3))
    UNION ALL
    (SELECT id, -listed_ms, 1 FROM lists
     WHERE id <> ALL(ARRAY({UNPAID})) AND revision > 0
         AND (-listed_ms, id) > (CASE WHEN $1 < 1 THEN {-HIGHEST_KEY} ELSE $2 END, $3)
     ORDER BY -listed_ms, id LIMIT $4)
    ORDER BY done, age, id LIMIT $4"""
OF_LIST = """SELECT * FROM payouts WHERE list_id = $1 AND (place, player_id) > ($2::bigint, $3)
             ORDER BY place, player_id LIMIT $4"""
STUCK = """SELECT * FROM payouts WHERE (status = 'waiting' AND hold IS NULL OR doubled)
           AND (since_ms, id) > ($1, $2) ORDER BY since_ms, id LIMIT $3"""

feature = Feature[Settings]()


@feature.handle(rpc.ListPayoutLists)
async def list_lists(
    service: Service[Settings], _: Caller, request: pb.ListPayoutListsRequest
) -> pb.ListPayoutListsResponse:
    page = Page.of(request, -1, 0, "")
    async with service.db.snapshot() as db:
        found = await db.fetch(LISTS, *page.after, page.limit)
        rows, token = page.cut(found, lambda row: (row["done"], row["age"], row["id"]))
        items = [await views.list_view(db, service.settings, await lists.get(db, row["id"])) for row in rows]
    return pb.ListPayoutListsResponse(items=items, next_page_token=token)


@feature.handle(rpc.GetPayoutList)
async def get_list(
    service: Service[Settings], admin: Caller, request: pb.GetPayoutListRequest
) -> pb.GetPayoutListResponse:
    page = Page.of(request, 0, "")
    if request.refresh:
        # A suspension ends without an event.
        await vetting.vet_list(service, request.id)
        await _refresh(service, await service.db.fetch(OF_LIST, request.id, *page.after, page.size))
    async with service.db.snapshot() as db:
        summary = await views.list_view(db, service.settings, await lists.get(db, request.id))
        found = await db.fetch(OF_LIST, request.id, *page.after, page.limit)
        rows, token = page.cut(found, lambda row: (row["place"], row["player_id"]))
        items = await views.payout_views(service, db, rows, admin)
    return pb.GetPayoutListResponse(list=summary, items=items, next_page_token=token)


@feature.handle(rpc.ListStuckPayouts)
async def list_stuck(
    service: Service[Settings], admin: Caller, request: pb.ListStuckPayoutsRequest
) -> pb.ListStuckPayoutsResponse:
    page = Page.of(request, 0, "")
    if request.refresh:
        await _refresh(service, await service.db.fetch(STUCK, *page.after, page.size))
    async with service.db.snapshot() as db:
        rows, token = page.cut(await db.fetch(STUCK, *page.after, page.limit), lambda row: (row["since_ms"], row["id"]))
        return pb.ListStuckPayoutsResponse(
            items=await views.payout_views(service, db, rows, admin), next_page_token=token
        )


async def _refresh(service: Service[Settings], rows: Sequence[Row]) -> None:
    await profiles.read(service, sorted({row["player_id"] for row in rows if row["status"] != "paid"}))


@feature.handle(rpc.GetLeagueWallet)
async def get_league_wallet(service: Service[Settings], _: Caller, request: object) -> pb.LeagueWallet:
    accruing_sats = None
    with suppress(Unavailable):
        accruing_sats = sum(each.mined_sats for each in await seasons.all_seasons(service) if each.status != "closed")
    async with service.db.snapshot() as db:
        paid = "SELECT coalesce(sum(sats), 0)::bigint FROM payout_totals WHERE pot_id = $1 AND status = 'paid'"
        return pb.LeagueWallet(
            wallet=await wallets.view_of(db, LEAGUE),
            funding=await wallets.funding_of(db, service.settings, LEAGUE),
            accruing_sats=accruing_sats,
            paid_sats=await db.fetchval(paid, LEAGUE),
        )
