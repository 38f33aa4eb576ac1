"""What anyone may see of pots and payouts."""

from itertools import zip_longest

from league_contracts import payouts_pb2 as pb
from league_contracts import rpc
from league_contracts.places_pb2 import GetPlacesRequest
from league_payouts import chores, ledger, views
from league_payouts.lists import store as lists
from league_payouts.lists.splitting import prizes_of
from league_payouts.pots.top_ups import takes_top_ups
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service

WINNERS = "SELECT * FROM payouts WHERE list_id = $1 AND status <> 'withheld'"

feature = Feature[Settings]()


@feature.handle(rpc.GetPot)
async def get_pot(service: Service[Settings], caller: Caller, request: pb.GetPotRequest) -> pb.Pot:
    if not await lists.find(service.db, request.id):
        # The page of a new tournament opens before its event has come.
        places = await service.peers.call(rpc.GetPlaces, GetPlacesRequest(id=request.id))
        async with ledger.locked(service) as tx:
            await lists.note_tournament(tx, places)
            await chores.FOLLOW_LIST.start(tx, places.tournament_id)
    async with service.db.snapshot() as db:
        listed = await lists.get(db, request.id)
        if listed.season or listed.is_hidden_from(caller):
            raise Refusal(404, "There is no such tournament.")
        summary, manages = await views.list_view(db, service.settings, listed), listed.is_managed_by(caller)
        prizes = enumerate(zip_longest(prizes_of(listed.table), listed.shares_percent), 1)
        return pb.Pot(
            tournament_id=listed.id,
            set_sats=listed.pot_sats,
            paid_sats=summary.paid_sats,
            pot_sats=listed.pot_sats - summary.paid_sats,
            prizes=[pb.PlacePrize(place=place, sats=sats, share_percent=share) for place, (sats, share) in prizes],
            funding=summary.funding,
            status=summary.status,
            winners=map(views.winner, await db.fetch(f"{WINNERS} ORDER BY place, player_id", listed.id)),
            remainder_sats=summary.remainder_sats,
            may_manage=manages,
            wallet=summary.wallet if manages and summary.HasField("wallet") else None,
            takes_top_ups=await takes_top_ups(db, service.settings, listed.id),
        )


@feature.handle(rpc.ListSeasonPayouts)
async def list_season_payouts(
    service: Service[Settings], _: Caller, request: pb.ListSeasonPayoutsRequest
) -> pb.ListSeasonPayoutsResponse:
    page = Page.of(request, 0, "")
    select = f"{WINNERS} AND (place, player_id) > ($2::bigint, $3) ORDER BY place, player_id LIMIT $4"
    found = await service.db.fetch(select, f"season-{request.season}", *page.after, page.limit)
    rows, token = page.cut(found, lambda row: (row["place"], row["player_id"]))
    return pb.ListSeasonPayoutsResponse(items=map(views.winner, rows), next_page_token=token)
