import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check, check_dialog
from tests.browser.visitor import named, unique
from tests.support.player import FOOLS_MATE, SCHOLARS_MATE, play


@pytest.mark.rule("elo.per-ladder", "account.guests")
def test_a_profile_shows_ratings_a_chart_and_games_as_they_happen(league, visit):
    winner, loser = named(league.sign_in(), "Winner"), named(league.sign_in(), "Loser")
    guest = visit(f"/player/{winner.id}")
    guest.sees("No rating yet")
    for mode in ("blitz", "blitz", "rapid"):
        match, players = winner.start_game(loser, mode=mode)
        play(match, players, SCHOLARS_MATE if players[0] is winner else FOOLS_MATE)
    games = guest.page.get_by_role("region", name="Games").get_by_role("link")
    expect(games).to_have_text([re.compile(f"Won.*{loser.name}.*Checkmate")] * 3)
    guest.click(re.compile("Blitz"))
    expect(guest.page.get_by_role("img", name="Rating from 1000 to 1038")).to_be_visible()
    guest.click(re.compile("Rapid"))
    expect(guest.page.get_by_role("img", name="Rating from 1000 to 1020")).to_be_visible()
    games.first.click()
    assert guest.taken_to_match() == match["id"]


def test_a_ladder_is_paged_in_the_leagues_order(league, visit):
    def ladder():
        league.settle()
        return league.guest.get("/ladders/chess/rapid", page_size=50)["items"]

    for _ in range(13 - len(ladder()) // 2):
        play(*league.start_game(mode="rapid"), FOOLS_MATE)
    standings = ladder()
    guest = visit("/ladders")
    guest.follow("Rapid")
    rows = guest.page.locator("tbody tr")
    expect(rows).to_have_count(25)
    expect(rows.first).to_contain_text(str(standings[0]["rating"]))
    guest.click("Next")
    expect(rows.first.get_by_role("link")).to_have_attribute("href", f"/player/{standings[25]['player_id']}")
    guest.click("Previous")
    expect(rows.first.get_by_role("link")).to_have_attribute("href", f"/player/{standings[0]['player_id']}")


@pytest.mark.rule("rules.live-numbers")
def test_the_rules_page_has_every_rule_under_its_anchor(league, visit):
    rules = league.guest.get("/rules")["items"]
    page = visit(f"/rules#{rules[-1]['id']}").page
    expect(page.locator(f"[id='{rules[-1]['id']}']")).to_be_in_viewport()
    shown = page.locator(".rule").evaluate_all("all => all.map((each) => [each.id, each.lastChild.textContent])")
    assert dict(shown) == {rule["id"]: rule["text"].replace("`", "") for rule in rules}


@pytest.mark.rule("account.names", "account.delete")
def test_a_player_changes_their_settings_takes_their_data_and_leaves(league, visit):
    player, taken, name = league.sign_in(), named(league.sign_in(), "Taken").name, unique("Mine")
    visitor = visit("/settings", player)
    visitor.expect_errors("status of 409")
    visitor.fill("Name", taken.upper())
    visitor.click("Save profile")
    refusal = visitor.page.get_by_role("alert").get_by_role("link")
    expect(refusal).to_have_attribute("href", "/rules#account.names")

    picture = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>"
    visitor.page.route(
        "https://pictures.test/*", lambda route: route.fulfill(body=picture, content_type="image/svg+xml")
    )
    visitor.fill("Name", name)
    visitor.fill("Picture", "https://pictures.test/me.svg")
    visitor.click("Save profile")
    own = visitor.page.get_by_role("link", name=f"Your profile, {name}")
    expect(own.locator("img")).to_have_attribute("src", "https://pictures.test/me.svg")

    visitor.choose("Light")
    visitor.page.reload()
    expect(visitor.page.locator("body")).to_have_css("background-color", "rgb(244, 241, 236)")
    assert name in json.dumps(json.loads(visitor.download("Download my data").read_text()))

    visitor.expect_errors("status of 401")
    visitor.click("Delete account")
    check_dialog(visitor)
    expect(visitor.button("Delete for good")).to_be_disabled()
    visitor.page.get_by_label("I understand").check()
    visitor.click("Delete for good")
    visitor.sees("Your account is deleted")
    visitor.page.goto(f"/player/{player.id}")
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("Deleted player")


@pytest.mark.rule("account.sign-in")
def test_signing_out_everywhere_reaches_another_open_browser(league, visit):
    player = league.sign_in()
    here, there = visit("/settings", player), visit("/", league.sign_in(player.key))
    for visitor in (here, there):
        visitor.expect_errors("status of 401")
        visitor.signed_in(league)
    here.click("Sign out")
    here.page.get_by_label("On all my other devices too").check()
    here.click("Sign out", here.dialog)
    expect(there.button("Sign in")).to_be_visible()


@pytest.mark.rule("account.names")
def test_a_hostile_name_stays_text_on_every_page(league, visit, connected):
    hostile = connected(named(league.sign_in(), "<img src onerror=a()>"))
    match, players = hostile.start_game(league.sign_in())
    play(match, players, FOOLS_MATE)
    league.admin.put(f"/admin/players/{hostile.id}/suspension", scope="rated", reason="<b id=bold>why</b>")
    invite = hostile.post("/invites", game="chess", mode="blitz", posted=True)
    league.settle()
    visitor = visit(None, league.admin, phone=True)
    paths = [f"/match/{match['id']}", f"/player/{hostile.id}", f"/invite/{invite['id']}", "/"]
    for path in [*paths, f"/admin/players/{hostile.id}", "/admin/log"]:
        visitor.page.goto(path)
        visitor.sees(hostile.name)
        expect(visitor.page.locator("[onerror], #bold")).to_have_count(0)
        visitor.fits_the_screen()
    visitor.sees("<b id=bold>why</b>")
    hostile.delete(f"/invites/{invite['id']}")


@pytest.mark.parametrize(
    ("path", "what"),
    [("/nowhere/%20", "page"), ("/match/missing", "game"), ("/player/nobody", "player"), ("/invite/gone", "challenge")],
)
def test_a_link_to_nothing_says_so(visit, path, what):
    visitor = visit()
    visitor.expect_errors("status of 40[04]")
    visitor.page.goto(path)
    visitor.sees(f"There is no such {what}")
    if what == "page":
        check(visitor, "There is no such page")


def test_a_page_says_when_the_league_is_away_and_fills_when_it_is_back(visit):
    visitor = visit()
    visitor.expect_errors("ERR_FAILED")
    visitor.page.route("**/api/v1/**", lambda route: route.abort())
    visitor.page.route_web_socket("**/api/v1/socket", lambda route: route.close())
    visitor.page.goto("/rules")
    visitor.sees("The league is not answering")
    expect(visitor.bar).to_contain_text("Reconnecting")
    visitor.page.unroute("**/api/v1/**")
    visitor.sees("elo.start")
