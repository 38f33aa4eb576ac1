import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.support.player import play

ON_SCREEN = """(svg, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [point.x, point.y];
}"""


class Table:
    """One player at the board, and an opponent who moves over the API."""

    def __init__(self, league, visit, moves="", *, side=0, phone=False):
        self.match, self.players = league.start_game(game="blockli", mode="correspondence")
        play(self.match, self.players, moves.split())
        self.side, self.phone, self.ply = side, phone, len(moves.split())
        self.visitor = visit(f"/match/{self.match['id']}", self.players[side], phone=phone)
        self.page = self.visitor.page
        self.svg = self.page.locator(".match-board svg.blockli")
        self.visitor.board.wait_for_turn()

    def point(self, name):
        """The middle of a square, or a point in a block's groove just short of its centre."""
        file, rank = ord(name[0]) - ord("a"), int(name[1]) - 1
        right, up = {"": (0, 0), "h": (0.2, 0.5), "v": (0.5, 0.2)}[name[2:]]
        x, y = file + right, 8 - rank - up
        self.svg.scroll_into_view_if_needed()
        return self.svg.evaluate(ON_SCREEN, [8 - x, 8 - y] if self.side else [x, y])

    def tap(self, name):
        (self.page.touchscreen.tap if self.phone else self.page.mouse.click)(*self.point(name))

    def drag(self, start, end):
        self.page.mouse.move(*self.point(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(end), steps=4)
        self.page.mouse.up()

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def marks(self, squares):
        expect(self.svg.locator(".target")).to_have_count(len(squares.split()))
        for square in squares.split():
            expect(self.svg.locator(f"[data-target={square}]")).to_be_visible()

    def previews(self, block):
        expect(self.svg.locator(".preview")).to_have_attribute("data-block", block)

    def stored(self):
        return self.players[0].match(self.match)["moves"]

    def played(self, move, reply=None):
        self.visitor.waits_until(lambda: len(self.stored()) > self.ply, f"{move} is stored")
        assert self.stored()[self.ply :] == [move]
        if reply:
            self.players[1 - self.side].move(self.match, self.ply + 1, reply)
            self.ply += 2
            expect(self.visitor.board.moves).to_have_count(self.ply)
            self.visitor.board.wait_for_turn()

    def shows(self, colour, race, in_hand):
        strip = self.page.get_by_role("region", name=colour)
        expect(strip.locator(".race")).to_have_text(race)
        expect(strip.get_by_role("img", name=f"{in_hand} blocks in hand", exact=True)).to_be_visible()


@pytest.mark.rule("blockli.input", "blockli.race")
def test_a_game_is_won_by_tapping_on_a_phone(league, visit):
    table = Table(league, visit, phone=True)
    table.marks("d1 f1 e2")
    table.shows("White", "Race −7", 10)
    table.tap("e3")
    table.tap("e2")
    table.played("e2", reply="e2h")
    table.marks("d2 f2 e1")
    table.shows("White", "Race −7, ahead", 10)
    table.shows("Black", "Race −4.5", 9)

    table.tap("g6v")
    table.previews("g6v")
    table.tap("a4h")
    table.previews("a4h")
    assert len(table.stored()) == 2
    table.tap("a4h")
    table.played("a4h", reply="f9")
    table.shows("White", "Race −5.5, ahead", 9)

    table.visitor.click("Set a block")
    table.previews("e5h")
    table.visitor.click("Rotate")
    table.previews("e5v")
    check(table.visitor, "Confirm")
    table.visitor.click("Confirm")
    table.played("e5v", reply="g9")

    for rank in range(2, 10):
        table.tap(f"d{rank}")
        table.played(f"d{rank}", reply=None if rank == 9 else ["h9", "g9"][rank % 2])
    table.visitor.sees("You won")
    table.marks("")


@pytest.mark.rule("blockli.input")
def test_a_preview_says_why_it_cannot_be_set_and_the_mouse_drags(league, visit):
    table = Table(league, visit, "d1v f1v e5h", side=1)
    for block, objection in [("e5v", "crosses another"), ("d5h", "overlaps another"), ("e1h", "seals off White")]:
        table.tap(block)
        table.visitor.sees(f"This block {objection}")
        expect(table.visitor.button("Confirm")).to_be_disabled()
        table.tap(block)
    check(table.visitor, "seals off")
    table.drag("e1h", "b3h")
    table.previews("b3h")
    table.visitor.click("Cancel")
    table.marks("d9 f9 e8")
    table.drag("e9", "e8")
    table.played("e8")
    expect(table.svg.locator(".last-move")).to_have_count(2)


def test_the_keyboard_moves_the_pawn_and_sets_a_block(league, visit):
    table = Table(league, visit)
    table.page.get_by_role("application").focus()
    table.press("ArrowUp Enter")
    table.played("e2", reply="e8")
    table.press("b ArrowLeft ArrowUp r")
    table.previews("d6v")
    table.press("Enter")
    table.played("d6v", reply="e7")
    table.visitor.board.type("A1 h")
    table.played("a1h")
    table.visitor.click("How to play")
    check(table.visitor, "Race to the far side")


@pytest.mark.rule("blockli.draws")
def test_the_twentieth_occurrence_of_a_position_brings_a_warning(league, visit):
    table = Table(league, visit, "d1 d9 e1 e9 " * 18 + "d1 d9")
    table.visitor.does_not_see("the game is drawn")
    table.tap("e1")
    table.played("e1", reply="e9")
    table.visitor.sees("If this position occurs once more, the game is drawn.")
