"""The games and fields that the classic formats take."""

from league_contracts.score_weeks import SCORE_GAMES
from league_runtime.rules import Rule
from league_tournaments.formats.classic import rules
from league_tournaments.formats.play import Setup

LOBBY_GAME = "aoe2"
MOST_AT_TABLE = 6
# What the engine can work through after every result without delay.
MOST_IN_SWISS = 4_096
MOST_IN_BRACKET = 1_024
MOST_IN_ROUND_ROBIN = 64
MOST_ON_BOARD = 4_096


def check_field(setup: Setup, rule: Rule, most: int) -> None:
    if setup.entries > most:
        raise rule.refuse(f"This format takes {most:,} entries at most, not {setup.entries:,}.", status=422)


def check_pairings(setup: Setup, rule: Rule, most: int) -> None:
    if setup.game == LOBBY_GAME:
        raise rules.LOBBY_SPLIT.refuse("Age of Empires II is played in lobbies. Choose free-for-all.", status=422)
    if setup.game in SCORE_GAMES:
        raise rule.refuse("This game is played alone, for a time. Choose the leaderboard.", status=422)
    check_field(setup, rule, most)
