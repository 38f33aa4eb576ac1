"""A cup in Chromium: an admin switches it on, and two players agree the time of their match."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.browser.test_fixtures import open_in_zone
from tests.support.cups import advance_to, cup_of, set_offer, sign_up


@pytest.fixture
def cup(league, visit):
    before = league.guest.get("/league")["offer"]
    admin = visit("/admin/league", league.admin)
    admin.page.get_by_label("Region EU (Europe/Berlin)").check()
    admin.page.locator("form", has_text="Casual cups").get_by_role("button", name="Save").click()
    expect(admin.page.get_by_text("The league's offer is saved.")).to_be_visible()
    league.settle()
    opened = cup_of(league, "chess")
    yield opened
    league.admin.post(f"{opened['path']}/cancel", reason="The test is over.")
    set_offer(league, **before)


@pytest.mark.rule("cup.scheduling")
def test_one_proposes_times_and_the_other_takes_one(league, visit, cup):
    visit(cup["path"]).sees("2 to 5 players play on a single evening")
    players = sign_up(league, cup, 6)
    advance_to(league, cup["closes_ms"])
    appointment = league.guest.get(f"{cup['path']}/schedule")["appointments"][0]
    one, other = (players[each] for each in appointment["player_ids"])
    ann, bob = open_in_zone(visit, cup["path"], one, "UTC", phone=True), open_in_zone(visit, cup["path"], other, "UTC")
    next_day = datetime.fromtimestamp(appointment["start_ms"] / 1000, UTC).date()

    ann.sees("unless you agree another time.")
    ann.click("Propose times")
    ann.fill("Time 1", f"{next_day}T09:30")
    ann.click("Add another time")
    check(ann, "Unless you agree another")
    ann.click("Send")
    check(bob, "They propose these times")
    bob.page.get_by_role("button", name="Accept").first.click()

    expect(ann.page.get_by_role("heading", name="Agree a time")).to_be_hidden()
    expect(ann.page.locator(".cup-times li").first).to_contain_text("9:30")
    agreed = league.guest.get(f"{cup['path']}/schedule")["appointments"][0]
    assert agreed["start_ms"] == datetime.fromisoformat(f"{next_day}T09:30Z").timestamp() * 1000
