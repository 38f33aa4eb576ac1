"""What needs a league of its own: a demo, an address on the local network, and a crash."""

import re

import pytest
from playwright.sync_api import expect

from league_cli.stack.ports import Ports
from tests.support.player import play


@pytest.fixture(scope="module")
def league(module_league):
    ports = Ports()
    port = ports.take("public")
    yield module_league({"site": {"demo": True, "origins": [f"http://league.test:{port}"]}}, port=port)
    ports.release()


def test_a_demo_is_stepped_into_with_one_click_as_player_and_as_admin(league, visit):
    visitor = visit("/")
    visitor.click("Play as a demo player")
    assert visitor.signed_in(league).get("/me")["player"]["roles"] == []
    visitor.click("Step in as admin")
    visitor.follow("Admin")
    visitor.sees("Waiting for you")


@pytest.mark.rule("account.sign-in", "invite.open")
def test_over_plain_http_a_newcomer_signs_in_copies_a_link_and_plays(league, visit):
    address = f"http://league.test:{league.port}"
    visitor = visit("/", url=address)
    assert visitor.page.evaluate("[crypto.subtle, crypto.randomUUID, navigator.clipboard]") == [None] * 3
    visitor.click("Create a challenge")
    visitor.click("Play with a new key")
    visitor.click("Create challenge")
    visitor.click("Copy")
    expect(visitor.button("Copied")).to_be_visible()
    link = visitor.page.get_by_label("Link to this challenge").input_value()
    assert link.startswith(f"{address}/invite/")

    other = league.sign_in()
    match = other.match(other.post(f"/invites/{link.rpartition('/')[2]}/accept")["match_id"])
    assert visitor.taken_to_match() == match["id"]
    if match["players"][0] == other.id:
        other.move(match, 0, "e2e4")
    visitor.board.play("e7e5" if match["players"][0] == other.id else "e2e4")
    expect(visitor.page.locator(".turn")).to_contain_text("Their move")


@pytest.mark.long
@pytest.mark.rule("league.outage")
def test_a_move_made_during_an_outage_arrives_and_the_absent_players_clock_is_held(league, visit):
    match, (white, black) = league.start_game()
    play(match, (white, black), ["e2e4", "e7e5"])
    idle, players = league.start_game()
    play(idle, players, ["d2d4", "d7d5"])
    visitor, onlooker = visit(f"/match/{match['id']}", white), visit(f"/match/{idle['id']}")
    for each in (visitor, onlooker):
        each.expect_errors("WebSocket connection to .* failed", "ERR_CONNECTION", "status of 503")
        each.board.wait()
    visitor.board.wait_for_turn()

    league.pause("gateway")
    visitor.board.play("g1f3")
    visitor.sees("Your move will be sent")
    visitor.page.wait_for_timeout(2000)  # A gap counts as an outage from two seconds on.
    league.kill("gateway")
    league.wait_ready()

    visitor.sees("Their move")
    expect(visitor.board.clock("White")).not_to_have_class(re.compile("running"))
    assert black.match(match)["moves"] == ["e2e4", "e7e5", "g1f3"]
    onlooker.sees("The league was down. The clock waits")
    expect(onlooker.board.clock("White")).not_to_have_class(re.compile("running"))
