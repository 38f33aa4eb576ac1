"""What the match and room pages show of a tournament."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from league_runtime.refusal import Refusal
from tests.browser.in_rooms import is_told
from tests.browser.test_accessibility import check, check_dialog
from tests.browser.visitor import named
from tests.support.player import FOOLS_MATE, play
from tests.support.rooms import get_playing
from tests.support.tournament_matches import TournamentMatch
from tests.support.tournaments import drawn_tournament


@pytest.fixture
def two(league):
    return [named(league.sign_in(), name) for name in ("Ann", "Bob")]


@pytest.fixture
def watch(visit):
    """These matches have no tournament behind them whose name a page could read."""

    def open_browser(*arguments, **options):
        visitor = visit(*arguments, **options)
        visitor.expect_errors("status of 404")
        return visitor

    return open_browser


def leads_back(visitor, match):
    link = visitor.page.get_by_role("link", name="Back to the tournament")
    expect(link).to_have_attribute("href", f"/tournaments/{match.request.tournament_id}")


def test_a_player_waits_is_taken_to_the_board_and_sees_a_pause_a_restart_and_the_decision(league, watch, two):
    ann, bob = two
    other, players = bob.start_game(league.sign_in(), mode="rapid")
    play(other, players, FOOLS_MATE[:2])
    free, busy = watch("/games", ann), watch(f"/match/{other['id']}", bob, phone=True, theme="light")
    game = TournamentMatch(league, ann, bob, game="blockli")
    with suppress(Refusal):
        game.start()
    expect(free.bar).to_contain_text(f"Waiting for {bob.name}, who is in another game")
    expect(busy.bar).to_contain_text("Finish your other game within")
    free.page.goto(f"/match/{game.id}")
    check(free, "The board opens here by itself")

    bob.resign(other)
    game.start()
    expect(busy.page).to_have_url(re.compile(f"/match/{game.id}$"))
    free.sees("A missed first move restarts the game once.")
    game.delay(held=True)
    free.sees("The tournament is paused")
    free.does_not_see("for the first move")
    game.delay()
    league.advance(600)
    check(free, "You missed the first move")
    busy.fits_the_screen()

    game.settle(2, 1, by=league.admin.id, decision="Ann had to leave.")
    for text in ("You won", "The director decided the result", "Ann had to leave."):
        busy.sees(text)
    leads_back(busy, game)
    expect(busy.button("Rematch")).to_have_count(0)


def test_of_two_survival_games_one_is_declined_and_one_ended_by_vote(league, watch, two):
    ann, bob = two
    white = watch("/games", ann)
    white.sees("You have no game running")
    first = TournamentMatch(league, *two, survival=True, seat_id=ann.id).start()
    assert white.taken_to_match() == first.id
    second = TournamentMatch(league, *two, survival=True, seat_id=ann.id).start()
    expect(white.bar).to_contain_text("Your move in your game against")
    assert white.taken_to_match() == first.id
    white.click("Decline the game")
    white.click("Yes, decline")
    white.sees("White declined the game")

    white.follow("Go to the game")
    play(second, two, FOOLS_MATE[:2])
    white.click("Vote to end")
    expect(white.button("Voted")).to_be_disabled()
    bob.delete(f"/matches/{second.id}/draw")
    white.sees("If the game is dead, call the director.")
    expect(white.button("Decline the game")).to_have_count(0)
    bob.post(f"/matches/{second.id}/draw")
    white.sees("Your opponent votes to end the game")
    white.click("Agree")
    leads_back(white, second)


def test_a_mixed_teams_room_shows_its_pause_and_ends_by_vote(league, watch, two):
    ann, bob = two
    captain = watch("/games", ann, phone=True)
    teams = [[each, league.sign_in()] for each in two]
    room = TournamentMatch(league, *teams, game="rocket-league", mode="2v2", survival=True).start()
    captain.follow("Open the room")
    captain.sees(f"{ann.name}’s team v {bob.name}’s team")
    is_told(captain, "Whoever has not checked in by then forfeits.")
    expect(captain.button("Decline the game")).to_be_visible()
    expect(captain.button("Cancel the match")).to_have_count(0)
    room.delay(held=True)
    is_told(captain, "The tournament is paused")
    check(captain, "Call the director")
    captain.fits_the_screen()

    get_playing(room, *two)
    captain.click("Vote to end")
    check_dialog(captain)
    captain.click("Vote to end", captain.dialog)
    is_told(captain, "Your side has asked to end the match without a winner")
    bob.post(f"{room['path']}/proposal", kind="end")
    is_told(captain, "Ended without a winner")
    leads_back(captain, room)


def test_a_player_is_taken_to_a_real_tournaments_game_and_calls_its_director(league, visit, two):
    ann = visit("/games", two[0])
    ann.sees("You have no game running")
    tournament, _ = drawn_tournament(league, two, format="single-elimination", name="Halving Open")
    match_id = ann.taken_to_match()
    ann.sees("Halving Open")
    ann.click("Call the director")
    ann.fill("What needs a ruling?", "My opponent is not here.")
    ann.click("Send", ann.dialog)
    ann.sees("Your call has been passed on.")
    [item] = league.admin.get(f"{tournament['path']}/desk")["items"]
    assert (item["kind"], item["text"]) == ("call", "My opponent is not here.")
    two[1].resign({"id": match_id})
    ann.sees("Back to the tournament")
    pgn = ann.download("Download PGN").read_text()
    assert ('[Event "Halving Open"]' in pgn, '[Round "1"]' in pgn) == (True, True)
