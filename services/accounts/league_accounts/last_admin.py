"""The league always keeps an admin who can act."""

from collections.abc import Callable

from league_accounts import store
from league_accounts.account import ADMIN, Account
from league_accounts.rules import ROLES
from league_accounts.settings import Settings
from league_runtime.database import Queries
from league_runtime.transaction import Transaction

# Two admins who remove each other at the same moment must not both succeed.
LOCK = "last admin"


async def acting_admins(db: Queries, now_ms: int) -> set[str]:
    rows = await db.fetch(f"SELECT {store.COLUMNS} FROM players WHERE roles <> '{{}}' AND $1 = ANY(roles)", ADMIN)
    return {account.id for account in map(store.account_of, rows) if account.can_administer(now_ms)}


async def change(tx: Transaction[Settings], player_id: str, decide: Callable[[Account], Account]) -> Account:
    """Makes a change that may cost the league an admin, unless it would be the last."""
    await tx.lock(LOCK)
    before = await store.load(tx, player_id, lock=True)
    after, now_ms = decide(before), tx.at.now_ms
    loses_power = before.can_administer(now_ms) and not after.can_administer(now_ms)
    if loses_power and await acting_admins(tx, now_ms) == {player_id}:
        raise ROLES.refuse("That would leave the league without an admin. Make someone else an admin first.")
    return await store.save(tx, before, after)
