"""The order of the pieces is random, so these tests choose their placings from what the view shows."""

import re

import pytest
from playwright.sync_api import expect

from league_gameplay.games.blockspace.board import BlockspacePosition, spelling
from league_gameplay.games.blockspace.shapes import CELLS, ORIENTATIONS
from league_gameplay.games.settings import BlockspaceNumbers
from tests.browser.test_accessibility import check
from tests.browser.test_blockli import ON_SCREEN

TURNED_EIGHT_WAYS = {shape for shape, orientations in ORIENTATIONS.items() if len(orientations) == 8}


def points(names):
    return {(ord(name[0]) - ord("a"), int(name[1:])) for name in names}


def outline(cells):
    """The same for cells that differ only in where they lie."""
    left, low = min(cells)
    return {(x - left, y - low) for x, y in cells}


def a_placing(view):
    stones = tuple(sum(CELLS[name] for name in names) for names in view["stones"])
    ladder = tuple(rung["shape"] for rung in view["ladder"])
    # The first two turns are Orange's and Blue's, so the side to move serves as the count of turns.
    position = BlockspacePosition(stones, (0, 0), ladder, view["turn"], 0, False, BlockspaceNumbers())
    return spelling(*next(position.placings()))


class Table:
    """One player at the board, and an opponent who moves over the API."""

    def __init__(self, visit, match, players, *, side=0, phone=False):
        self.match, self.players, self.side, self.phone = match, players, side, phone
        self.visitor = visit(f"/match/{match['id']}", players[side], phone=phone)
        self.page = self.visitor.page
        self.svg = self.page.locator(".blockspace-field > svg")
        self.rungs = self.page.get_by_role("list", name="Ladder").get_by_role("button")
        self.spoken = self.page.get_by_role("application").locator(".spoken")

    def now(self):
        return self.players[0].match(self.match)

    def point(self, cell):
        x, y = cell[0] + 0.5, 21.5 - cell[1]
        self.svg.scroll_into_view_if_needed()
        return self.svg.evaluate(ON_SCREEN, [9 - x, 21 - y] if self.side else [x, y])

    def point_at(self, cell):
        (self.page.touchscreen.tap if self.phone else self.page.mouse.move)(*self.point(cell))

    def held(self):
        """The cells under the piece, as a screen reader is told them."""
        return points(self.spoken.text_content().split()[2:])

    def pick(self, rung):
        self.visitor.board.wait_for_turn()
        (self.rungs.nth(rung).tap if self.phone else self.rungs.nth(rung).click)()
        expect(self.rungs.nth(rung)).to_have_attribute("aria-pressed", "true")

    def turn_to(self, wanted, rotate, mirror):
        for turn in [rotate] * 3 + [mirror] + [rotate] * 3:
            if outline(self.held()) != outline(wanted):
                turn()

    def line_up(self, move):
        """Picks, turns and positions the piece of this move. Gives the cell that it is then held over."""
        wanted = points(move[2:].split(","))
        self.pick(int(move[0]))
        self.turn_to(wanted, lambda: self.visitor.click("Rotate"), lambda: self.visitor.click("Mirror"))
        self.point_at((4, 11))
        (x, y), (held_x, held_y) = min(wanted), min(self.held())
        grip = 4 + x - held_x, 11 + y - held_y
        self.point_at(grip)
        assert self.held() == wanted
        return grip

    def played(self, ply, move):
        self.visitor.waits_until(lambda: len(self.now()["moves"]) > ply, f"{move} is stored")
        assert self.now()["moves"][ply] == move


@pytest.mark.rule("blockspace.input")
def test_the_mouse_picks_turns_and_places_and_is_never_told_where_a_piece_fits(league, visit):
    rung = None
    while rung is None:
        match, players = league.start_game(game="blockspace", mode="correspondence")
        shapes = [each["shape"] for each in match["view"]["ladder"]]
        rung = next((index for index, shape in enumerate(shapes) if shape in TURNED_EIGHT_WAYS), None)
    table = Table(visit, match, players)
    page, mouse = table.page, table.page.mouse
    table.pick(rung)

    def rotates(action):
        before = table.held()
        action()
        assert outline(table.held()) == outline({(y, -x) for x, y in before})

    def mirrors(action):
        before = table.held()
        action()
        assert outline(table.held()) == outline({(-x, y) for x, y in before})

    def long_right_click():
        before = table.spoken.text_content()
        mouse.down(button="right")
        expect(table.spoken).not_to_have_text(before)
        mouse.up(button="right")

    rotates(lambda: table.visitor.click("Rotate"))
    mirrors(lambda: table.visitor.click("Mirror"))
    rotates(lambda: page.keyboard.press("r"))
    mirrors(lambda: page.keyboard.press("m"))
    rotates(lambda: mouse.click(*table.point((4, 11)), button="right"))
    mirrors(long_right_click)

    def picture():
        """All of the board but where the piece is."""
        return re.sub(r"translate: [^;]+;|\w\d on [^<]+", "", page.locator(".match-board").inner_html())

    misplaced, in_hand = picture(), table.held()
    mouse.click(*table.point((4, 11)))
    table.visitor.sees("Your first piece must cover e2.")
    expect(table.rungs.nth(rung)).to_have_attribute("aria-pressed", "true")
    assert (table.held(), table.now()["moves"]) == (in_hand, [])

    # With its lowest cell on e2, it fits.
    x, y = min(in_hand, key=lambda cell: (cell[1], abs(cell[0] - 4)))
    grip = 4 + 4 - x, 11 + 2 - y
    table.point_at(grip)
    assert picture() == misplaced
    placed = table.held()
    mouse.click(*table.point(grip))
    table.visitor.waits_until(lambda: table.now()["moves"], "the placing is stored")
    assert points(table.now()["view"]["stones"][0]) == placed
    expect(table.spoken).to_have_text("Nothing in hand")
    expect(page.get_by_role("region", name="Orange")).to_contain_text(f"{len(placed) + 4 - rung} sat")


@pytest.mark.parametrize(("side", "phone"), [(0, False), (1, True)], ids=["orange-by-mouse", "blue-by-touch"])
def test_a_game_is_played_to_its_end(league, visit, side, phone):
    table = Table(visit, *league.start_game(game="blockspace", mode="correspondence"), side=side, phone=phone)
    placings = 0
    while (match := table.now())["status"] == "playing":
        ply, view = len(match["moves"]), match["view"]
        if match["turn"] != side:
            table.players[1 - side].move(match, ply, "pass")
            continue
        expect(table.visitor.board.moves).to_have_count(ply)
        table.visitor.sees(f"{view['hidden']} hidden")
        table.visitor.sees(f"{view['passes']}/14 passes")
        expect(table.rungs).to_have_text([f"{rung['sat']} sat" for rung in view["ladder"]])
        if ply:
            table.visitor.sees("First of your two turns" if ply % 2 else "Second of your two turns")
        move = a_placing(view) if placings < 3 else "pass"
        if move == "pass":
            table.visitor.click("Pass", table.page.locator(".match-controls"))
        else:
            grip, placings = table.line_up(move), placings + 1
            if placings == 3:
                check(table.visitor, "Mirror")
            if phone:
                assert len(table.now()["moves"]) == ply
                table.visitor.button("Place").tap()
            else:
                table.page.mouse.click(*table.point(grip))
        table.played(ply, move)
    assert match["reason"] == "passes"
    table.visitor.sees("You won")


def test_a_finger_drags_the_piece_from_a_distance_and_places_nothing(league, visit):
    table = Table(visit, *league.start_game(game="blockspace", mode="correspondence"), phone=True)
    table.pick(0)
    before, screen = table.held(), table.visitor.context.new_cdp_session(table.page)
    for kind, cells in [("Start", [(2, 7)]), ("Move", [(2, 6)]), ("Move", [(3, 4)]), ("End", [])]:
        fingers = [{"x": x, "y": y} for x, y in map(table.point, cells)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    table.visitor.waits_until(lambda: table.held() == {(x + 1, y - 3) for x, y in before}, "the piece has followed")
    assert table.now()["moves"] == []


def test_a_phone_shows_how_long_is_left_for_the_first_move_and_no_notice_covers_the_clock(league, visit):
    host, guest = league.sign_in(), league.sign_in()
    visitor = visit("/rules", host, phone=True)
    visitor.has_loaded_inbox()
    match, (first, _) = host.start_game(guest, game="blockspace", mode="blitz")
    if first is guest:
        guest.move(match, 0, "pass")
    expect(visitor.page.get_by_text("Move within")).to_be_in_viewport(ratio=1)
    guest.put(f"/me/opponents/{host.id}")
    expect(visitor.page.get_by_role("link", name="Inbox, 1 unread")).to_be_visible()
    assert visitor.toasts.count() == 0
    host.resign(match)


def test_the_keyboard_places_a_piece_while_the_fuse_burns(league, visit):
    match, players = league.start_game(game="blockspace", mode="blitz")
    # Both sides move before the browser starts, so that a slow start cannot abort the game.
    for ply, side in enumerate([0, 1, 1]):
        players[side].move(match, ply, "pass")
    table = Table(visit, match, players)
    press, move = table.page.keyboard.press, a_placing(table.now()["view"])
    wanted = points(move[2:].split(","))
    table.visitor.board.wait_for_turn()
    table.visitor.sees("Fuse: after this turn")
    press(str(int(move[0]) + 1))
    table.turn_to(wanted, lambda: press("r"), lambda: press("m"))
    (x, y), (held_x, held_y) = min(wanted), min(table.held())
    for key in ["ArrowRight"] * (x - held_x) + ["ArrowLeft"] * (held_x - x) + ["ArrowDown"] * (held_y - y):
        press(key)
    press("Enter")
    table.played(3, move)
    table.visitor.sees("Fuse: in 2 turns")
    players[0].resign(match)
    table.visitor.click("How to play")
    check(table.visitor, "Grow corner to corner")
