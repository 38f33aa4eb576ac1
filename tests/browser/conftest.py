import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.sandboxes import shared_sandbox
from tests.support.waiting import eventually

pytest.register_assert_rewrite("tests.browser.visitor", "tests.browser.board")

from tests.browser.visitor import PATIENCE_MS, Visitor  # noqa: E402

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # A name that is not loopback, for a page without the APIs that browsers keep for https. Nothing else resolves.
    "--host-resolver-rules=MAP league.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="package")
def league(pytestconfig):
    yield from shared_sandbox(pytestconfig)


@pytest.fixture(scope="module")
def browser():
    """For one file only: while it runs, Playwright holds this thread's event loop, which async tests need."""
    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not found:
        pytest.fail("The browser tests need Chromium on PATH. `make chromium` installs it.", pytrace=False)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET)


@pytest.fixture
def visit(league, browser):
    """`visit(path, player)` opens a browser of its own. A console error or CSP violation in it fails the test."""
    visitors = []

    def open_browser(path=None, player=None, *, url=None, **options):
        visitor = Visitor(browser, url or league.url, player, **options)
        visitors.append(visitor)
        if path:
            visitor.page.goto(path)
        return visitor

    yield open_browser
    for visitor in visitors:
        visitor.tidy_up(league)
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def connected():
    """`connected(player, match)` keeps a player without a browser online, and at the board if a match is given."""
    with ExitStack() as sockets:

        def connect(player, match=None):
            socket = sockets.enter_context(player.socket())
            if match:
                socket.follow(match)
            return player

        yield connect


@pytest.fixture
def empty_queue(league):
    """Waits until the searches that other tests left behind have lapsed, so that ours meet only each other."""
    eventually(lambda: not league.guest.get("/lobby")["searches"], "the queue is empty", seconds=120)
