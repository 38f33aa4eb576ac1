"""A lobby from its password to its confirmed report, and a leaderboard as it fills."""

from playwright.sync_api import expect

from tests.browser.test_accessibility import check, check_dialog, look_into
from tests.browser.visitor import named
from tests.support.heats import LOBBIES, board_of, heat_of, lap, open_board
from tests.support.rooms import picture
from tests.support.scores import publish
from tests.support.tournament_play import Running
from tests.support.tournaments import new_organiser


def players_named(league, *names):
    return [named(league.sign_in(), name) for name in names]


def test_a_player_finds_the_password_and_reports_and_the_director_confirms(league, visit):
    run = Running(league, players_named(league, "Ada", "Bo", "Cy", "Di"), new_organiser(league), **LOBBIES)
    run.director.post(f"{run.path}/start")
    password = heat_of(run, run[1])["password"]
    player, director = visit(run.path, run[1], phone=True), visit(f"{run.path}/desk", run.director)
    expect(player.page.get_by_label("Password", exact=True)).to_have_value(password)
    check(player, "Medium for 4 players")

    player.click("Report the places")
    player.click(f"Move {run[3].name} up")
    player.page.get_by_label(f"{run[3].name}: Allied").check()
    player.page.get_by_label(f"{run[2].name}: Did not come").check()
    player.click("Send the report")
    expect(player.dialog.get_by_role("alert")).to_contain_text("Add a screenshot")
    end_screen = {"name": "end.png", "mimeType": "image/png", "buffer": picture(size=(640, 360))}
    player.page.get_by_label("Screenshot of the end screen").set_input_files(end_screen)
    expect(player.dialog.get_by_role("img", name="end.png")).to_be_visible()
    check(player, "Report Lobby 1")
    player.click("Send the report")
    player.sees("The places wait for a director")

    director.follow("See the report")
    expect(director.page.get_by_role("img", name="End screen")).to_have_js_property("naturalWidth", 640)
    expect(director.page.get_by_label("Password", exact=True)).to_have_count(0)
    check(director, "To confirm: Lobby 1")
    look_into(director, "Amend")
    director.click("Confirm")
    player.does_not_see("Your lobby")
    assert run.places() == {1: 1, 3: 1, 4: 3, 2: 4}


def test_a_leaderboard_shows_times_as_they_come_and_an_admin_clears_one_and_settles(league, visit):
    run = open_board(league, players_named(league, "Ada", "Bo", "Cy"))
    at_ms = board_of(run)["starts_ms"]
    player, admin = visit(run.path, run[1], phone=True), visit(run.path, league.admin)
    board = player.page.get_by_role("region", name="Board")
    expect(board.get_by_role("link", name="Play", exact=True)).to_have_attribute("href", "/tmnf")
    publish(league, lap(run[1], 93_000, at_ms), lap(run[2], 91_250, at_ms), lap(run[3], 87_000, at_ms))
    expect(board.get_by_role("row")).to_contain_text(["Time", "1:31.25", "+1.75"])
    check(player, "Waiting for an admin's review")
    admin.click("Let it count")
    expect(board.get_by_role("row")).to_contain_text(["Time", "1:27.00", "+4.25", "+6.00"])

    publish(league, lap(run[2], 86_000, at_ms))
    league.advance(3_600)
    admin.click("Make these times final")
    admin.fill("Reason", "Nobody has reviewed it.")
    check_dialog(admin)
    admin.click("Make these times final", admin.dialog)
    expect(player.page.get_by_role("region", name="Champion")).to_contain_text(run[3].name)
