"""Each player's list of opponents."""

from collections.abc import AsyncIterator

from league_accounts import store
from league_accounts.rules import DELETE
from league_accounts.settings import Settings
from league_accounts.trust.rules import SOURCES
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_contracts.inbox_pb2 import Notice, NoticeRaised
from league_runtime.caller import Caller
from league_runtime.database import Queries
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, Page
from league_runtime.service import Service
from league_runtime.transaction import Transaction

LISTED_BACK = "EXISTS (SELECT FROM opponent_listings WHERE (player_id, other_id) = (one.other_id, one.player_id))"
OWN = f"""SELECT number, other_id AS player_id, true AS listed, {LISTED_BACK} AS lists_me
          FROM opponent_listings one WHERE player_id = $1"""
WAITING = f"""SELECT number, player_id, false AS listed, true AS lists_me
              FROM opponent_listings one WHERE other_id = $1 AND NOT {LISTED_BACK}"""
# A notice without a kind takes back the earlier one about its subject.
NO_NEWS = ""

feature = Feature[Settings]()


@feature.handle(rpc.ListOpponents)
async def list_opponents(
    service: Service[Settings], caller: Caller, request: pb.ListOpponentsRequest
) -> pb.ListOpponentsResponse:
    page = Page.of(request, HIGHEST_KEY)
    select = f"{WAITING if request.waiting else OWN} AND number < $2 ORDER BY number DESC LIMIT $3"
    found = await service.db.fetch(select, caller.player_id, *page.after, page.limit)
    rows, token = page.cut(found, lambda row: [row["number"]])
    items = [
        pb.OpponentListing(player_id=row["player_id"], listed=row["listed"], lists_me=row["lists_me"]) for row in rows
    ]
    return pb.ListOpponentsResponse(items=items, next_page_token=token)


@feature.handle(rpc.GetOpponent)
async def get_opponent(
    service: Service[Settings], caller: Caller, request: pb.GetOpponentRequest
) -> pb.OpponentListing:
    return await _listing(service.db, caller.player_id, request.id)


@feature.command(rpc.AddOpponent)
async def add(tx: Transaction[Settings], caller: Caller, request: pb.AddOpponentRequest) -> pb.OpponentListing:
    if request.id == caller.player_id:
        raise SOURCES.refuse("You cannot be your own opponent. Choose another player.", status=400)
    own, other = await store.lock_pair(tx, caller, request.id)
    if other.deleted:
        raise DELETE.refuse("This player has deleted their account.", status=404)
    count = "SELECT count(*) FROM opponent_listings WHERE player_id = $1 AND other_id <> $2"
    if await tx.fetchval(count, own.id, other.id) >= tx.settings.max_opponents:
        raise SOURCES.refuse(f"Your list is full, at {tx.settings.max_opponents} opponents. Take one off first.")
    insert = "INSERT INTO opponent_listings (player_id, other_id, at_ms) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    is_new = await tx.fetchval(f"{insert} RETURNING true", own.id, other.id, tx.at.now_ms)
    listing = await _listing(tx, own.id, other.id)
    if is_new:
        _announce(tx, own.id, other.id)
        _tell(tx, other.id, own.id, "trust-mutual" if listing.lists_me else "trust-listed")
        if listing.lists_me:
            _tell(tx, own.id, other.id, NO_NEWS)
    return listing


@feature.command(rpc.RemoveOpponent)
async def remove(tx: Transaction[Settings], caller: Caller, request: pb.RemoveOpponentRequest) -> pb.OpponentListing:
    delete = "DELETE FROM opponent_listings WHERE (player_id, other_id) = ($1, $2) RETURNING true"
    if await tx.fetchval(delete, caller.player_id, request.id):
        _announce(tx, caller.player_id, request.id)
        _tell(tx, request.id, caller.player_id, NO_NEWS)
    return await _listing(tx, caller.player_id, request.id)


@feature.export("opponents")
async def export_opponents(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    select = "SELECT other_id AS player_id, at_ms FROM opponent_listings WHERE player_id = $1 ORDER BY number"
    for row in await service.db.fetch(select, player_id):
        yield dict(row)


@feature.eraser()
async def erase_listings(tx: Transaction[Settings], player_id: str) -> None:
    delete = "DELETE FROM opponent_listings WHERE player_id = $1 OR other_id = $1 RETURNING player_id, other_id"
    for row in await tx.fetch(delete, player_id):
        _announce(tx, *row)


async def _listing(db: Queries, own_id: str, other_id: str) -> pb.OpponentListing:
    select = "SELECT player_id FROM opponent_listings WHERE (player_id, other_id) IN (($1, $2), ($2, $1))"
    listers = {row["player_id"] for row in await db.fetch(select, own_id, other_id)}
    return pb.OpponentListing(player_id=other_id, listed=own_id in listers, lists_me=other_id in listers)


def _announce(tx: Transaction[Settings], *player_ids: str) -> None:
    for player_id in player_ids:
        tx.hint(f"me:{player_id}", "trust")


def _tell(tx: Transaction[Settings], recipient_id: str, lister_id: str, kind: str) -> None:
    notice = Notice(kind=kind, subject_id=f"trust:{lister_id}", player_id=lister_id, at_ms=tx.at.now_ms)
    tx.emit(NoticeRaised(player_id=recipient_id, notice=notice))
