"""A tournament as its players and visitors see it."""

import re
import secrets
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check, check_dialog
from tests.browser.visitor import named, unique
from tests.support.clans import found_clan
from tests.support.tournaments import current, drawn_tournament, entries_of, open_tournament, time_in

MINUTE_MS = 60_000


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name, exact=True)


def win_open_games(league, tournament):
    """As its director, gives every open game to the higher seed."""
    for pairing in league.guest.items(f"{tournament['path']}/pairings"):
        for game in pairing["games"] if pairing["status"] == "open" else ():
            places = [1 if seed == min(game["seeds"]) else 2 for seed in game["seeds"]]
            path = f"{tournament['path']}/pairings/{pairing['id']}/games/{game['number']}"
            league.admin.put(path, seeds=game["seeds"], places=places)
    league.settle()


@pytest.mark.rule("tournament.page", "tournament.sign-up", "tournament.blockli-groups")
def test_a_newcomer_reads_the_terms_and_signs_up_until_the_close(league, visit):
    name = f"<img src=x> {secrets.token_hex(3)}"
    closes = datetime.fromisoformat(time_in(league, 1_800) + "Z")
    tournament = open_tournament(
        league,
        name=name,
        description="<b>Bring snacks</b>",
        game="blockli",
        mode="blitz",
        format="round-robin",
        options={"blockli_games": 2, "blockli_separate": True},
        time_zone="Asia/Kathmandu",
        closes_at=closes.isoformat(),
        starts_at=(closes + timedelta(hours=1)).isoformat(),
        check_in_ms=25 * MINUTE_MS,
        deadlines={"first_move_ms": 7 * MINUTE_MS},
    )
    visitor = visit("/tournaments", phone=True)
    visitor.page.get_by_label("Game", exact=True).select_option("blockli")
    check(visitor, name)
    visitor.follow("Calendar")
    check(visitor, re.compile(r"\w+ \d{4}$"))
    visitor.follow("Current")
    visitor.follow(name)
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(name)
    expect(region(visitor, "About")).to_contain_text("<b>Bring snacks</b>")
    expect(region(visitor, "Format")).to_contain_text("Round robin. Everyone meets everyone.")
    expect(region(visitor, "Pairings")).to_contain_text(re.compile("two games with swapped.*count separately"))
    expect(region(visitor, "Deadlines")).to_contain_text(re.compile(r"first move\s*7 minutes"))
    for time in (closes, closes + timedelta(hours=1)):
        there = time.astimezone(ZoneInfo("Asia/Kathmandu"))
        expect(region(visitor, "Times")).to_contain_text(f"{there:%H:%M} in Kathmandu")
        expect(region(visitor, "Times")).to_contain_text(f"{time.astimezone():%H:%M}")
    assert name in visitor.download("Add to calendar").read_text()

    visitor.click("Sign up")
    visitor.click("Play with a new key")
    player = visitor.signed_in(league)
    visitor.click("Withdraw")
    check_dialog(visitor)
    visitor.click("Withdraw", visitor.dialog)
    visitor.sees("Nobody has entered")
    visitor.click("Sign up")
    visitor.sees("You are signed up.")
    league.advance(300)
    visitor.click("Check in")
    check(visitor, "You are checked in.")
    assert [entry["captain_id"] for entry in entries_of(league, tournament)] == [player.id]

    league.admin.post(f"{tournament['path']}/close")
    visitor.sees("This tournament was called off.")
    expect(region(visitor, "Your entry")).to_have_count(0)
    visitor.page.goto("/tournaments")
    visitor.page.get_by_label("Game", exact=True).select_option("blockli")
    visitor.follow("Past")
    expect(region(visitor, "Past").get_by_role("listitem").first).to_contain_text("Blockli")
    check(visitor, "Past")


def test_a_captain_enters_a_lineup(league, visit):
    captain, mate = league.sign_in(), named(league.sign_in(), "Mate")
    clan = found_clan(captain, mate)
    captain.put(f"/clans/{clan['id']}/lineups/rocket-league/2v2", player_ids=[captain.id, mate.id])
    tournament = open_tournament(league, game="rocket-league", mode="2v2", entrants="lineups")
    visitor = visit(tournament["path"], captain)
    visitor.click("Sign up")
    check(visitor, "Enter the lineup")
    visitor.click("Enter the lineup")
    expect(visitor.page.get_by_role("list", name="Entries")).to_contain_text(re.compile(f"{clan['name']}.*{mate.name}"))
    league.admin.post(f"{tournament['path']}/cancel", reason="The hall is flooded")
    visitor.sees("This tournament was cancelled. The hall is flooded")


def test_a_player_follows_a_bracket_to_its_champion(league, visit):
    name = unique("Knockout")
    tournament, players = drawn_tournament(league, 3, name=name, format="double-elimination", directed=True)
    first, second, third = (named(player, "Player") for player in players)
    visitor = visit("/", second)
    expect(region(visitor, "Your next match")).to_contain_text(re.compile(f"{name}.*against.*{third.name}.*You play"))
    visitor.click("Call the director")
    visitor.fill("What needs a ruling?", "Our board has no queen")
    check_dialog(visitor)
    visitor.click("Send")
    visitor.sees("Your call has been passed on.")
    assert [item["text"] for item in league.admin.get(f"{tournament['path']}/desk")["items"]] == [
        "Our board has no queen"
    ]

    region(visitor, "Your next match").get_by_role("link", name=name).click()
    expect(region(visitor, "Upper bracket")).to_contain_text("Winner of Upper semi-final 2")
    win_open_games(league, tournament)
    expect(region(visitor, "Your next match")).to_contain_text(first.name)
    expect(region(visitor, "Lower bracket")).to_contain_text(third.name)
    expect(region(visitor, "Upper bracket").locator("[data-lit]")).to_contain_text([second.name, second.name])
    check(visitor, "Grand final")

    on_phone = visit(tournament["path"], third, phone=True)
    upper = region(on_phone, "Upper bracket")
    on_phone.click("Upper bracket: later rounds")
    expect(upper).not_to_contain_text("semi-final")
    for _ in ("upper final", "lower final"):
        win_open_games(league, tournament)
    on_phone.sees("You are out.")
    win_open_games(league, tournament)
    assert current(league, tournament)["status"] == "finished"
    expect(region(visitor, "Champion")).to_contain_text(first.name)
    check(visitor, "You finished 2nd.")
    assert first.name in visitor.download("Standings (CSV)").read_text()
    visitor.page.goto("/inbox")
    expect(visitor.page.get_by_role("list", name="Notices")).to_contain_text(f"has its final places {name}")
    visitor.page.goto(f"/player/{third.id}")
    expect(region(visitor, "Tournaments")).to_contain_text(re.compile(f"{name}.*3rd place"))
    on_phone.page.goto("/tournaments#mine")
    expect(region(on_phone, "You have played in")).to_contain_text(name)
    check(on_phone, "Nothing is coming up")


def test_a_visitor_finds_a_player_in_a_swiss_and_reads_why_they_are_behind(league, visit):
    tournament, players = drawn_tournament(league, 10, options={"rounds": 1}, directed=True)
    second = named(players[1], "Sought")
    win_open_games(league, tournament)
    visitor = visit(f"{tournament['path']}#standings", phone=True)
    visitor.fill("Find a player", second.name.upper())
    visitor.click(second.name)
    expect(region(visitor, "Found")).to_contain_text(re.compile("2nd place.*Round 1, match"))
    row = region(visitor, "Standings").locator("tr[aria-current]")
    expect(row).to_contain_text(re.compile(f"{second.name}.*Behind on “Seed”: 2 against 1"))
    check(visitor, "The opponents' points added up.")
    for tab, landmark in [("Rounds", "Match 1"), ("Entries", second.name)]:
        visitor.follow(tab)
        check(visitor, landmark)


def test_a_visitor_opens_a_game_from_a_groups_cross_table(league, visit):
    tournament, _ = drawn_tournament(league, 6, format="two-stage", directed=True)
    win_open_games(league, tournament)
    visitor = visit(tournament["path"], phone=True)
    check(visitor, "Group B")
    region(visitor, "Group A").get_by_role("button").first.click()
    check(visitor, "Game 1")
    league.admin.post(f"{tournament['path']}/cancel", reason="The test is over.")


@pytest.mark.parametrize(
    ("format_id", "tab", "landmark"), [("gsl", "Groups", "Group 1"), ("round-robin", "Cross-table", "Cross-table")]
)
def test_a_visitor_sees_all_four_players_of_a_group(league, visit, format_id, tab, landmark):
    tournament, players = drawn_tournament(league, 4, format=format_id, directed=True)
    win_open_games(league, tournament)
    visitor = visit(tournament["path"], phone=True)
    visitor.follow(tab)
    for player in players:
        expect(region(visitor, "Play").get_by_role("table")).to_contain_text(player.get("/me")["player"]["name"])
    check(visitor, landmark)
    league.admin.post(f"{tournament['path']}/cancel", reason="The test is over.")
