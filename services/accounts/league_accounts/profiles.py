"""Reading one account, and changing its name and picture."""

from collections.abc import AsyncIterator
from dataclasses import replace

from league_accounts import store, views
from league_accounts.account import edited_by_owner, with_profile
from league_accounts.rules import DELETE
from league_accounts.settings import Settings
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.service import Service
from league_runtime.transaction import Transaction

feature = Feature[Settings]()


@feature.handle(rpc.GetMe)
async def get_me(service: Service[Settings], caller: Caller, request: pb.GetMeRequest) -> pb.Account:
    return views.private(await store.load_own(service.db, caller), service.clock.now_ms(), online=True)


@feature.handle(rpc.GetPlayer)
async def get_player(service: Service[Settings], _: Caller, request: pb.GetPlayerRequest) -> pb.Player:
    account = await store.load(service.db, request.id)
    return views.player(account, bool(await service.live.online_among([account.id])))


@feature.handle(rpc.GetAccount)
async def get_account(service: Service[Settings], _: Caller, request: pb.GetAccountRequest) -> pb.Account:
    account = await store.load(service.db, request.id)
    return views.private(account, service.clock.now_ms(), bool(await service.live.online_among([account.id])))


@feature.command(rpc.UpdateMe)
async def update_me(tx: Transaction[Settings], caller: Caller, request: pb.UpdateMeRequest) -> pb.Account:
    before = await store.load_own(tx, caller, lock=True)
    after = edited_by_owner(before, *_name_and_picture(request), tx.settings)
    return views.private(await store.save(tx, before, after), tx.at.now_ms, online=True)


@feature.command(rpc.ModerateProfile)
async def moderate(tx: Transaction[Settings], _: Caller, request: pb.ModerateProfileRequest) -> pb.Account:
    before = await store.load(tx, request.id, lock=True)
    name, picture = _name_and_picture(request)
    if before.deleted and (name is not None or picture):
        raise DELETE.refuse("This account has been deleted, so it has no name or picture. Only its locks can change.")
    after = replace(
        with_profile(before, name, picture, tx.settings),
        name_locked=request.name_locked if request.HasField("name_locked") else before.name_locked,
        picture_locked=request.picture_locked if request.HasField("picture_locked") else before.picture_locked,
    )
    return views.private(await store.save(tx, before, after), tx.at.now_ms, online=False)


@feature.export("account")
async def export_account(service: Service[Settings], player_id: str) -> AsyncIterator[object]:
    for account in (await store.find(service.db, [player_id])).values():
        yield views.private(account, service.clock.now_ms(), online=True)


def _name_and_picture(request: pb.UpdateMeRequest | pb.ModerateProfileRequest) -> tuple[str | None, str | None]:
    return (
        request.name if request.HasField("name") else None,
        request.picture if request.HasField("picture") else None,
    )
