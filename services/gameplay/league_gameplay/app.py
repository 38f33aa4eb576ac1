"""The gameplay process."""

from league_gameplay import rules
from league_gameplay.disputes import evidence, queue
from league_gameplay.fair_play import bulk_void, linked_results
from league_gameplay.games import REFEREED
from league_gameplay.hall import actions, deadlines, stream
from league_gameplay.matches import downloads, listing, practice, rulings, starting
from league_gameplay.rooms import acting, opening, reading, upkeep
from league_gameplay.rooms import rules as room_rules
from league_gameplay.settings import Settings
from league_gameplay.teams import feature as teams
from league_gameplay.teams import rules as team_rules
from league_gameplay.tournaments import feature as tournaments
from league_runtime.process import run_service
from league_runtime.rules import Rulebook

MATCHES = (actions, deadlines, stream, downloads, listing, practice, rulings, starting, bulk_void, linked_results)
ROOMS = (opening, acting, reading, upkeep, evidence, queue)
FEATURES = (*MATCHES, *ROOMS, teams, tournaments)
RULEBOOKS = (room_rules.RULES, rules.RULES, team_rules.RULES, *(game.rules for game in REFEREED.values()))


def main() -> None:
    rulebook = Rulebook(rule for each in RULEBOOKS for rule in each)
    run_service("gameplay", Settings, rulebook, *(module.feature for module in FEATURES))
