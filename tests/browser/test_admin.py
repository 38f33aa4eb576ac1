import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check, look_into
from tests.browser.visitor import named, unique
from tests.support.player import FOOLS_MATE, Player, play


@pytest.fixture
def offer(league):
    before = league.guest.get("/league")["offer"]
    yield before
    league.admin.put("/admin/league", offer=before)
    league.settle()


@pytest.mark.rule("account.roles")
def test_an_admin_link_signs_its_opener_in_and_works_once(league, visit):
    link = re.search(r"/claim-admin#\S+", league.cli("admin-link"))[0]
    # Whoever has tried the demo on the same port still holds its token.
    first = visit(None, Player(league.url, league.http, "from-another-league"))
    first.expect_errors("status of 401")
    # The checklist may still be asking when the role is taken away.
    first.expect_errors("status of 403")
    first.page.goto(link)
    first.click("Play with a new key")
    first.sees("You are now an admin")
    expect(first.page).to_have_url(f"{league.url}/admin")
    league.admin.put(f"/admin/players/{first.signed_in(league).id}/roles", roles=[])
    first.sees("This page is for admins")

    second = visit(None, league.sign_in())
    second.expect_errors("status of 4")
    second.page.goto(link)
    expect(second.page.get_by_role("alert")).to_contain_text("link")
    assert second.signed_in(league).get("/me")["player"]["roles"] == []


@pytest.mark.rule("league.offer")
def test_the_leagues_name_and_offer_change_in_open_lobbies(league, visit, offer):
    admin, guest = visit("/admin/league", league.admin), visit("/")
    guest.sees("Play Chess")
    admin.fill("League name", "Genesis Club")
    admin.page.get_by_role("checkbox", name="Chess", exact=True).uncheck()
    guest.sees("EA Sports FC 26")
    admin.page.get_by_role("checkbox", name="EA Sports FC 26", exact=True).uncheck()
    admin.click("Save")
    expect(guest.page).to_have_title("Genesis Club")
    guest.does_not_see("Play Chess")
    guest.does_not_see("EA Sports FC 26")
    guest.page.goto("/ladders/chess/blitz")
    guest.sees("There is no such ladder")
    changed = {"name": "Genesis Club", "hidden_games": ["chess", "fc26"]}
    assert league.guest.get("/league")["offer"] == offer | changed


@pytest.mark.rule("account.names", "account.roles")
def test_an_admin_locks_a_name_gives_a_role_and_both_are_logged(league, visit):
    player, replacement, why = named(league.sign_in(), "Rude"), unique("Polite"), unique("Reported")
    admin, own = visit("/admin/players", league.admin), visit("/settings", player)
    admin.fill("Find a player", player.name)
    admin.follow(f"Manage {player.name}")
    profile = admin.page.get_by_role("region", name="Name and picture")
    admin.fill("Name", replacement)
    profile.get_by_label("Lock the name").check()
    admin.fill("Reason", why, profile)
    admin.click("Save profile")
    expect(own.page.get_by_label("Name", exact=True)).to_have_value(replacement)
    expect(own.page.get_by_label("Name", exact=True)).to_be_disabled()

    admin.page.get_by_label("Organiser").check()
    admin.click("Save roles")
    admin.sees("The roles are saved")
    assert player.get("/me")["player"]["roles"] == ["organiser"]
    league.settle()
    admin.follow("Role log")
    admin.sees(f"set the roles of {replacement}")
    expect(admin.page.get_by_role("listitem").filter(has_text=why)).to_contain_text(f"profile of {replacement}")


@pytest.mark.rule("account.suspend")
def test_a_suspended_player_sees_why_and_until_when_and_plays_again_once_it_is_lifted(league, visit):
    player = league.sign_in()
    admin, own = visit(f"/admin/players/{player.id}", league.admin), visit("/", player)
    own.expect_errors("status of 409")
    own.signed_in(league)
    admin.choose("Everything")
    admin.fill("Reason", "Engine use", admin.page.get_by_role("region", name="Suspension"))
    admin.click("Suspend")
    own.sees(re.compile(r"You are suspended from everything until .*\(7 days left\).*Engine use"))
    own.click(re.compile("5\\+3 Blitz"))
    expect(own.page.locator(".toasts").get_by_role("link")).to_have_attribute("href", "/rules#account.suspend")

    admin.click("Lift the suspension")
    own.does_not_see("You are suspended")
    match, _ = league.sign_in().start_game(player)
    assert own.taken_to_match() == match["id"]


@pytest.mark.rule("elo.no-result", "account.roles")
def test_an_admin_corrects_and_then_voids_a_result_while_the_player_looks_on(league, visit):
    match, (white, black) = league.start_game()
    play(match, (white, black), FOOLS_MATE)
    admin, own = (visit(f"/match/{match['id']}", who) for who in (league.admin, white))
    own.sees("Your rating is 980")
    expect(own.button("Change result")).to_have_count(0)
    look_into(admin, "Change result")

    def rule(result):
        admin.click("Change result")
        admin.choose(result)
        admin.fill("Public decision", f"{result}, after a look at the moves.")
        admin.fill("Reason", "Black had help")
        admin.click("Apply ruling")

    rule("White won")
    own.sees("An admin set the result")
    own.sees("White won, after a look at the moves.")
    own.does_not_see("Black had help")
    own.sees("Your rating is 1020")
    rule("Void")
    own.sees("An admin voided the result")
    own.does_not_see("Your rating is")
    league.settle()
    assert white.rating() == (1000, 0)


def test_a_league_without_a_season_leads_its_admin_to_planning_one(league, visit):
    admin = visit("/season", league.admin, phone=True)
    check(admin, "No season is planned yet")
    admin.follow("Plan the first season")
    expect(admin.page.get_by_label("Name", exact=True)).to_have_value("Season 1")
