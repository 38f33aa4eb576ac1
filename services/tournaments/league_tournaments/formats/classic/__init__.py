"""The formats of points, brackets and heats."""

from league_tournaments.formats.classic.elimination import Elimination
from league_tournaments.formats.classic.free_for_all import FreeForAll
from league_tournaments.formats.classic.limits import LOBBY_GAME
from league_tournaments.formats.classic.round_robin import RoundRobin
from league_tournaments.formats.classic.single_round import Leaderboard, Lobbies
from league_tournaments.formats.classic.swiss import Swiss
from league_tournaments.formats.classic.two_stage import TwoStage
from league_tournaments.formats.play import Setup
from league_tournaments.formats.protocol import Format

FORMATS: dict[str, Format] = {
    "swiss": Swiss(),
    "round-robin": RoundRobin(),
    "two-stage": TwoStage(),
    "single-elimination": Elimination(double=False),
    "double-elimination": Elimination(double=True),
    "free-for-all": FreeForAll(),
    "leaderboard": Leaderboard(),
}
LOBBIES = Lobbies()


def format_of(setup: Setup) -> Format:
    if setup.format == "free-for-all" and setup.game == LOBBY_GAME:
        return LOBBIES
    if setup.format == "two-stage" and setup.entries == 2:
        return FORMATS["single-elimination"]
    return FORMATS[setup.format]
