"""One-time links that make their opener an admin."""

from league_accounts import last_admin, store, views
from league_accounts.account import ADMIN, as_admin
from league_accounts.rules import ROLES
from league_accounts.settings import Settings
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_contracts.operations_pb2 import RoleUsed
from league_runtime.caller import Caller
from league_runtime.clock import real_ms
from league_runtime.feature import Feature
from league_runtime.tokens import hashed, new_token
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.command(rpc.CreateAdminLink)
async def create_link(tx: Transaction[Settings], _: Caller, request: pb.CreateAdminLinkRequest) -> pb.AdminLink:
    if request.only_if_no_admin and (tx.settings.admins or await last_admin.acting_admins(tx, tx.at.now_ms)):
        return pb.AdminLink()
    link = pb.AdminLink(secret=new_token(), expires_ms=real_ms() + tx.settings.admin_link_s * 1000)
    await tx.execute("DELETE FROM admin_links WHERE expires_ms <= $1", real_ms())
    await tx.execute("INSERT INTO admin_links VALUES ($1, $2)", hashed(link.secret), link.expires_ms)
    return link


@feature.command(rpc.ClaimAdminLink)
async def claim_link(tx: Transaction[Settings], caller: Caller, request: pb.ClaimAdminLinkRequest) -> pb.Account:
    before = await store.load_own(tx, caller, lock=True)
    use = "DELETE FROM admin_links WHERE secret_hash = $1 AND expires_ms > $2 RETURNING true"
    if not await tx.fetchval(use, hashed(request.secret), real_ms()):
        raise ROLES.refuse(
            "This admin link has been used, has expired or is incomplete. `league admin-link` prints a new one.",
            status=404,
        )
    action, now_ms = rpc.ClaimAdminLink.name, tx.at.now_ms
    reason = "Opened an admin link"
    tx.emit(RoleUsed(player_id=before.id, role=ADMIN, action=action, target_id=before.id, reason=reason, at_ms=now_ms))
    return views.private(await store.save(tx, before, as_admin(before)), now_ms, online=True)
