"""Challenges with proposed times in Chromium, from the form to the booked match."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.browser.visitor import named
from tests.support.fixtures import HOUR_S, book_team_match, challenge, clan_with_lineup, from_now


def open_in_zone(visit, path, player, zone, **options):
    visitor = visit(None, player, **options)
    visitor.context.new_cdp_session(visitor.page).send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    visitor.page.goto(path)
    return visitor


def day(league, days_ahead):
    return (datetime.fromtimestamp(from_now(league, 0) / 1000, UTC) + timedelta(days=days_ahead)).date()


def clan_of(league, name):
    return clan_with_lineup(named(league.sign_in(), name), league.sign_in())


def test_a_captain_challenges_a_lineup_and_the_other_picks_a_time(league, visit):
    home, away = clan_of(league, "Ann"), clan_of(league, "Bob")
    ann = open_in_zone(visit, f"/clan/{away['id']}", home["owner"], "Asia/Tokyo", phone=True)
    bob = open_in_zone(visit, "/rules", away["owner"], "UTC")
    ann.follow("Challenge Rocket League 2v2")
    ann.choose("Best of 5")
    ann.choose("Rated")
    ann.fill("Time 1", f"{day(league, 2)}T20:00")
    ann.click("Add another time")
    check(ann, re.compile("would be casual|casual if any"))
    ann.click("Send challenge")
    expect(ann.page.get_by_role("region", name="Sent")).to_contain_text("20:00 GMT+9")

    bob.follow("Pick a time for 1 challenge")
    expect(bob.button("Accept")).to_be_disabled()
    bob.page.get_by_role("radio", name="11:00 UTC").last.check()
    check(bob, "Rated series · 2v2 · best of 5")
    bob.click("Accept")
    expect(bob.page).to_have_url(re.compile(r"/room/\w+$"))
    room = league.guest.get(f"/rooms/{bob.page.url.rpartition('/')[2]}")
    assert room["start_ms"] == datetime.fromisoformat(f"{day(league, 3)}T11:00Z").timestamp() * 1000

    agreed = ann.page.get_by_role("region", name="Agreed matches")
    expect(agreed).to_contain_text("20:00")
    assert f"DTSTART:{day(league, 3):%Y%m%d}T110000Z" in ann.download("Add to calendar", agreed).read_text()
    check(ann, "Earlier challenges")


def test_a_refused_challenge_says_why_and_keeps_what_was_typed(league, visit):
    ann, bob = league.sign_in(), named(league.sign_in(), "Bob")
    sent = [challenge(ann, bob, [from_now(league, HOUR_S)]) for _ in range(3)]
    visitor = open_in_zone(visit, f"/player/{bob.id}", ann, "Europe/Berlin")
    visitor.expect_errors("status of 429")
    visitor.follow("Schedule a match")
    visitor.page.get_by_label("Game", exact=True).select_option("aoe2")
    for typed, why in [("2030-03-31T02:30", "does not exist on that day"), (f"{day(league, -1)}T12:00", "has passed")]:
        visitor.fill("Time 1", typed)
        visitor.sees(why)
    typed = f"{day(league, 2)}T19:45"
    visitor.fill("Time 1", typed)
    visitor.click("Send challenge")
    visitor.sees("You have challenged this player 3 times today")
    visitor.follow("Read the rule")
    visitor.sees("duel.scheduled-limit")
    visitor.page.go_back()
    expect(visitor.page.get_by_label("Time 1", exact=True)).to_have_value(typed)
    visitor.page.reload()
    expect(visitor.page.get_by_label("Time 1", exact=True)).to_have_value(typed)
    visitor.choose("Series")
    visitor.click("Send challenge")
    visitor.sees(re.compile("Age of Empires II.* Casual series · 1v1 · best of 3"))

    visitor.page.goto(f"/challenge/{sent[0]['id']}")
    visitor.sees("left to answer")
    bob.post(f"/challenges/{sent[0]['id']}/decline")
    check(visitor, f"{bob.name} declined it.")


def test_a_team_match_is_proposed_to_a_clan_found_by_name_and_shows_on_its_page(league, visit):
    home, away = clan_of(league, "Ann"), clan_of(league, "Bob")
    visitor = visit("/fixtures", home["owner"])
    visitor.expect_errors("status of 409")
    visitor.sees("No open challenges")
    visitor.click("New challenge")
    visitor.choose("Team match")
    visitor.choose("3 boards")
    visitor.fill("Opposing clan", away["name"])
    visitor.click(re.compile(away["name"]))
    visitor.sees("too few for 3 boards")
    visitor.choose("2 boards")
    visitor.click("Send challenge")
    visitor.sees("Friendly team match · 2 boards of rapid")
    visitor.click("Withdraw")
    visitor.sees("Withdrawn")

    visitor.page.goto(f"/clan/{away['id']}")
    visitor.sees("No match is agreed")
    booked = book_team_match(league, home["owner"], away["owner"], 2 * HOUR_S)
    expect(visitor.page.locator(f"a[href='/team-match/{booked['id']}']")).to_be_visible()
    check(visitor, "Fixtures")
