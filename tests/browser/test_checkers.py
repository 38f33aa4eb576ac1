import re

import pytest
from playwright.sync_api import expect

from tests.browser.men_board import MenBoard, game_after
from tests.browser.test_accessibility import check

GAME = re.findall(
    r"\S+",
    """g3-h4 f6-g5 h4xf6 g7xe5 a3-b4 d6-c5 b4xd6xf4 h6-g5 f4xh6 f8-g7 h6xf8 b6-c5 f8xd6xb4 d8-e7 b4xf8 h8-g7
    f8xh6 c7-d6 h6-f4 a7-b6 f4xc7xa5 b8-c7 a5xd8""",
)
# Now h4 can reach d8 by two chains.
TWO_CHAINS = re.findall(
    r"\S+", "c3-b4 f6-g5 e3-f4 g5xe3 f2xd4 d6-e5 d4xf6 g7xe5 d2-c3 e7-d6 g3-h4 b6-c5 b4-a5 d8-e7 e1-f2 h6-g5"
)


@pytest.mark.rule("checkers.crowning", "checkers.king", "checkers.loss")
def test_a_game_is_clicked_to_its_end(league, visit):
    match, (white, black), path = game_after(league, "checkers", [])
    visitor = visit(path, white)
    visitor.click("How to play")
    check(visitor, "Crown a king")
    visitor.click("Got it")
    board = MenBoard(visitor)
    board.play_out(match, black, GAME, side=0)
    visitor.sees("You won")
    check(visitor, "Black has no pieces left")
    board.has("black", "")
    board.has_kings("d8")


@pytest.mark.rule("checkers.must-capture", "checkers.free-choice", "checkers.removal")
def test_of_two_chains_with_the_same_ends_the_one_entered_is_played(league, visit):
    _, (white, _), path = game_after(league, "checkers", TWO_CHAINS)
    visitor = visit(path, white, phone=True)
    board = MenBoard(visitor, touch=True)
    check(visitor, "You must capture")
    board.marks("demanded", "h4")
    board.tap("h4xf6")
    board.marks("target", "d4 d8")
    board.drag("f6xd4")
    board.has_faint("g5 e5")
    board.tap("b6xd8")
    expect(visitor.board.moves.last).to_have_text("h4xf6xd4xb6xd8")
    board.has_kings("d8")


def test_black_moves_by_keyboard_on_a_board_that_faces_them(league, visit):
    _, (_, black), path = game_after(league, "checkers", ["c3-d4"])
    visitor = visit(path, black)
    board = MenBoard(visitor)
    visitor.board.wait_for_turn()
    board.press("Enter")
    board.marks("target", "c5 e5")
    board.press("Escape")
    board.marks("target", "")
    board.press("Enter ArrowUp ArrowRight Enter")
    visitor.board.lists("c3-d4 d6-c5")
