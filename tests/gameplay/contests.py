"""Builds contests for pure tests. Times are in seconds from the start."""

from league_gameplay.games import GAMES
from league_gameplay.refereed import contest as rules
from league_gameplay.refereed.contest import Contest, Terms
from league_gameplay.refereed.modes import time_control
from league_gameplay.refereed.progress import first_event, fold
from league_gameplay.settings import Settings
from league_runtime.instant import Instant


def at(seconds):
    return Instant(round(seconds * 1000), round(seconds * 1000))


def begin(game=GAMES["chess"], mode="blitz", abortable=True, **setup):
    control, position = time_control(mode, Settings(), game), game.start(setup)
    event = first_event(control, game.turn(position), 0, 0, 0)
    return Contest(
        Terms(game, setup, control, abortable, takeback_ms=21_000, takebacks_per_move=21), fold([event], 2), position
    )


def move(contest, text, seconds=0, **options):
    progress = contest.progress
    return rules.play(contest, progress.last.turn, len(progress.moves), text, at(seconds), **options)[-1]


def played(moves, contest=None, seconds=0):
    contest = contest or begin()
    for text in moves.split():
        contest = move(contest, text, seconds)
    return contest


def ending(change):
    """The places and the reason of a change, or a contest, that ends the game."""
    outcome = (change if isinstance(change, Contest) else change[-1]).outcome
    return outcome.places, outcome.reason
