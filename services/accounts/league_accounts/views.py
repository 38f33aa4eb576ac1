"""An account as each audience sees it."""

from league_accounts.account import Account
from league_contracts import accounts_pb2 as pb


def player(account: Account, online: bool) -> pb.Player:
    return pb.Player(
        id=account.id,
        name=account.shown_name,
        picture=account.picture,
        roles=account.roles,
        joined_ms=account.joined_ms,
        deleted=account.deleted,
        online=online and not account.deleted,
        member=account.member,
        has_result=account.has_result,
    )


def private(account: Account, now_ms: int, online: bool) -> pb.Account:
    """For the player and for admins."""
    held = account.suspension_at(now_ms)
    return pb.Account(
        player=player(account, online),
        name_chosen=account.name_chosen,
        name_locked=account.name_locked,
        picture_locked=account.picture_locked,
        suspension=pb.Suspension(scope=held.scope, reason=held.reason, until_ms=held.until_ms) if held else None,
    )


def player_changed(account: Account, now_ms: int) -> pb.PlayerChanged:
    held = account.suspension_at(now_ms)
    return pb.PlayerChanged(
        player_id=account.id,
        version=account.version,
        joined_ms=account.joined_ms,
        deleted=account.deleted,
        suspended_from=held.scope if held else "",
        suspended_until_ms=held.until_ms if held else None,
        at_ms=now_ms,
    )
