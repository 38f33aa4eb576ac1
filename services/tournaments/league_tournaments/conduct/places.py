"""The final places, for payouts, and the lock that keeps them as they were approved."""

from dataclasses import asdict, replace

from league_contracts import places_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction
from league_tournaments import store
from league_tournaments.conduct import desk_items
from league_tournaments.settings import Settings
from league_tournaments.tournament import Tournament

feature = Feature[Settings]()


def require_unlocked(tournament: Tournament) -> None:
    if tournament.places_locked:
        detail = "The prizes have been approved, so the places stand. An admin must withdraw the approval first."
        raise Refusal(409, detail, rule="fair.correction")


@feature.handle(rpc.GetPlaces)
async def get_places(service: Service[Settings], _: Caller, request: pb.GetPlacesRequest) -> pb.Places:
    async with service.db.snapshot() as db:
        return await _places(db, await store.load(db, request.id))


@feature.command(rpc.LockPlaces)
async def lock_places(tx: Transaction[Settings], _: Caller, request: pb.LockPlacesRequest) -> pb.Places:
    tournament = await store.load(tx, request.id, lock=True)
    if tournament.status != "finished":
        raise Refusal(409, "This tournament has no final places: it is not finished.")
    if tournament.places_revision != request.revision:
        raise Refusal(409, "The places have been corrected meanwhile. Look at them again.")
    if not tournament.places_locked and await desk_items.disputed(tx, tournament.id):
        raise Refusal(409, "A result is disputed, so the places are not final until a director has ruled on it.")
    return await _places(tx, await store.save(tx, tournament, replace(tournament, places_locked=True)))


@feature.command(rpc.UnlockPlaces)
async def unlock_places(tx: Transaction[Settings], _: Caller, request: pb.UnlockPlacesRequest) -> Done:
    if tournament := await store.find(tx, request.id, lock=True):
        await store.save(tx, tournament, replace(tournament, places_locked=False))
    return Done()


async def _places(db: Queries, tournament: Tournament) -> pb.Places:
    entrants = await store.entrants(db, tournament.id) if tournament.status == "finished" else []
    placed = [
        pb.PlacedEntry(
            entry_id=each.id,
            player_ids=each.player_ids,
            place=each.place,
            disqualified=each.status == "disqualified",
            played=each.played,
        )
        for each in entrants
        if each.place
    ]
    return pb.Places(
        tournament_id=tournament.id,
        name=tournament.name,
        organiser_id=tournament.organiser_id or "",
        status=tournament.status,
        prizes=pb.PrizeTable(**asdict(tournament.terms.prizes)),
        revision=tournament.places_revision,
        locked=tournament.places_locked,
        entries=sorted(placed, key=lambda each: each.place),
        version=tournament.version,
    )
