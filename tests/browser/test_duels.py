"""A casual 1v1, from the lobby to its rematch."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.browser.visitor import named
from tests.support.duels import duels_of, look, open_check
from tests.support.matchmaking import advance_to

ROOM_URL = re.compile(r"/room/[\w-]+$")


def get_ready(*visitors):
    for visitor in visitors:
        visitor.click("Ready", visitor.dialog)


@pytest.mark.rule("duel.find", "duel.ready", "duel.rematch")
def test_two_players_go_from_a_search_through_the_room_to_a_rematch(league, visit):
    players = named(league.sign_in(), "Ada"), named(league.sign_in(), "Bo")
    ada, bo = visitors = visit("/", players[0]), visit("/", players[1], phone=True)
    ada.page.get_by_role("link", name=re.compile("^Rocket League")).click()
    ada.choose("Xbox")
    ada.click("Search for an opponent")
    expect(ada.bar).to_contain_text("Xbox, crossplay")
    ada.follow("Ladders")
    bo.page.get_by_role("link", name="Rocket League 1 searching").click()
    bo.click("Search for an opponent")
    expect(ada.dialog).to_contain_text(players[1].name)
    check(bo, "Your match is ready")
    get_ready(ada, bo)
    for visitor in visitors:
        expect(visitor.page).to_have_url(ROOM_URL)

    first_url = ada.page.url
    host, guest = visitors if players[0].get(f"/rooms/{first_url.rpartition('/')[2]}")["host"] == 0 else (bo, ada)
    host.click("I have shared the lobby")
    guest.click("I have joined")
    ada.page.get_by_role("radio").first.check()
    ada.click("Send the result")
    bo.click("Agree")
    ada.click("Rematch")
    check(bo, "Your opponent wants a rematch")
    bo.click("Accept the rematch")
    get_ready(bo, ada)
    second_id = duels_of(players[0])["ready_check"]["id"]
    assert not first_url.endswith(second_id)
    for visitor in visitors:
        expect(visitor.page).to_have_url(re.compile(f"/room/{second_id}$"))


def test_a_player_who_looks_to_play_is_invited_and_returns_to_the_queue_when_stood_up(league, visit):
    player, other, apart = (named(league.sign_in(), name) for name in ("Ada", "Bo", "Cy"))
    look(other, "fc27")
    look(apart, "fc27", platform="switch")
    visitor = visit("/duel/fc27", player, phone=True)
    visitor.choose("PlayStation")
    visitor.page.get_by_label("I am looking to play").click()
    expect(visitor.page.get_by_role("listitem").filter(has_text=player.name)).to_contain_text("PlayStation, crossplay")
    visitor.page.reload()
    expect(visitor.page.get_by_role("radio", name="PlayStation")).to_be_checked()
    expect(visitor.page.get_by_role("listitem").filter(has_text=apart.name)).to_contain_text("cannot meet")
    visitor.click(f"Invite {other.name}")
    check(visitor, "Waiting for")
    other.delete(f"/duel-invites/{duels_of(other)['invites'][0]['id']}")
    visitor.sees(f"{other.name} declined.")

    other.post("/duel-invites", to=player.id, game="fc27", platform="pc", crossplay=True)
    visitor.click("Accept", visitor.bar)
    visitor.click("Close", visitor.dialog)
    visitor.click("Ready", visitor.bar)
    visitor.sees("Waiting for your opponent")
    advance_to(league, open_check(other)["deadline_ms"])
    visitor.sees("Your opponent was not ready")
    expect(visitor.bar).to_contain_text("at the front of the queue")
    visitor.click("Cancel the 1v1 search")
    expect(visitor.button("Search for an opponent")).to_be_visible()
