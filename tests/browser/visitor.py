"""One person at one browser."""

import json
import re
import secrets

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.support.player import Player
from tests.support.waiting import eventually

PATIENCE_MS = 45_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
MATCH_URL = re.compile(r"/match/[\w-]+$")

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (e) => console.error(`CSP: ${e.violatedDirective} ${e.blockedURI}`));
"""


def unique(name):
    """Names are unique in a league, and this one is shared."""
    return f"{name} {secrets.token_hex(3)}"


def named(player, name):
    player.name = player.patch("/me", name=unique(name))["player"]["name"]
    return player


class Visitor:
    def __init__(self, browser, url, player=None, *, phone=False, theme="dark"):
        stored = [{"name": "league.token", "value": json.dumps(player.token)}] if player else []
        self.context = browser.new_context(
            base_url=url,
            color_scheme=theme,
            locale="en-GB",
            # Pieces are where they belong at once, so a test can click them.
            reduced_motion="reduce",
            storage_state={"cookies": [], "origins": [{"origin": url, "localStorage": stored}]},
            **(PHONE if phone else DESKTOP),
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(REPORT_VIOLATIONS)
        self.page = self.context.new_page()
        self.board = Board(self.page, touch=phone)
        self.bar = self.page.get_by_role("complementary", name="Your activity")
        self.dialog = self.page.get_by_role("dialog")
        self.toasts = self.page.locator(".toasts > *")
        self.errors = []
        self._expected_errors = []
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self._note(f"uncaught: {error}"))
        self.page.on("dialog", lambda dialog: (self._note(f"native dialog: {dialog.message}"), dialog.dismiss()))

    def expect_errors(self, *patterns):
        """Chromium logs every refused request as an error, such as "status of 409"."""
        self._expected_errors += patterns

    def _on_console(self, message):
        # Other tests' players have pictures on hosts that do not exist.
        is_picture = message.location["url"].startswith("https://") and "ERR_NAME_NOT_RESOLVED" in message.text
        if message.type == "error" and not is_picture:
            self._note(f"{message.text} at {message.location['url']}")

    def _note(self, error):
        if not any(re.search(pattern, error) for pattern in self._expected_errors):
            self.errors.append(error)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str))

    def click(self, name, within=None):
        self.button(name, within).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def fill(self, label, text, within=None):
        (within or self.page).get_by_label(label, exact=True).fill(text)

    def choose(self, name, within=None):
        (within or self.page).get_by_role("radio", name=name, exact=True).check()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def does_not_see(self, text):
        expect(self.page.get_by_text(text)).to_have_count(0)

    def waits_until(self, probe, what):
        """Playwright delivers the page's events only during its own calls, so each try makes one."""
        eventually(lambda: self.page.evaluate("true") and probe(), what)

    def download(self, button, within=None):
        with self.page.expect_download() as started:
            self.click(button, within)
        return started.value.path()

    def stored(self, name):
        return json.loads(self.page.evaluate("name => localStorage.getItem(name)", f"league.{name}") or "null")

    def signed_in(self, league):
        """Waits for the sign-in, and gives the same player as a client of the API."""
        expect(self.page.get_by_role("link", name="Your profile")).to_be_visible()
        player = Player(league.url, league.http, self.stored("token"))
        player.id = player.get("/me")["player"]["id"]
        return player

    def has_loaded_inbox(self):
        """From then on, a notice is news to this page."""
        self.page.wait_for_function("() => performance.getEntries().some((each) => each.name.includes('/me/inbox'))")

    def taken_to_match(self):
        """Waits for the board, and gives the match's id."""
        expect(self.page).to_have_url(MATCH_URL)
        self.board.wait()
        return self.page.url.rpartition("/")[2]

    def fits_the_screen(self):
        width = self.page.viewport_size["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width, f"{self.page.url} is too wide"

    def tidy_up(self, league):
        """Closes the browser and ends its search, which would otherwise pair with another test's."""
        token = self.stored("token") if self.page.url.startswith("http") else None
        self.context.close()
        if token:
            for queue in ("/queue", "/duel-queue"):
                Player(league.url, league.http, token).send("DELETE", queue)
