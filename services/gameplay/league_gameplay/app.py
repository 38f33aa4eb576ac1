"""The gameplay process."""

from league_gameplay.games import GAMES
from league_gameplay.hall import actions, deadlines, stream
from league_gameplay.matches import downloads, listing, practice, rulings, starting
from league_gameplay.rules import RULES
from league_gameplay.settings import Settings
from league_runtime.process import run_service
from league_runtime.rules import Rulebook


def main() -> None:
    modules = actions, deadlines, stream, downloads, listing, practice, rulings, starting
    rules = Rulebook([*RULES, *(rule for game in GAMES.values() for rule in game.rules)])
    run_service("gameplay", Settings, rules, *(module.feature for module in modules))
