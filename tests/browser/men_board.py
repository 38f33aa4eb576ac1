"""The morris or checkers board on the match page, handled as a person would."""

import re

from playwright.sync_api import expect

from tests.support.player import play

PLACES = "elements => elements.map((each) => each.dataset.at).sort().join(' ')"


def game_after(league, game, moves):
    match, players = league.start_game(game=game, mode="correspondence")
    play(match, players, moves)
    return match, players, f"/match/{match['id']}"


class MenBoard:
    def __init__(self, visitor, *, touch=False):
        self.page, self._touch, self._frame = visitor.page, touch, visitor.board

    def centre(self, selector):
        box = self.page.locator(f".match-board {selector}").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, places):
        """`places` is a move, or a part of one."""
        for place in re.split("[-x]", places):
            target = self.page.locator(f".match-board [data-place={place}]")
            (target.tap if self._touch else target.click)()

    def drag(self, places):
        start, end = re.split("[-x]", places)
        self.page.mouse.move(*self.centre(f".man:not(.gone)[data-at='{start}']"))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(f"[data-place={end}]"), steps=4)
        self.page.mouse.up()

    def press(self, keys):
        self.page.get_by_role("application").focus()
        for key in keys.split():
            self.page.keyboard.press(key)

    def play_out(self, match, opponent, moves, *, side):
        """Clicks one side's moves, and has the opponent answer over the API."""
        with opponent.socket() as socket:
            socket.follow(match)
            for ply, move in enumerate(moves):
                if ply % 2 == side:
                    self._frame.play(move, self.tap)
                    socket.expect("move", ply=ply, move=move)
                else:
                    opponent.move(match, ply, move)
                    expect(self._frame.moves).to_have_count(ply + 1)

    def has(self, colour, places):
        self._shows(f".man:not(.gone, .in-hand):has(.{colour})", places)

    def has_kings(self, places):
        self._shows(".man:not(.gone):has(.disc-crown)", places)

    def has_faint(self, places):
        self._shows(".man.faint", places)

    def marks(self, kind, places):
        self._shows(f".marks.{kind} circle", places)

    def _shows(self, selector, places):
        self.page.wait_for_function(
            f"([selector, places]) => ({PLACES})([...document.querySelectorAll(selector)]) === places",
            arg=[f".match-board {selector}", " ".join(sorted(places.split()))],
        )
