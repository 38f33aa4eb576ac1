"""The season, race and club pages and the board's desk, in a league of their own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check, look_into
from tests.browser.visitor import DESKTOP, PHONE, named
from tests.support.rated_games import DAY_S, HOUR_S, WEEK_S, advance_to, advance_to_next_day, member, race, win

QUICK = {
    "season_weeks": 4,
    "min_moves": 2,
    "race_min_moves": 2,
    "race_history_games": 0,
    "race_account_age_s": 0,
    "race_halfway_week": 2,
    "race_double_week": 3,
    "race_reward_games": 2,
    "race_upset_cap": 0.125,
    "race_flag_losses": 1,
    "race_flag_expected_percent": 51,
}


@pytest.fixture(scope="module")
def own_league(module_league):
    return module_league(settings={"rating": QUICK})


@pytest.fixture
def league(own_league):
    """No season runs or is planned when a test begins."""
    advance_to_next_day(own_league)
    yield own_league
    for season in own_league.guest.items("/seasons"):
        if season["status"] == "planned":
            own_league.admin.delete(f"/admin/seasons/{season['number']}")
        elif season["status"] == "running":
            advance_to(own_league, season["ends_ms"])


@pytest.fixture
def rivals(league):
    return named(member(league, "bitcoinia"), "Ann"), named(member(league, "etheryst"), "Bob")


def check_both_sizes(visitor, landmark):
    check(visitor, landmark)
    visitor.page.set_viewport_size(PHONE["viewport"])
    visitor.fits_the_screen()
    visitor.page.set_viewport_size(DESKTOP["viewport"])


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name, exact=True)


def confirm(visitor, deed, label=None, reason=None):
    visitor.click(label or deed)
    if reason:
        visitor.fill("Reason", reason, visitor.dialog)
    visitor.click(deed, visitor.dialog)
    expect(visitor.dialog).to_have_count(0)


def is_refused_at(visitor, label, text, within=None):
    field = (within or visitor.page).get_by_label(label, exact=True)
    expect(field).to_have_accessible_description(re.compile(text))
    expect(field).to_have_attribute("aria-invalid", "true")


def bar_shows(visitor, bitcoinia, etheryst, caption):
    bar = visitor.page.locator(".race-bar").first
    expect(bar).to_have_text(f"Bitcoinia {bitcoinia} %Etheryst {etheryst} %{caption}")
    expect(bar.locator(".race-bar-track > *").first).to_have_attribute("style", f"width: {float(bitcoinia):g}%;")


@pytest.mark.rule("mining.plan", "mining.budget")
def test_from_planning_a_season_to_its_first_block(league, visit, rivals):
    ann, bob = rivals
    guest, admin = visit("/season", phone=True), visit("/admin/seasons", league.admin)
    admin.expect_errors("status of 422")
    check(admin, "Plan a season")
    admin.follow("Plan a season")
    expect(admin.page.get_by_label("Supply in sats")).to_have_value("2,100,000")
    for label, text in {"Name": "Genesis", "Supply in sats": "20,000", "Days in an era": "7"}.items():
        admin.fill(label, text)
    boards = admin.page.get_by_role("group", name="Board games")
    boards.get_by_label("Another ladder").select_option(label="Blockspace · Blitz")
    admin.click("Add", boards)
    admin.fill("Blockspace · Blitz", "-1")
    is_refused_at(admin, "Blockspace · Blitz", "must be from 0 to 100")
    admin.fill("Blockspace · Blitz", "0,25")
    admin.fill("Share in %", "11", boards)
    admin.click("Plan the season")
    is_refused_at(admin, "Share in %", "The shares total 101 %", boards)
    admin.fill("Share in %", "10", boards)
    expect(region(admin, "Preview")).to_contain_text("can cost at most 18,750 sats")
    check_both_sizes(admin, "525 sats, 1 win")
    admin.click("Plan the season")

    check(guest, "This is the board's plan")
    expect(region(guest, "Countdown")).to_contain_text("Block 0 in")
    expect(region(guest, "The plan")).to_contain_text("can cost at most 18,750 sats")
    expect(region(guest, "Chess").get_by_role("row", name="Blitz")).to_have_text("Chess · Blitz2,1001 win")
    confirm(admin, "Open now")
    expect(admin.page.get_by_label("Supply in sats")).to_be_disabled()
    guest.sees("Nobody has mined yet")

    match_id, _ = win(league, ann, bob, moves=2)
    chain = region(guest, "The chain")
    expect(chain).to_contain_text(f"{ann.name} beat {bob.name}2,100 sats")
    expect(chain.get_by_role("link", name="The match of block 1")).to_have_attribute("href", f"/match/{match_id}")
    expect(region(guest, "Miners")).to_contain_text(f"{ann.name}12,100")
    expect(region(guest, "Chess")).to_contain_text(re.compile("Used up2,100 of 3,200 sats mined. It reopens on"))
    expect(region(guest, "Progress")).to_contain_text("Week1 of 4Era1 of 4Halving in7 days")
    check(guest, "Block 0 opened the season")
    league.advance(WEEK_S)
    expect(region(guest, "Chess")).to_contain_text("0 of 1,600 sats mined.")


def test_a_skipped_hour_is_refused_and_a_plan_without_sats_is_dropped(league, visit):
    admin = visit(None, league.admin)
    berlin = admin.context.new_cdp_session(admin.page)
    berlin.send("Emulation.setTimezoneOverride", {"timezoneId": "Europe/Berlin"})
    admin.page.goto("/admin/seasons/new")
    block_zero = admin.page.get_by_label("Block 0", exact=True)
    proposed = block_zero.input_value()
    admin.fill("Name", "For honour")
    admin.fill("Supply in sats", "0")
    block_zero.fill("2027-03-28T02:30")
    admin.click("Plan the season")
    is_refused_at(admin, "Block 0", "02:30 does not exist on that day in Europe/Berlin")
    block_zero.fill(proposed)
    admin.sees("A season without sats, from")
    admin.click("Plan the season")
    admin.follow("See its page")
    check_both_sizes(admin, "A season without sats")
    admin.follow("Play")
    admin.page.get_by_role("link", name=re.compile("For honour Block 0 in")).click()
    admin.follow("Manage")
    confirm(admin, "Drop the plan")
    admin.sees("Plan a season")
    admin.does_not_see("For honour")


def test_a_season_opened_now_caps_an_upset_pages_its_chain_and_has_its_ladders_moved(league, visit, rivals):
    ann, bob, cat = *rivals, member(league, "etheryst")
    admin = visit("/admin/seasons/new", league.admin)
    # A preview that is still on its way when the season opens is refused.
    admin.expect_errors("status of 409")
    admin.choose("Now")
    admin.fill("Blocks a day for a player", "9")
    admin.fill("Blocks a day for a pair", "9")
    admin.click("Open the season now")
    admin.sees("A change applies to later blocks only.")
    for winner, loser, mode in [(ann, bob, "blitz"), (ann, bob, "rapid"), (bob, ann, "blitz")]:
        win(league, winner, loser, moves=2, mode=mode)
    # 1000 over 1020 is worth 1.058, but Ann's last loss has handed over 0.115 of the cap of 0.125.
    capped, _ = win(league, cat, ann, moves=2, mode="rapid")
    for loser, mode in [(bob, "blitz"), (bob, "rapid")] * 3 + [(ann, "blitz")]:
        win(league, cat, loser, moves=2, mode=mode)
    player = visit(f"/match/{capped}", cat)
    player.sees("Banner Race: +1.01 for Etheryst · upset bonus capped")
    player.follow("Block 4")
    heights = player.page.locator(".chain-block")
    expect(heights).to_have_text([str(height) for height in range(12, 1, -1)])
    player.click("Next", region(player, "The chain"))
    expect(heights).to_have_text(["1", "0"])

    admin.click("Take out Chess · Blitz")
    admin.click("Take out Chess · Rapid")
    boards = admin.page.get_by_role("group", name="Board games")
    boards.get_by_label("Another ladder").select_option(label="Chess · Blitz")
    admin.click("Add", boards)
    expect(region(admin, "Preview").locator("tbody tr")).to_have_text(
        ["A win in Chess · Rapid3,150 satsnothing", "The group of Chess · BlitzChessBoard games"]
    )
    admin.click("Save the changes")
    expect(region(player, "Board games")).to_contain_text("Chess · Blitz2,100")
    expect(region(player, "Chess")).not_to_contain_text(re.compile("Blitz|Rapid"))


def test_a_running_season_is_changed_and_then_reviewed(league, visit, rivals):
    ann, bob = rivals
    number = league.admin.post("/admin/seasons", name="Summer", weeks=1)["number"]
    admin, player = visit(f"/admin/seasons/{number}", league.admin), visit(f"/season/{number}", league.sign_in())
    voided, _ = win(league, bob, ann, moves=2)
    admin.fill("Chess · Blitz", "2")
    admin.follow("See its page")
    admin.follow("Manage")
    expect(region(admin, "Preview").get_by_role("row").last).to_have_text("A win in Chess · Blitz2,100 sats4,200 sats")
    admin.click("Save the changes")
    expect(region(player, "Chess")).to_contain_text("Chess · Blitz4,200")
    league.advance(DAY_S)
    win(league, ann, bob, moves=2)
    check_both_sizes(player, f"{ann.name} beat")
    league.advance(WEEK_S)

    player.sees("the board is reviewing")
    admin.follow("Overview")
    check(admin, "the league has no wallet to pay that from")
    admin.page.get_by_role("link", name=re.compile("Review .Summer")).click()
    admin.sees("No miner is barred from prizes.")
    league.admin.put(f"/admin/players/{ann.id}/suspension", scope="rated")
    admin.page.get_by_text("2 blocks").click()
    look_into(admin, "Void block 1")
    confirm(admin, "Void", "Void block 1", "<b>Arranged</b>")
    expect(region(admin, "Miners who may not win prizes")).to_contain_text(f"{ann.name}The account is suspended")
    league.admin.delete(f"/admin/players/{ann.id}/suspension")
    player.sees("Voided in the review: <b>Arranged</b>")
    check_both_sizes(admin, "1 voided")
    confirm(admin, "Close the review")
    expect(region(player, "Final totals").locator("tbody tr")).to_have_text([f"1{ann.name}14,200"])
    expect(region(player, "Payouts").get_by_role("listitem")).to_have_text([f"1st{ann.name}4,200 satsNot paid yet"])
    check_both_sizes(player, "each player's total is final")
    admin.follow("Go to its payouts")
    admin.click("Write off")
    admin.fill("Reason", "Paid in cash")
    check(admin, "You can reopen it")
    admin.click("Write off", admin.dialog)
    expect(region(player, "Payouts")).to_contain_text("Written off")
    miner = visit(f"/season/{number}", ann)
    miner.page.get_by_label("Only my blocks").check()
    expect(miner.page.locator(".chain-block")).to_have_text(["2", "0"])
    miner.page.goto(f"/match/{voided}")
    miner.sees("Block 1 was voided. <b>Arranged</b>")


@pytest.mark.rule("banner.share", "banner.double-week", "banner.defender")
def test_the_bar_follows_a_race_to_its_winner_who_then_defends_and_wins_the_pair(league, visit, rivals):
    ann, bob = rivals
    if len(league.guest.items("/seasons")) % 2:
        advance_to(league, league.admin.post("/admin/seasons", name="Second of a pair", weeks=1)["ends_ms"])
    league.admin.post("/admin/seasons", name="Autumn")
    lobby, club = visit("/"), visit("/club/bitcoinia")
    bar_shows(lobby, "50.0", "50.0", "0 games · level")
    lobby.does_not_see("defends")
    win(league, ann, bob, moves=2)
    # 980 over 1020 is worth 1.115.
    win(league, bob, ann, moves=2)
    for visitor in (lobby, club):
        bar_shows(visitor, "47.3", "52.7", "2 games · Etheryst leads")
    expect(region(club, "Top racers")).to_contain_text(f"{ann.name}21.00")

    lobby.does_not_see("Banner Week")
    league.advance(2 * WEEK_S)
    check_both_sizes(lobby, "Banner Week: wins and draws score double.")
    # 998 over 1002 is worth 1.012, and twice that this week.
    doubled, _ = win(league, ann, bob, moves=2)
    bar_shows(lobby, "73.1", "26.9", "3 games · Bitcoinia leads")
    check_both_sizes(club, "Top racers")
    racer = visit(f"/match/{doubled}", ann, phone=True)
    racer.sees("Banner Race: +2.02 for Bitcoinia · doubled in Banner Week")
    racer.page.goto("/race")
    racer.sees("3 race games for Bitcoinia")
    racer.click("Change to Etheryst")
    racer.sees("and then for Etheryst")
    check(racer, "Etheryst led when week 2 began")
    racer.click("Stay with Bitcoinia")
    racer.does_not_see("and then for")
    league.advance(WEEK_S)
    lobby.does_not_see("Banner Week")
    admin = visit("/admin/race", league.admin)
    confirm(admin, "Close the race")
    league.advance(WEEK_S)
    lobby.sees("Bitcoinia has won the race.")
    racer.sees("earned 1,000 XP, the Banner frame")

    winter = league.admin.post("/admin/seasons", name="Winter")
    bar_shows(lobby, "50.0", "50.0", "0 games · level")
    check_both_sizes(lobby, "Bitcoinia defends its banner, and leads 1–0.")
    admin.choose("At the finish")
    admin.click("Record the choice")
    check(racer, "Bitcoinia has chosen to host at the finish.")

    # At 1–1, Bitcoinia's 3.023 points of both seasons beat Etheryst's 2.115.
    win(league, bob, ann, moves=2)
    # Her page may have taken her to that game.
    racer.page.goto("/race")
    racer.sees("The pair of seasons")
    advance_to(league, winter["ends_ms"])
    pair = region(racer, "The pair of seasons")
    expect(pair.get_by_role("listitem")).to_contain_text(["Bitcoinia won", "Etheryst won"])
    expect(pair).to_contain_text("Bitcoinia 58.8 %Etheryst 41.2 %4 games · both seasonsBitcoinia has won the pair.")


def test_the_desk_puts_on_a_featured_match_and_handles_flags_and_posts(league, visit, rivals, connected):
    ann, bob = rivals
    season = league.admin.post("/admin/seasons", name="Spring")
    admin = visit("/admin/race", league.admin)
    admin.expect_errors("status of 422")
    win(league, ann, bob, moves=2)
    win(league, bob, ann, moves=2)
    league.advance(DAY_S)
    win(league, bob, ann, moves=2, mode="rapid")
    lost, _ = win(league, ann, bob, moves=2, mode="rapid")
    flag = region(admin, "Flags").get_by_role("listitem").filter(has_text=bob.name)
    expect(flag.get_by_role("link", name="Loss 1")).to_have_attribute("href", f"/match/{lost}")
    expect(admin.page.get_by_role("link", name=re.compile(r"^Race \d"))).to_be_visible()
    player = visit("/race", ann)
    confirm(admin, "Restrict", f"Restrict {ann.name}", "Lost on purpose")
    player.sees("The reason: Lost on purpose")
    bar_shows(player, "50.0", "50.0", "0 games · level")
    confirm(admin, "Lift", f"Lift the restriction of {ann.name}")
    bar_shows(player, "50.0", "50.0", "4 games · level")
    check_both_sizes(admin, bob.name)
    confirm(admin, "Dismiss", f"Dismiss the flag of {bob.name}")
    expect(region(admin, "Flags")).not_to_contain_text(bob.name)

    admin.fill("Story chapter", "The sun rose.\n<i>The crystal waited.</i>")
    admin.click("Save the story")
    form = region(admin, "The halfway match")
    for label, each in {"First player": ann, "Second player": bob}.items():
        admin.fill(label, each.name, form)
        admin.click(each.name, form)
    admin.fill("Stream link", "https://stream.example/halfway", form)
    admin.fill("Time", "2020-01-01T12:00", form)
    admin.click("Save the match", form)
    is_refused_at(admin, "Time", "must lie in week 2", form)
    at_ms = season["starts_ms"] + 1000 * (WEEK_S + 3 * HOUR_S)
    local = "ms => new Date(ms - 60000 * new Date(ms).getTimezoneOffset()).toISOString().slice(0, 16)"
    admin.fill("Time", admin.page.evaluate(local, at_ms), form)
    admin.click("Save the match", form)
    expect(player.button("Invite your opponent")).to_be_disabled()
    player.does_not_see("The sun rose.")

    discord = next(f"http://127.0.0.1:{each.health_port}" for each in league.state.processes if each.name == "discord")
    expect(region(admin, "Weekly posts")).not_to_contain_text(re.compile("Waiting|Sending"))
    league.http.put(f"{discord}/faults", json=[404])
    advance_to(league, at_ms)
    admin.sees("Discord answered 404")
    confirm(admin, "Send again", f"Send again week 1 of season {season['number']}")
    expect(region(admin, "Weekly posts").get_by_role("listitem").first).to_contain_text("week 1 Sent")

    check_both_sizes(player, "<i>The crystal waited.</i>")
    stream = player.page.get_by_role("link", name="Open the stream")
    expect(stream).to_have_attribute("href", "https://stream.example/halfway")
    connected(bob)
    player.click("Invite your opponent")
    player.sees("Your invite is sent.")
    (invite,) = (each for each in bob.items("/me/invites") if each["friendly"])
    match_id = bob.post(f"/invites/{invite['id']}/accept")["match_id"]
    assert player.taken_to_match() == match_id
    admin.follow("See its page")
    expect(admin.page.get_by_role("link", name="See the match")).to_have_attribute("href", f"/match/{match_id}")
    assert race(league)["games"] == 4


def test_a_guest_on_a_phone_joins_a_renamed_club_and_a_hidden_race_is_gone(league, visit):
    offer = league.guest.get("/league")["offer"]
    league.admin.put("/admin/league", offer=offer | {"clubs": [{"id": "etheryst", "name": "Violet Order"}]})
    guest = visit("/club/etheryst", phone=True)
    guest.click("Join Violet Order")
    guest.click("Play with a new key")
    guest.sees("You race for Violet Order.")
    guest.click("Menu")
    check(guest, "Settings")
    menu = guest.page.get_by_role("navigation", name="More sections")
    sections = ["Games", "Fixtures", "Tournaments", "Clans", "Chat", "Trust", "Rules", "Winnings", "Settings"]
    expect(menu.get_by_role("link")).to_have_text(sections)
    guest.follow("Games")
    expect(menu).to_be_hidden()
    guest.follow("Play")
    guest.sees("Banner Race")

    league.admin.put("/admin/league", offer=offer | {"banner_race_hidden": True})
    guest.does_not_see("Banner Race")
    for path in ("/race", "/club/etheryst", "/season/999"):
        guest.page.goto(path)
        guest.sees("There is no such")
    league.admin.put("/admin/league", offer=offer)
