"""The chess board on the match page, handled as a person would."""

import re

from playwright.sync_api import expect

PIECE_ON = """square => {
    const piece = [...document.querySelectorAll(".match-board cg-board piece")].find((each) => each.cgKey === square);
    return piece?.cgPiece ?? null;
}"""


class Board:
    def __init__(self, page, *, touch):
        self.page, self._touch = page, touch
        self.squares = page.locator(".match-board cg-board")
        self.moves = page.get_by_role("list", name="Moves").get_by_role("button")

    def wait(self):
        expect(self.squares).to_be_visible()

    def wait_for_turn(self):
        expect(self.page.locator(".turn")).to_contain_text("Your move")

    def seen_from(self, colour):
        expect(self.page.locator(".match-board .cg-wrap")).to_have_class(re.compile(f"orientation-{colour}"))

    def centre(self, square):
        box = self.squares.bounding_box()
        column, row = ord(square[0]) - ord("a"), 8 - int(square[1])
        if self.page.locator(".match-board .orientation-black").count():
            column, row = 7 - column, 7 - row
        return box["x"] + (column + 0.5) * box["width"] / 8, box["y"] + (row + 0.5) * box["height"] / 8

    def tap(self, move):
        for square in (move[:2], move[2:4]):
            (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*self.centre(square))

    def drag(self, move):
        self.page.mouse.move(*self.centre(move[:2]))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(move[2:4]), steps=4)
        self.page.mouse.up()

    def play(self, move, how=None):
        """Waits for the turn, makes the move, and waits until it is listed."""
        self.wait_for_turn()
        played = self.moves.count()
        (how or self.tap)(move)
        expect(self.moves.nth(played)).to_be_attached()

    def type(self, move):
        self.page.get_by_label("Type a move").fill(move)
        self.page.keyboard.press("Enter")

    def lists(self, notation):
        expect(self.moves).to_have_text(notation.split())

    def has(self, square, piece):
        """`piece` is such as "white queen", or None."""
        self.page.wait_for_function(f"([square, piece]) => ({PIECE_ON})(square) === piece", arg=[square, piece])

    def marks(self, kind, count):
        expect(self.squares.locator(f"square.{kind}").filter(visible=True)).to_have_count(count)

    def clock(self, colour):
        return self.page.get_by_role("timer", name=f"{colour}'s clock")
