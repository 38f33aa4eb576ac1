import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import named
from tests.support.player import play

# The files that hold the games' code begin with these names.
ON_DEMAND = ("chess", "morris", "checkers", "blockli", "blockspace", "HyperMatch", "LiveTable", "BotPage", "GamePage")


@pytest.mark.rule("queue.window", "queue.same-mode", "queue.switch-hint")
@pytest.mark.usefixtures("empty_queue")
def test_a_search_widens_follows_the_player_about_and_switches_mode_in_one_click(league, visit):
    other = named(league.sign_in(), "Rapid")
    visitor = visit("/", league.sign_in())
    with other.socket():
        other.post("/queue", game="chess", modes=["rapid"])
        expect(visitor.button(re.compile("10\\+5 Rapid"))).to_contain_text("1 waiting")
        visitor.click(re.compile("5\\+3 Blitz"))
        visitor.click("Cancel the search")
        expect(visitor.bar).to_be_hidden()
        visitor.click(re.compile("5\\+3 Blitz"))
        expect(visitor.bar).to_contain_text("within ±150")
        visitor.follow("Ladders")
        league.advance(31)
        expect(visitor.bar).to_contain_text("within ±300")
        expect(visitor.bar).to_contain_text(f"{other.name} is searching for Rapid")
        visitor.click("Switch to Rapid")
        assert other.match(visitor.taken_to_match())["mode"] == "rapid"


@pytest.mark.rule("invite.live", "invite.open")
def test_a_player_is_found_by_name_and_an_invite_is_declined_lapses_and_is_accepted(league, visit):
    host, friend = named(league.sign_in(), "Host"), named(league.sign_in(), "Friend")
    hosting, invited = visit("/", host), visit("/rules", friend)
    hosting.fill("Find a player", friend.name.upper())

    def invite():
        hosting.click(f"Invite {friend.name}")
        hosting.choose("Rapid 10+5")
        hosting.choose("Friendly")
        hosting.click("Send invite")
        expect(hosting.bar).to_contain_text(f"Waiting for {friend.name}")
        expect(invited.bar).to_contain_text(re.compile(rf"{host.name} invites you.*Friendly · [12]:\d\d"))

    invite()
    invited.click("Decline")
    hosting.sees(f"{friend.name} declined")
    invite()
    league.advance(120)
    hosting.sees(f"{friend.name} did not answer in time")
    expect(invited.bar).to_be_hidden()
    invite()
    invited.click("Accept")
    match = host.match(hosting.taken_to_match())
    assert (invited.taken_to_match(), match["mode"], match["kind"]) == (match["id"], "rapid", "friendly")


@pytest.mark.rule("invite.open")
def test_a_posted_challenge_is_listed_and_a_newcomer_accepts_it_by_its_link(league, visit):
    host = named(league.sign_in(), "Poster")
    hosting, newcomer = visit("/", host), visit("/", phone=True)
    hosting.click("Create a challenge")
    hosting.page.get_by_label("Post it in the lobby too").check()
    hosting.click("Create challenge")
    expect(hosting.page.get_by_role("img", name="QR code of this challenge")).to_be_visible()
    link = hosting.page.get_by_label("Link to this challenge").input_value()
    expect(newcomer.page.get_by_role("region", name="Open challenges")).to_contain_text(host.name)

    newcomer.page.goto(link)
    newcomer.sees(f"{host.name} challenges you")
    newcomer.click("Accept and play")
    newcomer.click("Play with a new key")
    assert newcomer.taken_to_match() == hosting.taken_to_match()
    visit(link).sees("This challenge has been taken")


@pytest.mark.rule("queue.one-live-game")
def test_away_from_the_board_the_bar_says_whose_move_it_is_and_a_second_game_is_refused(league, visit):
    match, (white, black) = league.start_game()
    play(match, (white, black), ["e2e4", "e7e5"])
    visitor = visit("/", black)
    visitor.expect_errors("status of 409")
    expect(visitor.bar).to_contain_text("Their move")
    white.move(match, 2, "g1f3")
    expect(visitor.bar).to_contain_text("Your move")

    visitor.click(re.compile("5\\+3 Blitz"))
    visitor.follow("Read the rule")
    expect(visitor.page.locator("[id='queue.one-live-game'][aria-current]")).to_be_in_viewport()
    visitor.follow("Back to the game")
    assert visitor.taken_to_match() == match["id"]


def test_the_lobby_loads_under_200_kb_of_compressed_script_and_each_game_on_demand(league, visit):
    visitor, scripts = visit(), []
    page = visitor.page
    page.on("response", lambda response: response.url.endswith(".js") and scripts.append(response))

    def games_fetched():
        return {game for game in ON_DEMAND for each in scripts if f"/assets/{game}-" in each.url}

    # The league is shared, and a running game would bring its board.
    page.route("**/api/v1/matches?*", lambda route: route.fulfill(json={"items": [], "total": 0}))
    page.goto("/")
    visitor.sees("No game is running")
    assert games_fetched() == set()
    page.unroute("**/api/v1/matches?*")

    for game in ("morris", "checkers", "blockli", "blockspace"):
        league.start_game(game=game, mode="correspondence")
    match, _ = league.start_game()
    expect(page.locator(f"a[href='/match/{match['id']}'] cg-board")).to_be_visible()
    expect(page.locator(".mini-board:empty")).to_have_count(0)
    assert "chess" in games_fetched()
    bodies = [script.body() for script in scripts]
    assert not any(b"secp256k1" in body or b"Lift the suspension" in body for body in bodies)
    received = sum(script.request.sizes()["responseBodySize"] for script in scripts)
    assert 10_000 < received < min(200_000, sum(map(len, bodies)) / 2)
