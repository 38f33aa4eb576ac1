"""Loading and saving accounts."""

from collections.abc import Collection
from dataclasses import replace

import asyncpg

from league_accounts import lookalikes, views
from league_accounts.account import Account
from league_accounts.rules import NAMES, SIGN_IN
from league_accounts.settings import Settings
from league_accounts.suspension import Suspension
from league_runtime.caller import Caller
from league_runtime.database import Queries, Row
from league_runtime.plain_text import caseless
from league_runtime.refusal import Refusal
from league_runtime.transaction import Transaction

COLUMNS = """id, version, joined_ms, name, name_chosen, name_locked, picture, picture_locked, roles,
             suspended_from, suspension_reason, suspended_until_ms,
             EXISTS (SELECT FROM members WHERE members.player_id = players.id) AS named_member,
             EXISTS (SELECT FROM meetings WHERE meetings.player_id = players.id AND finished) AS has_result"""


def account_of(row: Row) -> Account:
    scope = row["suspended_from"]
    return Account(
        id=row["id"],
        joined_ms=row["joined_ms"],
        version=row["version"],
        name=row["name"],
        name_chosen=row["name_chosen"],
        name_locked=row["name_locked"],
        picture=row["picture"],
        picture_locked=row["picture_locked"],
        roles=tuple(row["roles"]),
        suspension=Suspension(scope, row["suspension_reason"], row["suspended_until_ms"]) if scope else None,
        named_member=row["named_member"],
        has_result=row["has_result"],
    )


async def find(db: Queries, player_ids: Collection[str]) -> dict[str, Account]:
    rows = await db.fetch(f"SELECT {COLUMNS} FROM players WHERE id = ANY($1)", list(player_ids))
    return {row["id"]: account_of(row) for row in rows}


async def load(db: Queries, player_id: str, *, lock: bool = False) -> Account:
    row = await db.fetchrow(f"SELECT {COLUMNS} FROM players WHERE id = $1 {'FOR UPDATE' if lock else ''}", player_id)
    if row is None:
        raise no_such_player()
    return account_of(row)


async def load_own(db: Queries, caller: Caller, *, lock: bool = False) -> Account:
    """The caller's account. A gateway may trust a token for a moment after the account's deletion."""
    account = await load(db, caller.player_id, lock=lock)
    if account.deleted:
        raise SIGN_IN.refuse("This account has been deleted. Sign in again to start afresh.", status=401)
    return account


async def lock_pair(db: Queries, caller: Caller, other_id: str) -> tuple[Account, Account]:
    """The caller's account and another, locked in one order so that two who name each other cannot deadlock."""
    await db.execute(
        "SELECT FROM players WHERE id IN ($1, $2) ORDER BY id FOR NO KEY UPDATE", caller.player_id, other_id
    )
    return await load_own(db, caller), await load(db, other_id)


def no_such_player() -> Refusal:
    return Refusal(404, "No player has this id. A player's id is their public key, in 64 lower-case hex digits.")


async def save(tx: Transaction[Settings], before: Account, after: Account) -> Account:
    """Stores a change to a locked account, with its event and hints. Refuses a name that is taken."""
    if after == before:
        return after
    if (after.deleted, after.suspension) != (before.deleted, before.suspension):
        after = replace(after, version=before.version + 1)
    try:
        await _update(tx, after)
    except asyncpg.UniqueViolationError:
        raise NAMES.refuse("Another player has this name, or one that looks like it. Choose another.") from None
    if after.version != before.version:
        tx.emit(views.player_changed(after, tx.at.now_ms))
    tx.hint(f"me:{after.id}", "account")
    if after.member != before.member:
        tx.hint("league", "members")
    if views.player(after, online=False) != views.player(before, online=False):
        tx.hint(f"player:{after.id}", "profile")
    return after


async def try_save(tx: Transaction[Settings], before: Account, after: Account) -> Account:
    """As `save`, inside a savepoint, so that a name that is taken does not end the transaction."""
    async with tx.connection() as connection, connection.transaction():
        return await save(tx, before, after)


async def _update(db: Queries, account: Account) -> None:
    name, suspension = account.name, account.suspension
    key = lookalikes.key(name or "")
    forms = (caseless(name), key, lookalikes.shape(name), lookalikes.fragments(key)) if name else [None] * 4
    await db.execute(
        """UPDATE players SET version = $2, name = $3, name_order = $4, name_key = $5, name_shape = $6,
               name_fragments = $7, name_chosen = $8, name_locked = $9, picture = $10, picture_locked = $11,
               roles = $12, suspended_from = $13, suspension_reason = $14, suspended_until_ms = $15
           WHERE id = $1""",
        *(account.id, account.version, name, *forms, account.name_chosen, account.name_locked),
        *(account.picture, account.picture_locked, account.roles),
        *((suspension.scope, suspension.reason, suspension.until_ms) if suspension else [None] * 3),
    )
