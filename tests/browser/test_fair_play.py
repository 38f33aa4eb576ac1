import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check, check_dialog
from tests.browser.visitor import named
from tests.support.fair_play import false_report, won


@pytest.mark.rule("fair.linked", "fair.unlinked")
def test_an_admin_links_and_unlinks_accounts_and_the_player_sees_it(league, visit):
    main, second = named(league.sign_in(), "Main"), named(league.sign_in(), "Second")
    match_id = won(main, second)
    admin, own = visit(f"/admin/players/{main.id}", league.admin), visit(f"/player/{second.id}", second, phone=True)
    admin.fill("Another account of this person", second.name)
    admin.click(second.name)
    admin.click("Preview the link")
    check(admin, "This voids 1 casual result among them.")
    admin.click("Link", admin.dialog)
    admin.sees("linked on")
    own.sees(f"This account is linked to {main.name}.")
    own.follow("See your record")
    check(own, "linked on")
    league.settle()
    assert main.match(match_id)["status"] == "void"

    admin.click(f"Unlink {second.name}")
    check_dialog(admin)
    admin.click("Unlink", admin.dialog)
    admin.sees("This account is linked to no other.")
    own.sees("This account is linked to no other.")


@pytest.mark.rule("fair.correction")
def test_an_admin_voids_the_results_that_they_were_shown(league, visit):
    cheat, victim = named(league.sign_in(), "Cheat"), named(league.sign_in(), "Victim")
    match_ids = [won(cheat, victim)]
    admin = visit(f"/admin/players/{cheat.id}", league.admin, phone=True)
    admin.expect_errors("status of 409")
    admin.fill("All results since", "2020-01-01T00:00")
    admin.click("Preview the results")
    check(admin, f"Won against {victim.name}")
    admin.fill("Decision", "Used an engine", admin.dialog)
    match_ids.append(won(victim, cheat))
    admin.click("Void 1 result")
    admin.sees("changed since the preview")
    expect(admin.dialog.get_by_role("listitem")).to_have_count(2)
    admin.click("Void 2 results")
    admin.sees("2 results are void.")
    assert [cheat.match(each)["ruling"]["decision"] for each in match_ids] == ["Used an engine"] * 2


@pytest.mark.rule("fair.ban")
def test_a_banned_player_and_the_admins_see_why_and_until_when(league, visit):
    liar, other = named(league.sign_in(), "Liar"), league.sign_in()
    admin = visit(f"/admin/players/{liar.id}", league.admin)
    admin.sees("No report has been ruled false.")
    for _ in range(2):
        false_report(league, liar, other)
    check(admin, "Barred from rated play until")
    own = visit("/inbox", liar, phone=True)
    check(own, "You are barred from rated play for false reports")
    own.page.get_by_role("main").get_by_role("link", name="You are barred from rated play").click()
    check(own, "Your fair-play record")
    own.sees("You are barred from rated play until")
    expect(own.page.get_by_role("link", name="See the match")).to_have_count(2)
