"""The tournaments service's process."""

from league_runtime.process import run_service
from league_runtime.rules import Rulebook
from league_tournaments import first_move_rules
from league_tournaments.conduct import feature as conduct
from league_tournaments.conduct import rules as conduct_rules
from league_tournaments.cups import app as cups
from league_tournaments.cups import rules as cup_rules
from league_tournaments.exports import handlers as exports
from league_tournaments.forecast import handlers as forecast
from league_tournaments.formats.classic import rules as classic_rules
from league_tournaments.formats.survival import rules as survival_rules
from league_tournaments.heats import feature as heats
from league_tournaments.heats import rules as heat_rules
from league_tournaments.settings import Settings
from league_tournaments.signup import app as signup
from league_tournaments.signup import rules as signup_rules

RULEBOOKS = (signup_rules, first_move_rules, conduct_rules, classic_rules, heat_rules, survival_rules, cup_rules)
FEATURES = (signup, conduct, heats, cups, forecast, exports)


def main() -> None:
    rulebook = Rulebook(rule for module in RULEBOOKS for rule in module.RULES)
    run_service("tournaments", Settings, rulebook, *(module.feature for module in FEATURES))
