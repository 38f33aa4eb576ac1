"""The accounts service."""

from league_accounts import (
    admin_links,
    deletion,
    directory,
    export,
    inbox,
    offer,
    profiles,
    roles,
    sign_in,
    suspensions,
)
from league_accounts.rules import RULES
from league_accounts.settings import Settings
from league_runtime.process import run_service

FEATURES = (sign_in, profiles, directory, roles, admin_links, suspensions, deletion, export, offer, inbox)


def main() -> None:
    run_service("accounts", Settings, RULES, *(module.feature for module in FEATURES))
