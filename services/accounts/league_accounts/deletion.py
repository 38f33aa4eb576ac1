"""Deleting an account."""

from league_accounts import last_admin
from league_accounts.account import erased
from league_accounts.settings import Settings
from league_contracts import accounts_pb2 as pb
from league_contracts import rpc
from league_contracts.common_pb2 import Done
from league_runtime import idempotency
from league_runtime.caller import Caller
from league_runtime.feature import Feature
from league_runtime.transaction import Transaction


def deleting(others: Feature[Settings]) -> Feature[Settings]:
    """The command, which also runs the erasers of these features."""
    feature = Feature[Settings]()

    @feature.command(rpc.DeleteMe)
    async def delete_me(tx: Transaction[Settings], caller: Caller, request: pb.DeleteMeRequest) -> Done:
        await last_admin.change(tx, caller.player_id, erased)
        for erase in others.erasers:
            await erase(tx, caller.player_id)
        await tx.execute("DELETE FROM sign_ins WHERE player_id = $1", caller.player_id)
        await tx.execute("DELETE FROM notices WHERE recipient_id = $1", caller.player_id)
        await idempotency.forget_player(tx, caller.player_id)
        return Done()

    return feature
