import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import named, unique
from tests.support.player import FOOLS_MATE, SCHOLARS_MATE, play
from tests.support.waiting import eventually

BEFORE_PROMOTION = ["a2a4", "b7b5", "a4b5", "a7a6", "b5a6", "c8b7", "a6b7", "b8c6"]


def game_after(league, moves):
    match, players = league.start_game()
    play(match, players, moves)
    return match, players, f"/match/{match['id']}"


@pytest.mark.rule("account.sign-in", "chess.moves", "chess.endings", "elo.start", "elo.k", "clock.controls")
@pytest.mark.usefixtures("empty_queue")
def test_two_newcomers_meet_in_the_queue_play_through_a_reload_and_are_rated(league, visit):
    ada, bob, name = visit("/"), visit("/"), unique("Ada")
    ada.click(re.compile("5\\+3 Blitz"))
    ada.click("Play with a new key")
    expect(ada.bar).to_contain_text("Searching for Blitz")
    ada.click("Choose a name")
    ada.fill("Name", name)
    ada.click("Save name")
    bob.sees(name)
    bob.click(re.compile("Either"))
    bob.click("Play with a new key")

    match_id = ada.taken_to_match()
    assert bob.taken_to_match() == match_id
    first_mover = league.guest.match(match_id)["players"][0]
    white, black = (ada, bob) if ada.signed_in(league).id == first_mover else (bob, ada)
    black.board.seen_from("black")
    white.sees("for the first move")
    expect(white.board.clock("White")).to_have_text("5:00")

    white.board.play("e2e4", white.board.drag)
    black.board.play("e7e5", black.board.drag)
    white.board.play("f1c4")
    black.page.reload()
    black.board.lists("e4 e5 Bc4")
    black.board.marks("last-move", 2)
    expect(black.board.clock("Black")).to_have_text(re.compile(r"4:\d\d"))
    for visitor, move in [(black, "b8c6"), (white, "d1h5"), (black, "g8f6"), (white, "h5f7")]:
        visitor.board.play(move)

    white.sees("You won")
    white.sees("Your rating is 1020 (+20)")
    black.sees("Checkmate")
    black.sees("Your rating is 980 (−20)")
    black.board.marks("check", 1)
    expect(black.page.get_by_role("region", name="White")).to_contain_text("1000 +20")


@pytest.mark.rule("chess.moves")
def test_a_premove_is_played_at_once_if_it_is_legal_and_dropped_if_not(league, visit):
    match, (white, black), path = game_after(league, ["e2e4", "e7e5"])
    board = visit(path, black).board
    board.seen_from("black")
    board.tap("b8c6")
    board.marks("current-premove", 2)
    white.move(match, 2, "g1f3")
    board.lists("e4 e5 Nf3 Nc6")

    board.tap("e5d4")
    board.marks("current-premove", 2)
    eventually(lambda: len(white.match(match)["moves"]) == 4, "the premove is stored")
    white.move(match, 4, "f1c4")
    board.lists("e4 e5 Nf3 Nc6 Bc4")
    board.marks("current-premove", 0)
    board.has("e5", "black pawn")


@pytest.mark.rule("chess.moves")
def test_a_promotion_asks_for_its_piece_and_can_be_called_off(league, visit):
    _, (white, _), path = game_after(league, BEFORE_PROMOTION)
    visitor = visit(path, white)
    visitor.board.wait_for_turn()
    visitor.board.tap("b7a8")
    visitor.click("Cancel the promotion")
    visitor.board.has("b7", "white pawn")
    visitor.board.has("a8", "black rook")

    visitor.board.tap("b7a8")
    visitor.click("Knight")
    visitor.board.has("a8", "white knight")
    expect(visitor.board.moves.last).to_have_text("bxa8=N")
    expect(visitor.page.get_by_role("region", name="White")).to_contain_text("+12")


@pytest.mark.rule("chess.moves")
def test_a_game_is_played_from_the_keyboard_alone(league, visit):
    _, players, path = game_after(league, ["e2e4", "e7e5", "g1f3", "b8c6", "f1c4", "f8c5"])
    white, black = (visit(path, player) for player in players)
    white.board.wait_for_turn()
    white.page.keyboard.press("/")
    expect(white.page.get_by_label("Type a move")).to_be_focused()
    white.board.type("Qh5")
    white.sees("“Qh5” is not a legal move here")
    white.board.play("0-0", white.board.type)
    white.board.has("f1", "white rook")

    black.board.wait_for_turn()
    black.page.get_by_role("application").focus()
    for key in ("Enter", "ArrowUp", "Enter"):
        black.page.keyboard.press(key)
    white.board.lists("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6")


@pytest.mark.rule("game.resign-draw", "game.rematch")
def test_a_draw_is_declined_then_agreed_and_the_rematch_swaps_colours(league, visit):
    match, players, path = game_after(league, ["d2d4", "d7d5"])
    white, black = (visit(path, player) for player in players)
    white.click("Offer draw")
    expect(white.button("Draw offered")).to_be_disabled()
    black.click("Decline")
    black.click("Offer draw")
    white.click("Accept draw")
    black.sees("Both players agreed")
    black.sees("Your rating is 1000 (±0)")

    white.click("Rematch")
    white.sees("Rematch offered")
    black.click("Accept rematch")
    for visitor in (white, black):
        expect(visitor.page).not_to_have_url(re.compile(match["id"]))
    assert white.taken_to_match() == black.taken_to_match()
    white.board.seen_from("black")
    black.board.play("e2e4")
    white.board.lists("e4")


@pytest.mark.rule("game.resign-draw", "elo.no-result")
@pytest.mark.parametrize(
    ("moves", "verb", "ending"), [([], "Abort", "Aborted"), (["e2e4", "e7e5"], "Resign", "White resigned")]
)
def test_giving_up_takes_a_second_deliberate_click(league, visit, moves, verb, ending):
    match, (white, _), path = game_after(league, moves)
    visitor = visit(path, white)
    visitor.button(verb).dblclick()
    expect(visitor.button(verb)).to_be_visible()
    assert white.match(match)["status"] == "playing"
    visitor.click(verb)
    visitor.click(f"Yes, {verb.lower()}")
    visitor.sees(ending)
    league.settle()
    assert white.rating() == ((980, 1) if moves else (1000, 0))


@pytest.mark.rule("clock.flag")
def test_the_clock_follows_the_leagues_time_shows_tenths_and_falls(league, visit):
    _, (white, _), path = game_after(league, ["e2e4", "e7e5"])
    visitor = visit(path, white)
    expect(visitor.board.clock("White")).to_have_text(re.compile(r"4:\d\d"))
    league.advance(282)
    expect(visitor.board.clock("White")).to_have_text(re.compile(r"0:[01]\d\.\d"))
    expect(visitor.board.clock("Black")).to_have_text("5:00")
    league.advance(20)
    visitor.sees("White ran out of time")


@pytest.mark.rule("clock.disconnect")
def test_the_win_is_claimed_a_minute_after_the_opponent_left(league, visit):
    _, (white, black), path = game_after(league, ["e2e4", "e7e5"])
    staying, leaving = visit(path, white), visit(path, black)
    leaving.board.wait()
    leaving.page.goto("about:blank")
    staying.sees("You can claim the win in")
    expect(staying.button("Claim the win")).to_have_count(0)
    league.advance(60)
    staying.click("Claim the win")
    staying.sees("Black left the game")


@pytest.mark.rule("account.guests")
def test_a_guest_watches_from_the_lobby_replays_the_game_and_takes_its_pgn(league, visit):
    match, players, path = game_after(league, SCHOLARS_MATE[:2])
    name = named(players[0], "Watched").name
    guest = visit("/")
    mini = guest.page.locator(f"a[href='{path}']")
    expect(mini).to_contain_text(name)
    play(match, players, SCHOLARS_MATE[2:6], first_ply=2)
    eventually(lambda: mini.locator("piece.white.queen").evaluate("queen => queen.cgKey") == "h5", "the board moves")
    mini.click()
    guest.sees("White to move")
    guest.board.tap("h5f7")
    guest.board.has("h5", "white queen")
    expect(guest.button("Resign")).to_have_count(0)
    players[0].move(match, 6, "h5f7")
    guest.sees("White won")
    guest.board.lists("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")

    guest.page.keyboard.press("ArrowLeft")
    guest.board.has("f7", "black pawn")
    guest.page.keyboard.press("Home")
    guest.board.has("e2", "white pawn")
    guest.click("Bc4")
    guest.board.has("c4", "white bishop")
    guest.page.keyboard.press("f")
    guest.board.seen_from("black")

    pgn = guest.download("Download PGN").read_text()
    assert f'[White "{name}"]' in pgn
    assert "Qxf7#" in pgn


@pytest.mark.parametrize("failure", ["closed", "silent"])
def test_a_move_made_on_a_broken_connection_is_sent_again(league, visit, failure):
    match, (white, _), path = game_after(league, ["e2e4", "e7e5"])
    visitor = visit(None, white)
    routes, broken, sent = [], set(), []

    def connect(route):
        routes.append(route)
        server = route.connect_to_server()
        route.on_message(lambda frame: route in broken or (sent.append(frame), server.send(frame)))
        server.on_message(lambda frame: route in broken or route.send(frame))

    visitor.page.route_web_socket("**/api/v1/socket", connect)
    visitor.page.goto(path)
    visitor.board.wait_for_turn()
    visitor.waits_until(lambda: any('"follow"' in frame for frame in sent), "the socket is up")
    broken.update(routes)
    with white.socket() as socket:
        socket.follow(match)
        visitor.board.play("g1f3")
        if failure == "closed":
            routes[-1].close()
        else:
            visitor.sees("Your move will be sent")
        expect(visitor.board.clock("Black")).to_have_class(re.compile("running"))
        assert socket.expect("move")["move"] == "g1f3"
    assert len(routes) > len(broken)
    assert white.match(match)["moves"] == ["e2e4", "e7e5", "g1f3"]


def test_a_game_is_won_by_touch_on_a_phone(league, visit, connected):
    match, (white, black), path = game_after(league, FOOLS_MATE[:1])
    connected(white, match)
    phone = visit(path, black, phone=True)
    phone.board.play("e7e5")
    assert phone.board.squares.bounding_box()["width"] >= 368
    for part in (phone.board.clock("White"), phone.board.clock("Black"), phone.button("Resign")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(phone.board.clock("White")).to_have_class(re.compile("running"))
    white.move(match, 2, "g2g4")
    phone.board.play("d8h4")
    expect(phone.page.get_by_role("heading", name="You won")).to_be_in_viewport()
    phone.fits_the_screen()


def test_moves_make_a_sound_until_muted_and_the_mute_is_remembered(league, visit):
    match, (white, black), path = game_after(league, ["e2e4", "e7e5"])
    visitor = visit(None, white)
    visitor.page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++;")
    visitor.page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    visitor.page.goto(path)
    visitor.board.play("g1f3")
    assert visitor.page.evaluate("notes") > 0
    expect(visitor.board.clock("Black")).to_have_class(re.compile("running"))
    visitor.click("Turn sound off")
    visitor.page.reload()
    black.move(match, 3, "b8c6")
    visitor.board.play("f1b5")
    assert visitor.page.evaluate("notes") == 0
