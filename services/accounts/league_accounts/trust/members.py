"""Naming members."""

from collections.abc import AsyncIterator, Collection

from league_accounts import store, views
from league_accounts.account import ADMIN
from league_accounts.rules import DELETE
from league_accounts.settings import Settings
from league_accounts.trust.rules import SOURCES
from league_contracts import rpc
from league_contracts import trust_pb2 as pb
from league_contracts.accounts_pb2 import Account
from league_contracts.common_pb2 import Done
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.paging import Page
from league_runtime.refusal import Refusal
from league_runtime.service import Service
from league_runtime.transaction import Transaction

AWAITED = "(SELECT name FROM players WHERE id = player_id) IS NULL"

feature = Feature[Settings]()


async def admit(tx: Transaction[Settings], player_ids: Collection[str]) -> None:
    """A key without an account is a member from its first sign-in."""
    insert = "INSERT INTO members SELECT unnest($1::text[]), $2 ON CONFLICT DO NOTHING RETURNING player_id"
    for row in await tx.fetch(insert, sorted(player_ids), tx.at.now_ms):
        _announce(tx, row["player_id"])


@feature.eraser()
async def end_membership(tx: Transaction[Settings], player_id: str) -> None:
    if await tx.fetchval("DELETE FROM members WHERE player_id = $1 RETURNING true", player_id):
        _announce(tx, player_id)


@feature.command(rpc.SetMembership)
async def set_membership(tx: Transaction[Settings], _: Caller, request: pb.SetMembershipRequest) -> Account:
    if not request.HasField("member"):
        raise SOURCES.refuse("`member` is missing. Send true or false.", status=400)
    account = await store.load(tx, request.id, lock=True)
    if request.member:
        if account.deleted:
            raise DELETE.refuse("This account has been deleted. It can be a member once its player signs in again.")
        await admit(tx, [account.id])
    else:
        if ADMIN in account.roles:
            raise SOURCES.refuse("Admins are always members. Take the admin role away first.")
        await end_membership(tx, account.id)
    return views.private(await store.load(tx, account.id), tx.at.now_ms, online=False)


@feature.handle(rpc.ListAwaitedMembers)
async def list_awaited(
    service: Service[Settings], _: Caller, request: pb.ListAwaitedMembersRequest
) -> pb.ListAwaitedMembersResponse:
    page = Page.of(request, "")
    select = f"SELECT player_id AS id, since_ms FROM members WHERE {AWAITED} AND player_id > $1 ORDER BY 1 LIMIT $2"
    rows, token = page.cut(await service.db.fetch(select, *page.after, page.limit), lambda row: [row["id"]])
    return pb.ListAwaitedMembersResponse(items=[pb.AwaitedMember(**row) for row in rows], next_page_token=token)


@feature.command(rpc.RemoveAwaitedMember)
async def remove_awaited(tx: Transaction[Settings], _: Caller, request: pb.RemoveAwaitedMemberRequest) -> Done:
    if not await tx.fetchval(f"SELECT true FROM members WHERE player_id = $1 AND {AWAITED}", request.id):
        raise Refusal(404, "This key is not awaited. If its player has signed in, end their membership instead.")
    await end_membership(tx, request.id)
    return Done()


@feature.export("membership")
async def export_membership(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for row in await service.db.fetch("SELECT since_ms FROM members WHERE player_id = $1", player_id):
        yield dict(row)


def _announce(tx: Transaction[Settings], player_id: str) -> None:
    tx.hint(f"me:{player_id}", "account")
    tx.hint(f"player:{player_id}", "profile")
    # Everyone who has played or listed this player may have another rank now.
    tx.hint("league", "members")
