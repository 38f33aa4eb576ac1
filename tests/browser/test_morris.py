import re

import pytest
from playwright.sync_api import expect

from tests.browser.men_board import MenBoard, game_after
from tests.browser.test_accessibility import check

GAME = re.findall(
    r"\S+",
    """g1 b4 d3 c4 d7 c3 a4 d5 g7 f6 a7xc4 c4 g4xc4 e3 a1xd5 e5 d1xe5 d5
    d1-d2 d5-c5 g1-d1xe3 f6-f4 d1-g1xb4 c3-d6 a1-d1xd6""",
)
ALL_PLACED = GAME[:18]


@pytest.mark.rule("morris.input", "morris.phases", "morris.loss")
def test_a_game_is_tapped_to_its_end_on_a_phone(league, visit):
    match, (white, black), path = game_after(league, "morris", [])
    visitor = visit(path, white, phone=True)
    check(visitor, "New to this game?")
    visitor.click("How to play")
    check(visitor, "Make mills")
    visitor.click("Got it")
    MenBoard(visitor, touch=True).play_out(match, black, GAME, side=0)
    visitor.sees("You won")
    check(visitor, "Black is down to two men")


@pytest.mark.rule("morris.input", "morris.protected")
def test_a_mill_waits_for_its_removal_and_marks_only_men_that_may_go(league, visit):
    _, (white, _), path = game_after(league, "morris", ["a1", "b2", "d1", "d2", "g7", "f2xg7", "a7", "c5"])
    visitor = visit(path, white)
    board = MenBoard(visitor)
    visitor.sees("3 placed, 5 in hand")
    board.tap("a4")
    board.marks("demanded", "c5")
    check(visitor, "Mill! Remove a marked man")
    visitor.click("Start again")
    board.has("white", "a1 d1 a7")

    board.drag("hand:0:4-g1")
    board.tap("d2")
    board.tap("c5")
    expect(visitor.board.moves.last).to_have_text("g1xc5")
    board.has("black", "b2 d2 f2")
    expect(visitor.page.locator(".morris-mill")).to_have_count(2)


@pytest.mark.rule("morris.input")
def test_men_slide_by_keyboard_drag_and_typing(league, visit):
    _, players, path = game_after(league, "morris", ALL_PLACED)
    white, black = (visit(path, player) for player in players)
    white.board.wait_for_turn()
    MenBoard(white).press("ArrowDown Enter")
    MenBoard(white).marks("target", "d2")
    white.board.play("ArrowUp Enter", MenBoard(white).press)
    black.board.play("d5-c5", MenBoard(black).drag)
    white.board.play("G1 d1 e3", white.board.type)
    black.board.lists(" ".join(GAME[:21]))
