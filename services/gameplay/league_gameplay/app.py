"""The gameplay process."""

from league_gameplay.disputes import evidence, queue
from league_gameplay.fair_play import bulk_void, linked_results
from league_gameplay.games import GAMES
from league_gameplay.hall import actions, deadlines, stream
from league_gameplay.matches import downloads, listing, practice, rulings, starting
from league_gameplay.rooms import acting, opening, reading, upkeep
from league_gameplay.rooms.rules import RULES as ROOM_RULES
from league_gameplay.rules import RULES
from league_gameplay.settings import Settings
from league_gameplay.teams.feature import feature as teams
from league_gameplay.teams.rules import RULES as TEAM_RULES
from league_runtime.process import run_service
from league_runtime.rules import Rulebook


def main() -> None:
    modules = actions, deadlines, stream, downloads, listing, practice, rulings, starting, bulk_void, linked_results
    rooms = opening, acting, reading, upkeep, evidence, queue
    rules = Rulebook([*ROOM_RULES, *RULES, *TEAM_RULES, *(rule for game in GAMES.values() for rule in game.rules)])
    run_service("gameplay", Settings, rules, teams, *(module.feature for module in (*modules, *rooms)))
