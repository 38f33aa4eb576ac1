"""Imposing, ending and checking suspensions."""

from dataclasses import replace

from league_accounts import last_admin, store, views
from league_accounts.settings import Settings
from league_accounts.suspension import imposed
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.step import Timer
from league_runtime.transaction import Transaction

END_TIMER = "suspension-end"

feature = Feature[Settings]()


@feature.command(rpc.SuspendPlayer)
async def suspend(tx: Transaction[Settings], _: Caller, request: pb.SuspendPlayerRequest) -> pb.Account:
    until_ms = request.until_ms if request.HasField("until_ms") else None
    suspension = imposed(request.scope, request.reason, until_ms, tx.at.now_ms)
    account = await last_admin.change(tx, request.id, lambda before: replace(before, suspension=suspension))
    tx.set_timer(Timer(END_TIMER, account.id, until_ms))
    return views.private(account, tx.at.now_ms, online=False)


@feature.command(rpc.LiftSuspension)
async def lift(tx: Transaction[Settings], _: Caller, request: pb.LiftSuspensionRequest) -> pb.Account:
    before = await store.load(tx, request.id, lock=True)
    tx.set_timer(Timer(END_TIMER, before.id, None))
    return views.private(await store.save(tx, before, replace(before, suspension=None)), tx.at.now_ms, online=False)


@feature.timer(END_TIMER)
async def run_out(tx: Transaction[Settings], player_id: str) -> None:
    """The time alone frees the player. This tells other services and open pages."""
    before = await store.load(tx, player_id, lock=True)
    await store.save(tx, before, replace(before, suspension=before.suspension_at(tx.at.now_ms)))
