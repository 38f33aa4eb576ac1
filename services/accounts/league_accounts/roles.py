"""Giving roles, and the log of their use."""

from collections.abc import AsyncIterator

from league_accounts import last_admin, store, views
from league_accounts.account import Account, as_admin, with_roles
from league_accounts.rules import DELETE
from league_accounts.settings import Settings
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_contracts.operations_pb2 import RoleUsed
from league_runtime.caller import Caller
from league_runtime.database import Row
from league_runtime.feature import Feature
from league_runtime.paging import HIGHEST_KEY, MAX_SIZE, Page
from league_runtime.service import Service
from league_runtime.transaction import Transaction

USE_FIELDS = ("player_id", "role", "action", "target_id", "reason", "at_ms")

feature = Feature[Settings]()


@feature.on_start
async def appoint_admins_of_settings(service: Service[Settings]) -> None:
    """Those who have no account yet are appointed when they sign in."""
    for player_id in await store.find(service.db, service.settings.admins):
        async with service.transaction() as tx:
            account = await store.load(tx, player_id, lock=True)
            if not account.deleted:
                await store.save(tx, account, as_admin(account))


@feature.command(rpc.SetRoles)
async def set_roles(tx: Transaction[Settings], _: Caller, request: pb.SetRolesRequest) -> pb.Account:
    def decide(account: Account) -> Account:
        if account.deleted:
            raise DELETE.refuse("This account has been deleted. It can have roles once its player signs in again.")
        return with_roles(account, request.roles, tx.settings)

    return views.private(await last_admin.change(tx, request.id, decide), tx.at.now_ms, online=False)


@feature.consume(RoleUsed)
async def log_use(tx: Transaction[Settings], event: RoleUsed) -> None:
    await tx.execute(
        f"INSERT INTO role_uses ({', '.join(USE_FIELDS)}) VALUES ($1, $2, $3, $4, $5, $6)",
        *(getattr(event, field) for field in USE_FIELDS),
    )


@feature.handle(rpc.ListRoleUses)
async def list_uses(service: Service[Settings], _: Caller, request: pb.ListRoleUsesRequest) -> pb.ListRoleUsesResponse:
    page = Page.of(request, HIGHEST_KEY, 0)
    rows = await service.db.fetch(
        "SELECT * FROM role_uses WHERE (at_ms, number) < ($1, $2) ORDER BY at_ms DESC, number DESC LIMIT $3",
        *page.after,
        page.limit,
    )
    shown, token = page.cut(rows, lambda row: (row["at_ms"], row["number"]))
    return pb.ListRoleUsesResponse(items=map(_use_of, shown), next_page_token=token)


@feature.export("role_uses")
async def export_uses(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    """Those by the player and those about them."""
    select = "SELECT * FROM role_uses WHERE (player_id = $1 OR target_id = $1) AND number > $2 ORDER BY number LIMIT $3"
    after = 0
    while rows := await service.db.fetch(select, player_id, after, MAX_SIZE):
        for row in rows:
            yield _use_of(row)
        after = rows[-1]["number"]


def _use_of(row: Row) -> pb.RoleUse:
    return pb.RoleUse(**{field: row[field] for field in USE_FIELDS})
