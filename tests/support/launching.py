"""For tests of starting and stopping."""

import psutil
import pytest

from league_cli.errors import CommandError
from league_cli.stack.leftovers import is_alive
from tests.support.player import SCHOLARS_MATE, play


def failure_of(league):
    """What `league up` prints as it refuses to start."""
    with pytest.raises(CommandError):
        league.start()
    assert "Traceback" not in league.output()
    return league.output()


def descendants(league):
    found = psutil.Process(league.process.pid).children(recursive=True)
    assert found
    return found


def survivors(processes):
    return [process for process in processes if is_alive(process)]


def play_a_rated_result(league):
    """Gives the match and its winner, once the result has crossed Kafka to the rating service."""
    match, (white, black) = league.start_game()
    play(match, (white, black), SCHOLARS_MATE)
    league.settle()
    assert (white.rating(), black.rating()) == ((1020, 1), (980, 1))
    return match, white
