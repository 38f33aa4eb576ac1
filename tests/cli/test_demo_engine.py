"""The demo's bots play sensible chess."""

import random

import pytest

from league_cli.demo.engine import accepts_draw, choose

QUEEN_HANGS = ["e2e4", "e7e5", "g1f3", "d8h4"]
MATE_THREATENED = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5"]


def move_after(moves, seed):
    return choose(moves, 2, 95, random.Random(seed)).move


@pytest.mark.parametrize("seed", range(3))
def test_the_sloppiest_bot_takes_a_queen_gives_mate_and_prevents_it(seed):
    assert move_after(QUEEN_HANGS, seed) == "f3h4"
    assert move_after([*MATE_THREATENED, "g8f6"], seed) == "h5f7"
    assert move_after([*MATE_THREATENED, move_after(MATE_THREATENED, seed)], seed) != "h5f7"


def test_a_draw_is_accepted_only_by_the_side_that_stands_worse():
    assert [accepts_draw(QUEEN_HANGS, side) for side in (0, 1)] == [False, True]
    assert not accepts_draw(["e2e4", "e7e5"], 1)
