"""An account, and what may be done to it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from league_accounts.names import DELETED_NAME, checked_name, checked_picture
from league_accounts.rules import NAMES, ROLES
from league_accounts.settings import Settings
from league_accounts.suspension import EVERYTHING, Suspension
from league_runtime.plain_text import tidy

ADMIN = "admin"
KNOWN_ROLES = (ADMIN, "organiser")


@dataclass(frozen=True)
class Account:
    id: str
    joined_ms: int
    version: int = 0
    # None once deleted.
    name: str | None = None
    name_chosen: bool = False
    name_locked: bool = False
    picture: str | None = None
    picture_locked: bool = False
    roles: tuple[str, ...] = ()
    # It may have run out; ask `suspension_at`.
    suspension: Suspension | None = None
    # These two are read from trust's tables, and saving an account does not change them.
    named_member: bool = False
    has_result: bool = False

    @property
    def deleted(self) -> bool:
        return self.name is None

    @property
    def shown_name(self) -> str:
        return self.name or DELETED_NAME

    @property
    def member(self) -> bool:
        return not self.deleted and (self.named_member or ADMIN in self.roles)

    def suspension_at(self, now_ms: int) -> Suspension | None:
        return self.suspension if self.suspension and self.suspension.in_force(now_ms) else None

    def can_administer(self, now_ms: int) -> bool:
        suspension = self.suspension_at(now_ms)
        return ADMIN in self.roles and not (suspension and suspension.scope == EVERYTHING)


def with_profile(account: Account, name: str | None, picture: str | None, settings: Settings) -> Account:
    """Replaces whichever is given, locked or not."""
    if name is not None:
        account = replace(account, name=checked_name(name, settings), name_chosen=True)
    if picture is not None:
        account = replace(account, picture=checked_picture(picture))
    return account


def edited_by_owner(account: Account, name: str | None, picture: str | None, settings: Settings) -> Account:
    if account.name_locked and name is not None and tidy(name) != account.name:
        raise NAMES.refuse("An admin has locked your name. Ask an admin to change or unlock it.")
    if account.picture_locked and picture is not None and checked_picture(picture) != account.picture:
        raise NAMES.refuse("An admin has locked your picture. Ask an admin to change or unlock it.")
    return with_profile(account, name, picture, settings)


def with_roles(account: Account, roles: Collection[str], settings: Settings) -> Account:
    for role in roles:
        check_role(role)
    if account.id in settings.admins and ADMIN not in roles:
        raise ROLES.refuse(
            "This player is an admin by the league's settings. Take their key out of accounts.admins (or --admin) "
            "and restart the league first."
        )
    return replace(account, roles=tuple(role for role in KNOWN_ROLES if role in roles))


def as_admin(account: Account) -> Account:
    return account if ADMIN in account.roles else replace(account, roles=(ADMIN, *account.roles))


def check_role(role: str) -> None:
    if role not in KNOWN_ROLES:
        raise ROLES.refuse(f"`{role[:40]}` is not a role. The roles are {' and '.join(KNOWN_ROLES)}.", status=400)


def erased(account: Account) -> Account:
    """What an admin imposed stays, or deleting the account would be a way out of it."""
    return replace(account, name=None, name_chosen=False, picture=None, roles=())
