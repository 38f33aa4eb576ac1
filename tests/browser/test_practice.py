"""Games against the bots, from the lobby."""

import re

import pytest
from playwright.sync_api import expect

PRACTISE = re.compile("Practise against a bot")


@pytest.mark.rule("practice.bots", "account.guests")
def test_a_guest_practises_in_one_click_and_keeps_the_game_over_a_reload(league, visit):
    guest = visit("/")
    guest.click(PRACTISE)
    match = league.guest.match(guest.taken_to_match())
    is_white = match["sides"][1]["bot"] is not None
    guest.board.play("g1f3" if is_white else "g8f6")
    guest.page.reload()
    guest.board.play("b1c3" if is_white else "b8c6")
    guest.sees("Guest")
    expect(guest.page.locator("a[href^='/player/']")).to_have_count(0)
    expect(guest.button("Sign in")).to_be_visible()

    guest.follow("Play")
    guest.click(re.compile("Go on with your game"))
    assert guest.taken_to_match() == match["id"]

    guest.follow("Play")
    guest.click("Sign in")
    guest.click("Play with a new key")
    assert guest.signed_in(league).playing() == []
    guest.does_not_see("Go on with your game")


@pytest.mark.rule("practice.bots", "queue.one-live-game")
@pytest.mark.usefixtures("empty_queue")
def test_practice_fills_the_wait_and_yields_to_the_match_that_the_queue_finds(league, visit, connected):
    player = league.sign_in()
    visitor = visit("/", player)
    visitor.choose("Blockli")
    visitor.click(re.compile("Rapid"))
    visitor.click("Practise while you wait")
    expect(visitor.page).to_have_url(re.compile("/match/"))
    (practice,) = player.playing()
    assert (practice["kind"], practice["game"]) == ("practice", "blockli")
    expect(visitor.bar).to_contain_text("Searching for Rapid Blockli")

    other = connected(league.sign_in())
    other.post("/queue", game="blockli", modes=["rapid"])
    expect(visitor.page).not_to_have_url(re.compile(re.escape(practice["id"])))
    (match,) = other.playing()
    expect(visitor.page).to_have_url(f"{league.url}/match/{match['id']}")
    expect(visitor.bar).to_be_hidden()
    player.resign(match)
