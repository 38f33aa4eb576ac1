"""A live board, and the admins' review of a time."""

import re

import pytest
from playwright.sync_api import expect

from league_contracts.score_weeks import Week
from tests.browser.test_accessibility import check, check_dialog
from tests.browser.visitor import named
from tests.rating.records import player
from tests.support.rated_games import advance_to
from tests.support.scores import drive, publish


@pytest.fixture(scope="module")
def league(module_league):
    return module_league()


@pytest.fixture
def visit(visit):
    """These times come from no game server, so the verifier does not know their track's name."""

    def open_browser(path, player=None, **options):
        visitor = visit(None, player, **options)
        visitor.page.route("**/api/v1/tmnf/tracks/*", lambda route: route.fulfill(json={"name": "Sunrise Sprint"}))
        visitor.page.goto(path)
        return visitor

    return open_browser


@pytest.fixture
def week(league):
    week = Week.at(league.settle()["now_ms"]).after(1)
    advance_to(league, week.starts_ms + 60_000)
    return week


def rows_of(visitor):
    return visitor.page.get_by_role("region", name="Weekly board").locator("tbody tr")


def test_a_driver_watches_their_time_wait_count_and_earn_points(league, visit, week):
    ann, bob = named(league.sign_in(), "Ann"), named(league.sign_in(), "Bob")
    driver = visit("/ladders", ann, phone=True)
    driver.follow("TrackMania")
    check(driver, "No time yet")
    admin = visit("/admin/times", league.admin)
    admin.sees("No time is waiting")

    publish(league, *(drive(who, ms, week.starts_ms) for who, ms in ((bob, 29_000), (ann, 30_250), (ann, 28_000))))
    expect(rows_of(driver)).to_contain_text([bob.name, re.compile(rf"{ann.name}.*0:30\.25\+1\.25")])
    check(driver, "0:28.00 would take place 1, and waits for an admin")
    expect(admin.page.get_by_role("link", name="Times 1 waiting")).to_be_visible()
    expect(admin.page.get_by_role("link", name="Admin 1 waiting")).to_be_visible()
    check(admin, "−2.00 to the author time")
    admin.click("Let it count: 0:28.00")
    expect(rows_of(driver)).to_contain_text([ann.name, bob.name])
    driver.sees("An admin has cleared your time")

    advance_to(league, week.ends_ms)
    driver.sees("No time yet")
    points = driver.page.get_by_role("region", name="Points ladder").locator("tbody tr")
    expect(points).to_contain_text([re.compile(f"{ann.name}125"), re.compile(f"{bob.name}18")])

    admin.page.goto(f"/scores/tmnf/{week.id}")
    check(admin, "Sunrise Sprint")
    rows_of(admin).get_by_role("link", name="0:28.00").click()
    admin.click("Strike 0:28.00")
    admin.fill("Reason", "<b>Cut</b> the last corner")
    check_dialog(admin)
    admin.click("Strike the time")
    check(admin, "An admin struck this time: <b>Cut</b> the last corner")
    expect(points).to_contain_text([bob.name, ann.name])
    admin.page.goto("/admin/times")
    admin.click("Undo the strike")
    admin.click("Restore the time")
    expect(points).to_contain_text([ann.name, bob.name])
    driver.page.goto(f"/player/{ann.id}")
    check(driver, "Place 1 with 25 points")


def test_a_player_far_down_jumps_to_their_place(league, visit, week):
    ann = named(league.sign_in(), "Ann")
    others = [drive(player(number), 31_000 + 10 * number, week.starts_ms) for number in range(1, 41)]
    publish(league, *others, drive(ann, 45_000, week.starts_ms))
    visitor = visit("/", ann)
    visitor.sees("You are in place 41")
    visitor.page.goto("/scores/tmnf")
    expect(rows_of(visitor)).to_have_count(26)
    visitor.click("Jump to me")
    expect(rows_of(visitor).locator(".place")).to_have_text([str(place) for place in range(36, 42)])


def test_a_hidden_game_leaves_the_lobby_and_the_boards(league, visit):
    admin = visit("/admin/league", league.admin)
    admin.page.get_by_role("checkbox", name="Blockfill").uncheck()
    admin.click("Save")
    admin.sees("offer is saved")
    admin.follow("Play")
    admin.sees("TrackMania Nations Forever")
    admin.does_not_see("Blockfill")
    assert "blockfill" not in [channel["name"] for channel in league.guest.items("/chat/channels")]
