"""Helpers for tests of the referees."""

import random

import pytest

from league_gameplay.games import GAMES
from league_gameplay.games.settings import GameSettings
from league_gameplay.refereed.contest import Contest, Terms, offer_draw
from league_gameplay.refereed.modes import TimeControl
from league_gameplay.refereed.progress import first_event, fold
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

AT = Instant(0, 0)
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def seeded_setup(game, seed, **settings):
    """Seeds take the game's modes in turn, two at a time."""
    mode = game.modes[seed // 2 % len(game.modes)]
    return game.setup(mode, random.Random(seed).randbytes(32), GameSettings(**settings))


def after(game, position, moves):
    for move in moves.split():
        assert game.outcome(position) is None, f"The game ended before {move}."
        position, _ = game.play(position, move)
    return position


def refusal(game, position, move):
    with pytest.raises(Refusal) as raised:
        game.play(position, move)
    assert raised.value.status == 422
    return raised.value


def wander(game, position, plies, quiet_moves):
    """Plays only `quiet_moves(position)`, with no win and no position twice. The game must last until the final ply."""
    chance, seen, path = random.Random(0), {str(game.view(position, None))}, [position]
    while len(path) <= plies:
        assert game.outcome(path[-1]) is None, f"The game ended after {len(path) - 1} plies."
        moves = quiet_moves(path[-1])
        for move in chance.sample(moves, len(moves)):
            following, _ = game.play(path[-1], move)
            outcome, view = game.outcome(following), str(game.view(following, None))
            if view not in seen and (not outcome or outcome.places == (1, 1)):
                seen.add(view)
                path.append(following)
                break
        else:
            path.pop()
    return path[-1]


def contest_at(game, position):
    control = TimeControl(live=False, initial_ms=60_000, increment_ms=0, first_move_ms=60_000)
    return Contest(Terms(game, {}, control), fold([first_event(control, game.turn(position), 0, 0, 0)], 2), position)


def agreed_draw(game):
    """The outcome once both sides have offered a draw."""
    offered = offer_draw(contest_at(game, game.start({})), 0, AT)[-1]
    assert offered.outcome is None
    return offer_draw(offered, 1, AT)[-1].outcome
