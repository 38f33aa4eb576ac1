"""Match rooms, as their players and onlookers use them."""

import re
from datetime import datetime
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chatting import field, phrase, reads, say, with_key
from tests.browser.in_rooms import duel_of, is_told, lineups_of, next_card
from tests.browser.test_accessibility import check, check_dialog, look_into
from tests.browser.visitor import named
from tests.support.rooms import open_room, open_series


def test_a_duel_goes_from_hosting_to_a_confirmed_result(league, visit):
    players = [named(league.sign_in(), name) for name in ("Ann", "Bob")]
    visitors = [with_key(visit(player=player, phone=player is players[1]), player) for player in players]
    for visitor in visitors:
        with visitor.page.expect_response(re.compile(r"/api/v1/rooms\?")):
            visitor.page.goto("/games")
        visitor.sees("You have no game running")
    room = open_room(league, players, game="fc26")
    (host, hosting), (guest, joining) = ((players[side], visitors[side]) for side in (room["host"], 1 - room["host"]))

    is_told(hosting, "Host the game", "send your EA ID in the chat", f"After that, {guest.name} can claim a no-show")
    is_told(joining, f"Waiting for {host.name} to share the lobby")
    expect(hosting.page).to_have_title(re.compile("Your turn"))
    expect(joining.page).not_to_have_title(re.compile("Your turn"))
    expect(field(hosting)).to_be_visible()
    hosting.click("Go to the chat")
    expect(field(hosting)).to_be_focused()
    say(hosting, lobby := phrase("My EA ID is"))
    reads(joining, lobby, host)
    check(hosting, "Your turn")

    joining.page.goto("/games")
    hosting.click("I have shared the lobby")
    expect(joining.bar).to_contain_text("Join the lobby")
    expect(joining.page).to_have_title(re.compile("Your turn"))
    check(joining, "Match rooms")
    joining.follow("Open the room")
    joining.click("I have joined")

    hosting.choose("You won")
    hosting.click("Send the result")
    is_told(joining, f"{host.name} reports that they won", "the league confirms it")
    joining.click("Agree")
    is_told(hosting, "You won", "Both sides agreed", "casual rating 1020")
    is_told(joining, "You lost")
    check(joining, "Dispute this result")

    hosting.page.goto(f"/player/{host.id}")
    hosting.page.get_by_role("link", name=re.compile("EA Sports FC 26 · 1v1 · Casual · Agreed")).click()
    is_told(hosting, "You won")


def test_a_no_show_is_claimed_once_the_time_is_up_and_wins_if_unanswered(league, visit):
    room, host, guest = duel_of(league)
    waiting, late = visit(f"/match/{room['id']}", guest), visit(f"/room/{room['id']}", host, phone=True)
    is_told(waiting, "After that, you can claim a no-show")
    expect(waiting.page).to_have_url(re.compile(f"/room/{room['id']}$"))
    expect(waiting.button("Claim a no-show")).to_have_count(0)

    league.advance(300)
    waiting.click("Claim a no-show")
    is_told(late, f"{guest.name} claims that you did not show", f"{guest.name} will win by forfeit")
    check(late, "Contest the claim")

    league.advance(300)
    is_told(waiting, "You won by forfeit", f"{host.name} did not show")
    is_told(late, "You lost by forfeit")


def test_a_series_is_moved_manned_and_scored_game_by_game(league, visit):
    (home, ours), (away, theirs) = lineups_of(league)
    room = open_series(league, [ours, theirs], mode="2v2", kind="rated", starts_in_s=3_600)
    captain, rival = visit(f"/room/{room['id']}", home[0]), visit(f"/room/{room['id']}", away[0], phone=True)
    captain.sees("As things stand, this match will be casual")
    assert "BEGIN:VEVENT" in Path(captain.download("Add to calendar")).read_text()

    captain.expect_errors("status of 4")
    look_into(captain, "Cancel the match")
    captain.click("Move the match")
    captain.fill("New start", "2020-01-01T12:00")
    captain.click("Propose this time")
    expect(captain.dialog.get_by_role("alert")).to_be_visible()
    check_dialog(captain)
    captain.fill("New start", f"{datetime.fromtimestamp(room['start_ms'] / 1000 - 55 * 60):%Y-%m-%dT%H:%M}")
    captain.click("Propose this time")
    rival.click("Agree to move")

    captain.click("Change the roster")
    captain.dialog.get_by_label(home[2].name).check()
    expect(captain.button("Save the roster")).to_be_disabled()
    captain.dialog.get_by_label(home[1].name).uncheck()
    check(captain, "2 picked")
    captain.click("Save the roster")
    expect(rival.page.get_by_role("region", name="The sides")).to_contain_text(home[2].name)

    player = visit(f"/room/{room['id']}", home[2])
    rival.click("Check in")
    is_told(player, "Waiting for your captain to check in")
    expect(next_card(player).get_by_role("button")).to_have_count(0)
    captain.click("Check in")
    captain.click("I have shared the lobby")
    rival.sees("This match is casual, not rated")

    for number, winner in enumerate([theirs, theirs], 1):
        is_told(captain, f"Play game {number}")
        captain.click(f"{winner['clan_name']} won")
    captain.click("Change winner of game 1")
    is_told(rival, "Play game 3")
    expect(player.page.get_by_role("region", name="The sides")).to_contain_text("1–1Provisional")
    rival.click(f"{ours['clan_name']} won")

    expect(next_card(captain).get_by_role("radio")).to_have_count(4)
    expect(captain.page.get_by_role("radio", name="You won 2–1")).to_be_checked()
    check(rival, "Send the final score")
    captain.click("Send the final score")
    is_told(rival, f"{ours['clan_name']} reports that they won 2–1", "it goes to the admins")
    rival.click("Agree")
    is_told(player, "You won 2–1")
    player.does_not_see("Provisional")
    assert league.guest.get(room["path"])["score"] == [2, 1]


def test_age_of_empires_lists_its_settings_and_records_restarts(league, visit):
    room, host, guest = duel_of(league, "aoe2", playing=True)
    hosting, onlooker = visit(f"/room/{room['id']}", host), visit("/")
    hosting.sees("Arabia")
    hosting.click("Restart after a disconnect")
    check_dialog(hosting)
    hosting.click("Record the restart")
    hosting.sees("after an early disconnect")

    guest.post(f"{room['path']}/restarts", game_number=1, restart_number=2)
    hosting.click("Agree to restart")

    onlooker.page.get_by_role("link", name=re.compile(f"{host.name}.*Age of Empires II")).click()
    is_told(onlooker, "The game is being played")
    check(onlooker, "restarted by agreement")
    expect(onlooker.page.locator(".room").get_by_role("button")).to_have_count(0)
