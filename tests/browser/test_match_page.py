"""What the match page does for every board game: take-backs, replay, correspondence and practice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.men_board import MenBoard, game_after
from tests.browser.test_accessibility import check

TAKE_BACK = re.compile(r"Take back \d+ s")


@pytest.mark.rule("takeback.window")
def test_a_move_is_taken_back_and_a_spectator_replays_the_game_as_it_stands(league, visit):
    match, (white, black), path = game_after(league, "morris", ["a1", "b2"])
    player, spectator = visit(path, white), visit(path)
    board, watched = MenBoard(player), MenBoard(spectator)
    watched.has("black", "b2")
    player.board.play("g7", board.tap)
    watched.has("white", "a1 g7")
    player.click(TAKE_BACK)
    watched.has("white", "a1")

    player.board.play("d1", board.tap)
    watched.has("white", "a1 d1")
    black.move(match, 3, "f6")
    player.board.lists("a1 b2 d1 f6")
    expect(player.button(TAKE_BACK)).to_have_count(0)

    watched.has("black", "b2 f6")
    spectator.click("One move back")
    watched.has("black", "b2")
    watched.has("white", "a1 d1")
    # From before the spectator came.
    spectator.click("a1")
    watched.has("black", "")
    watched.has("white", "a1")


@pytest.mark.rule("daily.move-time")
def test_a_correspondence_game_shows_its_deadline_and_leads_on_to_the_next(league, visit):
    _, (white, _), path = game_after(league, "morris", [])
    other, players = white.start_game(league.sign_in(), game="checkers", mode="correspondence")
    if players[0] is not white:
        players[0].move(other, 0, "c3-d4")
    visitor = visit(path, white)
    expect(visitor.board.clock("White")).to_have_text(re.compile(r"23h 5\dm|24h"))
    expect(visitor.board.clock("Black")).to_have_text("24h")
    visitor.sees(re.compile(r"by \w{3},? \d+:\d\d"))
    visitor.board.play("d2", MenBoard(visitor).tap)
    visitor.follow("Next game: Checkers")
    expect(visitor.page).to_have_url(re.compile(other["id"]))
    visitor.sees("Choose a piece to move")


@pytest.mark.rule("practice.bots")
def test_practice_has_no_clocks_or_draw_offers_and_can_be_played_again(league, visit):
    player = league.sign_in()
    match = player.post("/practice", game="checkers", side=0)
    visitor = visit(f"/match/{match['id']}", player)
    visitor.board.play("c3-d4", MenBoard(visitor).drag)
    expect(visitor.board.moves).to_have_count(2)
    check(visitor, "Practice bot")
    expect(visitor.page.get_by_role("timer")).to_have_count(0)
    visitor.does_not_see("Offer draw")
    visitor.click("Resign")
    visitor.click("Yes, resign")
    visitor.click("Play again")
    visitor.board.lists("")
    visitor.board.wait_for_turn()


def test_chess_explains_itself(league, visit):
    match, _ = league.start_game()
    visitor = visit(f"/match/{match['id']}")
    visitor.click("How to play")
    check(visitor, "Castle")
    expect(visitor.dialog.locator("cg-board")).to_have_count(4)
