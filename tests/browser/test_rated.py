"""Rated play in the browser: what is said before a game and after it, the ladders and the profile.

The tests share a season, which the last one ends.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.browser.visitor import named
from tests.support.clans import found_clan
from tests.support.matchmaking import BLITZ, advance_to
from tests.support.player import SCHOLARS_MATE, play, seats
from tests.support.trust import member

DAY_MS = 86_400_000
SHORT_GAMES = {
    "min_moves": 3,
    "rank_results": 1,
    "race_min_moves": 3,
    "race_history_games": 0,
    "race_account_age_s": 0,
    "race_reward_games": 1,
}


@pytest.fixture(scope="module")
def league(module_league):
    league = module_league({"rating": SHORT_GAMES})
    # No day ends in the middle of a test.
    advance_to(league, (league.settle()["now_ms"] // DAY_MS + 1) * DAY_MS + 1_000)
    league.admin.post("/admin/seasons", name="Genesis")
    return league


def racer(league, name, club):
    player = named(member(league), name)
    player.put("/me/club", club=club)
    return player


def rivals(league):
    return racer(league, "Ada", "bitcoinia"), racer(league, "Bob", "etheryst")


def win(match, winner, loser):
    play(match, seats(match, winner, loser), SCHOLARS_MATE[:6])
    loser.resign(match)
    return match


def beat(winner, loser, **terms):
    # A rated game waits only briefly for its players' earlier results.
    winner.post("/sandbox/clock", advance_seconds=0)
    return win(winner.start_game(loser, rated=True, **terms)[0], winner, loser)


def lines_of(visitor):
    return visitor.page.get_by_role("list", name="What this game earned").get_by_role("listitem")


@pytest.mark.rule("trust.gate")
def test_a_newcomer_is_told_before_a_rated_game_what_would_help(league, visit):
    invite = member(league).post("/invites", rated=True, posted=True, **BLITZ)
    visitor = visit("/", league.sign_in(), phone=True)
    visitor.choose("Rated")
    check(visitor, "Rated play needs trust rank 50, and yours is 0")
    visitor.page.reload()
    expect(visitor.page.get_by_role("radio", name="Rated")).to_be_checked()
    visitor.follow("View")
    expect(visitor.page).to_have_url(re.compile(invite["id"]))
    visitor.follow("See how your trust adds up")
    expect(visitor.page).to_have_url(re.compile("/trust$"))
    # It is a casual game that earns trust, whatever was chosen in the lobby.
    visitor.button(re.compile("^Invite ")).first.click()
    expect(visitor.dialog.get_by_role("radio", name="Casual")).to_be_checked()


def test_a_newcomer_is_led_step_by_step_to_a_first_block(league, visit):
    newcomer, members = named(league.sign_in(), "Lena"), [member(league) for _ in range(4)]
    visitor = visit("/", newcomer)
    step = visitor.page.get_by_role("region", name="Mine your first block").locator("[aria-current]")
    expect(step).to_contain_text("0 of 50 points")
    for each in members[:2]:
        each.put(f"/me/opponents/{newcomer.id}")
    visitor.toasts.get_by_role("link", name="lists you as an opponent").first.click()
    visitor.waits_until(lambda: newcomer.get("/me/inbox")["unread"] < 2, "the notice is read")
    for each in members[:2]:
        newcomer.put(f"/me/opponents/{each.id}")
    expect(visitor.toasts).to_have_count(0)

    for each, told in zip(members[2:], ["Trust: 40 of the 50", "You are Trusted."], strict=True):
        match, _ = newcomer.start_game(each)
        expect(visitor.page).to_have_url(re.compile(match["id"]))
        win(match, each, newcomer)
        expect(lines_of(visitor).first).to_contain_text(told)
    expect(visitor.button("Rematch")).to_be_in_viewport(ratio=1)
    visitor.follow("in the lobby")
    expect(step).to_contain_text("Win a rated game")

    visitor.page.goto(f"/match/{beat(newcomer, members[0])['id']}")
    expect(lines_of(visitor).last).to_contain_text("Join a club")
    visit(visitor.page.url, members[0]).sees(f"mined by {newcomer.name}: 2,100 sats")
    visitor.page.goto("/winnings")
    visitor.sees("You have mined 2,100 sats")
    visitor.does_not_see("Nothing won yet")


@pytest.mark.rule("mining.explained", "banner.end-line")
def test_a_rated_win_shows_its_block_and_its_points_and_the_next_says_why_it_mines_nothing(league, visit, connected):
    ada, bob = rivals(league)
    clan = found_clan(ada)
    visitor = visit("/", ada)
    visitor.choose("Rated")
    visitor.sees("A win mines 2,100 sats in Blitz or 3,150 sats in Rapid, if the game reaches 3 moves.")
    visitor.click(re.compile("5\\+3 Blitz"))
    expect(visitor.bar).to_contain_text("Rated ·")
    connected(bob).post("/queue", game="chess", modes=["blitz"], rated=True)
    win(ada.match(visitor.taken_to_match()), ada, bob)
    visitor.sees("Your rating is 1020 (+20) in rated Blitz")
    expect(lines_of(visitor)).to_have_text(
        [
            re.compile(r"Block \d+ mined: 2,100 sats"),
            re.compile(rf"Hashrate: \+3 for .*{clan['name']}"),
            "Banner Race: +1.00 for Bitcoinia",
        ]
    )
    check(visitor, "Winning a rematch would mine nothing.")

    second = beat(ada, bob)
    visitor.page.goto(f"/match/{second['id']}")
    expect(lines_of(visitor).first).to_contain_text("No block. The day's limit of blocks between these opponents")
    expect(lines_of(visitor).first.get_by_role("link")).to_have_attribute("href", "/rules#mining.pair-limit")

    drawn, players = ada.start_game(bob, rated=True)
    play(drawn, players, SCHOLARS_MATE[:6])
    for player in players:
        player.post(f"/matches/{drawn['id']}/draw")
    phone = visit(f"/match/{drawn['id']}", bob, phone=True)
    for part in (r"^Banner Race: ", r"\+0\.39 for Bitcoinia", r"\+0\.61 for Etheryst"):
        expect(lines_of(phone).last).to_contain_text(re.compile(part))
    check(phone, "This rematch will be casual.")

    visitor.page.goto("/games")
    phone.click("Rematch")
    expect(visitor.bar).to_contain_text(re.compile("Casual instead of rated.*This lasts until"))
    visitor.click("Accept", visitor.bar)
    win(ada.match(visitor.taken_to_match()), ada, bob)
    expect(lines_of(visitor)).to_have_text(
        [re.compile("^Not rated. These opponents"), re.compile("^Banner Race: no score. Only rated and tournament")]
    )


@pytest.mark.rule("mining.budget")
def test_a_share_that_is_used_up_is_shown_before_the_game_with_the_date_on_which_it_reopens(league, visit):
    ada, bob = rivals(league)
    season = league.guest.get("/seasons/current")
    visitor = visit(f"/player/{bob.id}", ada)
    visitor.click("Invite to a game")
    visitor.choose("Rated")
    check(visitor, "A win mines 2,100 sats")
    groups = season["mining"]["groups"]
    chess = next(group for group in groups if group["id"] == "chess")
    one_more_block = round(100 * (season["mined_sats"] + 2_100) / season["eras"][0]["budget_sats"], 2)
    league.admin.patch("/admin/seasons/1", mining={"groups": [chess | {"share_percent": one_more_block}]})
    try:
        beat(*rivals(league))
        day = "ms => new Date(ms).toLocaleDateString(undefined, { dateStyle: 'medium' })"
        reopens = visitor.page.evaluate(day, season["eras"][1]["starts_ms"])
        used_up = f"A win would mine nothing. The group's share of the era is used up. Mining reopens on {reopens}"
        expect(visitor.dialog).to_contain_text(used_up)
        invited = visit("/", bob, phone=True)
        visitor.click("Send invite")
        expect(invited.bar).to_contain_text(used_up)
        check(invited, "invites you")
    finally:
        league.admin.patch("/admin/seasons/1", mining={"groups": groups})


def test_a_ladder_has_ranks_is_searched_by_name_and_jumps_to_its_reader(league, visit):
    ada, bob = rivals(league)
    beat(ada, bob, mode="rapid")
    for _ in range(7):
        beat(member(league), bob, mode="rapid")
    visitor = visit("/ladders/chess/rapid", bob)
    rows = visitor.page.locator("tbody tr")
    expect(rows).to_have_count(9)
    expect(rows.first).to_contain_text(re.compile(f"{ada.name}.*Silver III.*1020"))
    visitor.page.get_by_text("Ranks, from").click()
    check(visitor, "Grand Champion III")
    visitor.fill("Find a player", ada.name)
    expect(rows).to_have_text([re.compile(ada.name)])
    visitor.fill("Find a player", "no such name")
    visitor.sees("Nobody of that name is on this ladder")
    visitor.click("Jump to me")
    expect(rows).to_have_count(6)
    expect(rows.last).to_contain_text(re.compile(f"9.*{bob.name}.*Bronze I"))
    visitor.choose("Casual")
    visitor.sees("Nobody is on this ladder yet")
    check(visit("/ladders/chess/rapid#season-1", phone=True), ada.name)


def test_a_ladder_of_lineups_shows_and_finds_their_clans(league, visit):
    """No team game can be played through the API, so the ratings are written into the ladder's tables."""
    owners = [league.sign_in(), league.sign_in()]
    clans = [found_clan(owner) for owner in owners]
    for owner, clan, rating in zip(owners, clans, (1020, 980), strict=True):
        lineup = owner.put(f"{clan['path']}/lineups/rocket-league/2v2", player_ids=[owner.id])
        ladder = "'rocket-league', '2v2', 1"
        league.sql(f"INSERT INTO league_rating.standings VALUES ($1, {ladder}, $2, 0, 1, 0)", lineup["id"], rating)
        league.sql(f"INSERT INTO league_rating.rating_counts VALUES ({ladder}, $1, 1)", rating)
    visitor = visit("/ladders/rocket-league/2v2", owners[1], phone=True)
    rows = visitor.page.locator("tbody tr")
    expect(rows).to_have_text([re.compile(clan["name"]) for clan in clans])
    expect(visitor.page.locator("tr.own")).to_contain_text(clans[1]["name"])
    check(visitor, "Jump to me")
    visitor.fill("Find a clan", clans[0]["name"])
    expect(rows).to_have_text([re.compile(clans[0]["name"])])


@pytest.mark.rule("profile.public")
def test_a_profile_shows_what_a_player_has_won_season_by_season(league, visit):
    ada, bob = rivals(league)
    clan = found_clan(ada)
    beat(ada, bob)
    advance_to(league, league.guest.get("/seasons/current")["ends_ms"])
    league.admin.post("/admin/seasons", name="Second")
    beat(bob, ada)
    guest = visit(f"/player/{ada.id}")
    page = guest.page
    expect(page.get_by_role("img", name="Rating from 1000 to 980")).to_be_visible()
    page.get_by_label("Season", exact=True).select_option("1")
    expect(page.get_by_role("img", name="Rating from 1000 to 1020")).to_be_visible()
    expect(guest.button(re.compile("Rated · Season 1"))).to_contain_text("Silver III")
    expect(page.locator(".profile-heading")).to_contain_text(re.compile(f"{ada.name}.*{clan['name']}.*Bitcoinia"))
    expect(page.get_by_role("img", name="Banner frame")).to_be_visible()
    expect(page.get_by_role("region", name="Career")).to_contain_text(re.compile("Block Height2 .*XP1,000 "))
    expect(page.get_by_role("list", name="Badges")).to_have_text("Season 1 Won with Bitcoinia")
    expect(page.get_by_role("region", name="Games").get_by_role("link")).to_have_count(2)
    guest.does_not_see("Your club")
    check(guest, "Career")

    own = visit(f"/player/{bob.id}", bob, phone=True)
    check(own, "You race for Etheryst")
    expect(own.page.get_by_role("img", name="Banner frame")).to_have_count(0)
