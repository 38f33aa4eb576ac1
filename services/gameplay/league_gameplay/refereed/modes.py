"""The modes in which refereed games are played, and their time controls."""

from dataclasses import dataclass

from league_gameplay.games.pong.game import LIVE
from league_gameplay.games.table_game import TableGame
from league_gameplay.settings import Settings

# The mode, and the kind, of a game against a bot.
PRACTICE = "practice"


@dataclass(frozen=True, slots=True)
class TimeControl:
    # If not, each move has `initial_ms`. In a game at a table, each turn has that either way.
    live: bool
    initial_ms: int
    increment_ms: int
    first_move_ms: int


def time_control(mode: str, settings: Settings, game: object = None) -> TimeControl:
    if isinstance(game, TableGame):
        turn_ms = game.turn_s(mode == LIVE, settings) * 1000
        return TimeControl(mode == LIVE, turn_ms, 0, turn_ms)
    if mode in ("daily", "correspondence", PRACTICE):
        return TimeControl(False, settings.correspondence_move_s * 1000, 0, settings.correspondence_move_s * 1000)
    if mode == LIVE:
        return TimeControl(True, 0, 0, settings.pong_first_serve_s * 1000)
    initial_s, increment_s = {
        "blitz": (settings.blitz_initial_s, settings.blitz_increment_s),
        "rapid": (settings.rapid_initial_s, settings.rapid_increment_s),
    }[mode]
    return TimeControl(True, initial_s * 1000, increment_s * 1000, settings.first_move_s * 1000)
