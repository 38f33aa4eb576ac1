"""Running a tournament in the browser, and checking its draw there."""

import hashlib
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check, check_dialog, look_into
from tests.browser.visitor import named, unique
from tests.support.rooms import get_playing, picture, upload
from tests.support.tournaments import drawn_tournament, new_organiser, time_in

DAY_S = 86_400
SOUND, UNSOUND = "The seeds follow from the block", "This draw does not check out"


def skipped_in_berlin(league):
    """Half past two on the last Sunday of next year's March."""
    last = date(int(time_in(league, 0)[:4]) + 1, 3, 31)
    return f"{last - timedelta(days=last.isoweekday() % 7)}T02:30"


def in_drawn_order(block_hash, players):
    return sorted(players, key=lambda each: hashlib.sha256(f"{block_hash}:{each.id}".encode()).digest())


def fill_in_the_form(league, visitor, name):
    page = visitor.page
    closes = page.get_by_label("Sign-up closes")
    visitor.fill("Name", name)
    page.get_by_label("Time zone").select_option("Europe/Berlin")
    closes.fill(skipped_in_berlin(league))
    expect(closes).to_have_accessible_description(re.compile("the clocks skip it"))
    visitor.choose("Single elimination")
    page.get_by_label("Wait for my Start").check()
    page.get_by_label("Directors enter all results").check()
    visitor.choose("Shares of a pot")
    visitor.fill("Pot in sats", "21,000")
    visitor.choose("60/30/10")

    page.reload()
    visitor.click("Publish")
    expect(closes).to_be_focused()
    # 16 entries play 4 rounds of a knockout, and half of them can be out after one game.
    expect(page.get_by_role("radio", name="Single elimination")).to_have_accessible_description(
        re.compile(r"Rounds: 4\s*Games each: 1–"), timeout=60_000
    )
    check(visitor, "12,600 sats")
    closes.fill(f"{time_in(league, 2 * DAY_S)[:10]}T20:00")
    visitor.click("Publish")


def import_entries(visitor, players, passed_over):
    page = visitor.page
    *listed, picked = (each.name for each in players)
    lines = ["Name;Rating", *(f"{name};1100" for name in listed), ";", f"{listed[0].upper()};900", "No One Atall;800"]
    sheet = {"name": "club.csv", "mimeType": "text/csv", "buffer": "\r\n".join(lines).encode("cp1252")}
    rows = page.get_by_role("list", name="Rows").get_by_role("listitem")
    page.get_by_label("Or upload a file").set_input_files(sheet)
    expect(rows.filter(has_text="Row 6")).to_contain_text(re.compile("Duplicate.*row 2"))
    expect(rows.filter(has_text="Row 7")).to_contain_text("Unknown")
    check(visitor, "Nobody has entered yet")
    visitor.click("Add 3 entries")

    visitor.fill("Paste a list", f"{passed_over.name}, {picked}")
    visitor.click("Preview")
    expect(rows).to_contain_text("Ambiguous")
    page.get_by_role("radio", name=picked).check()
    visitor.click("Add 1 entry")

    visitor.fill("Add a player", passed_over.name)
    visitor.click(passed_over.name)
    visitor.sees("5 of ")
    visitor.click(f"Remove {passed_over.name}")
    visitor.click("Remove", visitor.dialog)
    visitor.sees("4 of ")


def game(visitor, name):
    return visitor.page.get_by_role("listitem", name=name, exact=True)


def enter_win(visitor, name, winner):
    visitor.click(re.compile(f"Won: .{winner.name}"), game(visitor, name))
    expect(game(visitor, name)).to_contain_text("Entered at the desk")


def correct(visitor, name, winner):
    visitor.click("Correct", game(visitor, name))
    visitor.dialog.get_by_role("radio", name=re.compile(f"{winner.name}. won")).check()
    visitor.fill("Public reason", "The sheet was misread.")
    visitor.click("Correct the result")


@pytest.mark.rule("tournament.import")
@pytest.mark.rule("tournament.control")
@pytest.mark.rule("tournament.draw")
def test_an_organiser_takes_a_tournament_from_the_form_to_its_champion(league, visit):
    *players, passed_over = (named(league.sign_in(), name) for name in ["Grünspecht", "Fuchs", "Bär", "Dachs", "Eule"])
    organiser, name = visit("/tournaments/new", new_organiser(league)), unique("Forest Open")
    page = organiser.page
    # A forecast that takes long is refused for the moment, and asked for again.
    organiser.expect_errors("status of 503")
    look_into(organiser, "Copy an earlier one")
    fill_in_the_form(league, organiser, name)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    path = re.search(r"/tournaments/[\w-]+", page.url)[0]
    assert league.guest.get(path)["plan"]["prizes"]["shares_percent"] == [60, 30, 10]
    import_entries(organiser, players, passed_over)
    page.get_by_role("main").get_by_role("link", name="Settings").click()
    check(organiser, "Copy into a new tournament")

    organiser.click("Close sign-up now")
    organiser.click("Close sign-up now", organiser.dialog)
    expect(organiser.dialog).to_have_count(0)
    league.settle()
    organiser.follow("Check the draw")
    organiser.sees(SOUND)
    first, second, third, fourth = seeds = in_drawn_order(league.guest.get(f"{path}/draw")["block_hash"], players)
    expect(page.get_by_role("region", name="The order").get_by_role("link")).to_have_text([p.name for p in seeds])

    page.go_back()
    organiser.follow("Desk")
    organiser.click("Start")
    organiser.click("Pause")
    organiser.click("Resume")
    expect(page.locator(".desk-game")).to_contain_text([re.compile(f"Semi-final {n}.*White.*Black") for n in (1, 2)])
    enter_win(organiser, "Semi-final 1", first)
    enter_win(organiser, "Semi-final 2", third)
    expect(game(organiser, "Final")).to_contain_text(first.name)
    correct(organiser, "Semi-final 1", fourth)
    expect(game(organiser, "Final")).to_contain_text(fourth.name)
    check(organiser, "The sheet was misread.")
    enter_win(organiser, "Final", fourth)

    organiser.expect_errors("status of 409")
    correct(organiser, "Semi-final 2", second)
    expect(organiser.dialog.get_by_role("alert")).to_contain_text("Final")
    check_dialog(organiser)
    organiser.click("Close")
    organiser.follow("Public page")
    expect(page.get_by_role("region", name="Champion")).to_contain_text(fourth.name)
    expect(page.get_by_role("list", name="Runners-up")).to_contain_text(re.compile(f"2nd.*{third.name}"))


def test_a_director_who_is_no_admin_sees_a_dispute_with_its_evidence_and_rules_on_it(league, visit):
    director = league.sign_in()
    tournament, players = drawn_tournament(league, 2, game="rocket-league", mode="1v1")
    path = tournament["path"]
    league.admin.put(f"{path}/directors", player_ids=[director.id])
    series = league.guest.items(f"{path}/pairings")[0]["games"][0]
    liar, objector = (players[seed - 1] for seed in series["seeds"])
    named(objector, "Dachs")
    room = {"path": f"/rooms/{series['match_id']}"}
    get_playing(room, liar, objector)
    liar.post(f"{room['path']}/report", score=[2, 0])
    desk = visit(f"{path}/desk", director, phone=True)
    desk.sees("Nothing needs a ruling")
    look_into(desk, "Extend")

    upload(objector, room, picture()).raise_for_status()
    objector.post(f"{room['path']}/dispute", grounds="score", text="We won <b>in overtime</b>.")
    desk.sees("We won <b>in overtime</b>.")
    expect(desk.page.get_by_role("img", name=f"Picture 1 from {objector.name}")).to_have_js_property("naturalWidth", 64)
    liar.post(f"{room['path']}/dispute", grounds="score", text="There was no third game.")
    desk.sees("There was no third game.")
    check(desk, "Waiting for you (1)")
    desk.click("Rule on it")
    desk.dialog.get_by_role("radio", name=re.compile(f"{objector.name}. won")).check()
    desk.choose("2–1")
    check_dialog(desk)
    desk.click("Enter the result")
    desk.sees(f"{objector.name} has won")
    assert league.guest.items(f"{path}/pairings")[0]["games"][0]["score"] == [1, 2]


@pytest.mark.rule("tournament.draw")
def test_the_page_of_the_draw_notices_a_tampered_answer(league, visit):
    tournament, _ = drawn_tournament(league, 3, format="survival", directed=True)
    path = tournament["path"]
    league.admin.post(f"{path}/cancel", reason="Only the draw was wanted.")
    visitor = visit(f"{path}/draw", url=f"http://league.test:{league.port}", phone=True)
    page = visitor.page
    assert page.evaluate("crypto.subtle") is None
    check(visitor, SOUND)
    expect(page.get_by_role("region", name="Lots")).to_contain_text(re.compile("Free win: .*Agrees"))
    draw = league.guest.get(f"{path}/draw")
    visitor.fill("The hash that the explorer shows", draw["block_hash"].upper())
    visitor.sees("It is the same block")
    visitor.fill("The hash that the explorer shows", "0" * 64)
    expect(page.get_by_role("alert")).to_contain_text(UNSOUND)

    entries, lots = league.guest.get(f"{path}/entries"), league.guest.get(f"{path}/lots")
    swapped = [each | {"seed": 4 - each["seed"]} for each in entries["items"]]
    rigged = [each | {"chosen": (each["chosen"] + 1) % 3} for each in lots["items"]]
    for part, answer, fault in [
        ("entries", entries | {"items": swapped}, "seeds 2 of the 3 keys otherwise"),
        ("lots", lots | {"items": rigged}, "lots did not fall as the block and the secret say"),
        ("draw", draw | {"block_header": "ff" + draw["block_header"][2:]}, "not to the block hash"),
        ("draw", draw | {"secret": "0" * 64}, "not the one whose hash was published"),
        ("draw", draw | {"height": draw["height"] + 1}, "height has changed since this browser first saw it"),
    ]:
        page.route(f"**/api/v1{path}/{part}*", lambda route, _, answer=answer: route.fulfill(json=answer))
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text(re.compile(f"{UNSOUND}.*{fault}"))
        visitor.does_not_see(SOUND)
        page.unroute_all()

    page.goto(f"{path}#lots")
    check(visitor, "drew the free win")
