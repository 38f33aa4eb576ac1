"""The league's name, and what it offers."""

from league_accounts.offer_form import checked_offer, first_offer
from league_accounts.rules import OFFER
from league_accounts.settings import Settings
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.settings import Site
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.handle(rpc.GetLeague)
async def get_league(service: Service[Settings], _: Caller, request: pb.GetLeagueRequest) -> pb.League:
    row = await service.db.fetchrow("SELECT * FROM offer")
    return _league(_offer_of(row) if row else first_offer(), service.site)


@feature.command(rpc.SetOffer)
async def set_offer(tx: Transaction[Settings], _: Caller, request: pb.SetOfferRequest) -> pb.League:
    if not request.HasField("offer"):
        raise OFFER.refuse("`offer` is missing. Send the whole offer, as GET /api/v1/league shows it.", status=400)
    offer = checked_offer(request.offer)
    await tx.execute(
        """INSERT INTO offer (name, hidden_games, hidden_cups, hidden_regions, banner_race_hidden, club_ids, club_names)
           VALUES ($1, $2, $3, $4, $5, $6, $7)
           ON CONFLICT (only_row) DO UPDATE SET name = $1, hidden_games = $2, hidden_cups = $3, hidden_regions = $4,
               banner_race_hidden = $5, club_ids = $6, club_names = $7""",
        *(offer.name, list(offer.hidden_games), list(offer.hidden_cups), list(offer.hidden_regions)),
        *(offer.banner_race_hidden, [club.id for club in offer.clubs], [club.name for club in offer.clubs]),
    )
    tx.emit(pb.OfferChanged(banner_race_hidden=offer.banner_race_hidden, at_ms=tx.at.now_ms))
    tx.hint("league", "offer")
    return _league(offer, tx.site)


def _offer_of(row: Row) -> pb.Offer:
    clubs = zip(row["club_ids"], row["club_names"], strict=True)
    return pb.Offer(
        name=row["name"],
        hidden_games=row["hidden_games"],
        hidden_cups=row["hidden_cups"],
        hidden_regions=row["hidden_regions"],
        banner_race_hidden=row["banner_race_hidden"],
        clubs=[pb.ClubName(id=club_id, name=name) for club_id, name in clubs],
    )


def _league(offer: pb.Offer, site: Site) -> pb.League:
    demo = site.demo and site.sandbox
    return pb.League(offer=offer, sandbox=site.sandbox, demo=demo, relays=site.relays, public_url=site.public_url)
