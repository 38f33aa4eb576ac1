"""Blockfill by real keys and touches. The league is this file's own, since a week's first run fixes its blocks."""

import json
import re
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from league_cli.bots.blockfill_keys import best_placement
from league_contracts.score_weeks import Week
from league_replay_verifier.blockfill.engine.v1.field import EMPTY, ROW, cell_at, clear_rows
from league_replay_verifier.blockfill.engine.v1.pieces import SHAPES, SPAWNS
from tests.browser.chatting import as_another_tab
from tests.browser.test_accessibility import check, check_dialog
from tests.browser.visitor import named
from tests.support.blockfill import started_run, stopped_workers
from tests.support.rated_games import advance_to

KEYS = {
    "Left": "ArrowLeft",
    "Right": "ArrowRight",
    "Turn right": "ArrowUp",
    "Half turn": "a",
    "Turn left": "z",
    "Hard drop": "Space",
}
IN_THE_NEXT_FRAME = """async () => {
    await new Promise(requestAnimationFrame);
    return document.querySelector("canvas").dataset.falling;
}"""


@pytest.fixture(scope="module")
def league(module_league):
    """Far from a week's end, and patient with a busy machine."""
    league = module_league({"replay-verifier": {"blocks": 10, "real_time_slack_s": 300, "seed_lapse_s": 120}})
    advance_to(league, Week.at(league.settle()["now_ms"]).ends_ms)
    return league


def falling(visitor):
    """The piece, and its leftmost column."""
    piece, *cells = visitor.page.evaluate(IN_THE_NEXT_FRAME).split()
    return piece, min(int(cell.partition(",")[0]) for cell in cells)


def figure(visitor, name):
    return visitor.page.locator(".figures > div", has=visitor.page.get_by_text(name, exact=True)).locator("dd")


def started(visitor):
    visitor.page.wait_for_function("() => document.querySelector('.over-well:empty')")


def mine(visitor, blocks, press):
    """Steers by what the page shows, since on a busy machine a press can last long enough to auto-shift."""
    started(visitor)
    field, mined = EMPTY, 0
    while mined < blocks:
        piece, _ = falling(visitor)
        _, facing, columns = best_placement(field, piece)
        cells = SHAPES[piece][facing] << (SPAWNS[piece] + columns)
        wanted = min(cell_at(bit)[0] for bit in range(cells.bit_length()) if cells >> bit & 1)
        if facing:
            press(["Turn right", "Half turn", "Turn left"][facing - 1])
        while off := wanted - falling(visitor)[1]:
            for _ in range(abs(off)):
                press("Right" if off > 0 else "Left")
        press("Hard drop")
        while not field & (cells >> ROW):
            cells >>= ROW
        field, cleared = clear_rows(field | cells)
        mined += cleared
    expect(figure(visitor, "Blocks left")).to_have_text("0")


def by_keys(visitor, keys=KEYS):
    return lambda action: visitor.page.keyboard.press(keys[action])


@pytest.mark.rule("blockfill.ranked", "blockfill.engine", "blockfill.bots")
def test_a_ranked_run_played_by_keys_is_on_the_board_and_anyone_can_watch_it_and_an_admin_strike_it(league, visit):
    player = named(league.sign_in(), "Miner")
    visitor = visit("/blockfill", player)
    check(visitor, "Mine 10 blocks")
    visitor.click("Keys and handling")
    visitor.click("Left, key 1: ←")
    visitor.page.keyboard.press("j")
    visitor.page.get_by_label("Auto-shift delay").fill("30")
    check(visitor, "30 ticks, 500 ms")
    visitor.page.reload()
    visitor.click("Start")
    mine(visitor, 10, by_keys(visitor, KEYS | {"Left": "j"}))
    visitor.sees("Your best this week: place 1.")
    time = figure(visitor, "Time").inner_text()
    expect(visitor.page.get_by_role("row").filter(has_text=player.name)).to_contain_text(time)
    check(visitor, "Watch the replay")

    guest = visit("/blockfill", phone=True)
    guest.page.get_by_role("row").filter(has_text=player.name).get_by_role("link", name=time).click()
    guest.sees("30 ticks, 500 ms")
    expect(guest.page.locator("kbd", has_text=re.compile("^J$"))).to_be_visible()
    expect(figure(guest, "Pieces")).not_to_have_text("0")
    guest.page.get_by_label("Position").press("End")
    expect(figure(guest, "Time")).to_have_text(time)
    expect(figure(guest, "Blocks left")).to_have_text("0")
    guest.page.get_by_label("Position").press("Home")
    expect(figure(guest, "Blocks left")).to_have_text("10")
    check(guest, "not that a human played it")
    guest.page.get_by_label("Speed").select_option("4")
    guest.click("Play")
    expect(figure(guest, "Blocks left")).not_to_have_text("10")

    admin = visit(urlparse(guest.page.url).path, league.admin)
    admin.click(f"Strike {time}")
    admin.fill("Reason", "Played by a script")
    admin.click("Strike the time")
    guest.sees("Played by a script")
    expect(visitor.page.get_by_role("row").filter(has_text=player.name)).to_have_count(0)


def test_a_run_that_could_not_be_sent_counts_after_a_reload(league, visit):
    visitor = visit("/blockfill", league.sign_in())
    visitor.expect_errors("ERR_FAILED")
    visitor.page.route("**/submission", lambda route: route.abort())
    visitor.click("Start")
    mine(visitor, 10, by_keys(visitor))
    visitor.sees("Your run is kept")
    visitor.page.goto("/rules")
    visitor.page.unroute("**/submission")
    visitor.page.goto("/blockfill")
    visitor.sees("Your best this week")
    assert visitor.stored("blockfill.unsent") is None


@pytest.mark.long
def test_a_run_outlasts_the_end_of_its_players_sign_in(league, visit):
    player = league.sign_in()
    visitor = visit("/blockfill", player)
    visitor.expect_errors("status of 401")
    visitor.click("Start")
    started(visitor)
    player.post("/sign-out")
    mine(visitor, 10, by_keys(visitor))
    visitor.sees("Your sign-in has ended")
    as_another_tab(visitor, "token", league.sign_in(player.key).token)
    visitor.sees("Your best this week")


@pytest.mark.long
@pytest.mark.rule("blockfill.pending", "blockfill.replay")
def test_a_run_is_shown_as_pending_until_its_replay_rejects_it_with_the_reason(league, visit):
    player = league.sign_in()
    visitor = visit("/rules", player)
    runs = visitor.page.get_by_role("region", name="Your ranked runs")
    path, submission = started_run(player)
    league.advance(submission["ticks"] / 60)
    request = submission | {"id": path.rpartition("/")[2], "ticks": submission["ticks"] - 1}
    unsent = json.dumps({"playerId": player.id, "request": request})
    visitor.page.evaluate("text => localStorage.setItem('league.blockfill.unsent', text)", unsent)
    with stopped_workers(league):
        visitor.page.goto("/blockfill")
        visitor.sees("It counts once the league has replayed it")
        expect(runs).to_contain_text("Pending")
    for part in (runs, visitor.page.get_by_role("region", name="Game")):
        expect(part).to_contain_text(re.compile("Rejected.*The replay finishes in"))
    check(visitor, "Rejected")
    visitor.page.goto(path.replace("/runs/", "/run/"))
    visitor.sees("A rejected run's keys are not kept")


@pytest.mark.rule("blockfill.practice", "blockfill.ranked")
def test_a_guest_practises_on_a_phone_by_touch_and_the_league_hears_nothing(visit):
    guest = visit("/blockfill", phone=True)
    guest.choose("Ranked")
    check(guest, "A ranked run needs a keyboard")
    expect(guest.button("Hard drop")).to_have_count(0)
    guest.choose("Practice")
    guest.fill("Blocks to practise", "0")
    guest.sees("Give a whole number from 1 to 10,000")
    guest.fill("Blocks to practise", "2")
    check(guest, "Mine 2 blocks")

    requests = []
    guest.page.on("request", lambda request: requests.append(request))
    guest.button("Start").tap()
    for part in (guest.page.locator("canvas"), guest.button("Hard drop")):
        expect(part).to_be_in_viewport(ratio=1)
    boxes = {action: guest.button(action).bounding_box() for action in KEYS}
    mine(guest, 2, lambda action: guest.page.touchscreen.tap(boxes[action]["x"] + 20, boxes[action]["y"] + 20))
    guest.sees("Your best practice yet")
    assert len(guest.stored("blockfill.practice-bests")["2"]) == 2
    # The page goes on showing the board and playing music, which say nothing of the game.
    shown = re.compile(r"/assets/|/api/v1/(music/|scores/|blockfill/weeks|league|games|room-games|players)")
    assert [each.url for each in requests if each.method != "GET" or not shown.search(each.url)] == []


@pytest.mark.rule("blockfill.ranked")
def test_a_guest_is_asked_to_sign_in_for_a_ranked_run(visit):
    guest = visit("/blockfill")
    guest.choose("Ranked")
    guest.page.keyboard.press("r")
    expect(guest.dialog).to_contain_text("Sign in to play a ranked run")


def test_a_held_key_auto_shifts_until_the_window_is_left_and_one_key_restarts(visit):
    guest = visit("/blockfill")
    guest.sees("Mine 40 blocks")
    guest.page.keyboard.press("r")
    started(guest)
    guest.page.keyboard.down("ArrowLeft")
    guest.waits_until(lambda: falling(guest)[1] == 0, "the piece is at the wall")
    guest.page.evaluate("dispatchEvent(new Event('blur'))")
    guest.page.keyboard.press("Space")
    second = figure(guest, "Time").inner_text()[:4]
    for _ in range(2):
        expect(figure(guest, "Time")).not_to_contain_text(second)
        second = figure(guest, "Time").inner_text()[:4]
    assert falling(guest)[1] >= 3
    expect(figure(guest, "Pieces")).to_have_text("1")
    guest.page.keyboard.press("r")
    expect(figure(guest, "Pieces")).to_have_text("0")


def test_an_admin_sets_a_coming_weeks_blocks(league, visit):
    admin = visit("/admin/blockfill", league.admin, phone=True)
    admin.expect_errors("status of 422")
    check(admin, "Now, until")
    admin.button(re.compile("^Change")).last.click()
    admin.fill("Blocks", "101")
    admin.click("Save")
    expect(admin.dialog.get_by_role("alert")).to_contain_text("10 to 100")
    check_dialog(admin)
    admin.fill("Blocks", "40")
    admin.click("Save")
    admin.sees("40 blocks")
    assert league.guest.get("/blockfill/weeks")["items"][-1]["blocks"] == 40


@pytest.mark.long
def test_an_open_page_goes_on_to_the_next_weeks_blocks(league, visit):
    week = Week.at(league.settle()["now_ms"]).after(1)
    league.admin.put(f"/admin/blockfill/weeks/{week.id}", blocks=25)
    visitor = visit("/blockfill", league.sign_in())
    visitor.sees("Mine 10 blocks")
    advance_to(league, week.starts_ms)
    # Has the page read the league's clock now, and not at its next ping.
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    visitor.sees("Mine 25 blocks")
