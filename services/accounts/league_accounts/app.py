"""The accounts service."""

from league_accounts import (
    admin_links,
    backup_age,
    deletion,
    directory,
    export,
    identifying,
    inbox,
    offer,
    profiles,
    roles,
    rules,
    sign_in,
    suspensions,
    vetting,
)
from league_accounts.chat import app as chat
from league_accounts.chat import rules as chat_rules
from league_accounts.clans import app as clans
from league_accounts.clans import rules as clan_rules
from league_accounts.fair_play import app as fair_play
from league_accounts.fair_play import rules as fair_play_rules
from league_accounts.messenger import app as messenger
from league_accounts.messenger import rules as messenger_rules
from league_accounts.notary import notes
from league_accounts.settings import Settings
from league_accounts.trust import app as trust
from league_accounts.trust import rules as trust_rules
from league_runtime.feature import Feature
from league_runtime.process import run_service
from league_runtime.rules import Rulebook

PLAYERS = (sign_in, profiles, directory, identifying, roles, admin_links, suspensions, vetting, export, offer, inbox)
FEATURES = (*PLAYERS, trust, clans, chat, messenger, notes, fair_play, backup_age)
RULEBOOKS = (rules, trust_rules, clan_rules, chat_rules, messenger_rules, fair_play_rules)


def main() -> None:
    feature = Feature(*(module.feature for module in FEATURES))
    rulebook = Rulebook(rule for module in RULEBOOKS for rule in module.RULES)
    run_service("accounts", Settings, rulebook, feature, deletion.deleting(feature))
