"""Every page and dialog, in both themes: axe-core finds nothing serious, and nothing is wider than the screen."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import named
from tests.support.player import SCHOLARS_MATE, play

AXE = Path(__file__).parents[2] / "services/gateway/web/node_modules/axe-core/axe.min.js"

SERIOUS_FINDINGS = """async (only) => (await axe.run({ ...only, preload: false, resultTypes: ["violations"] }))
    .violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .flatMap((each) => each.nodes.map((node) => `${each.id}: ${node.html} ${node.failureSummary}`))"""

# A visitor asks for reduced motion, and the contrast of a thing that is fading in depends on the moment.
ANIMATED = """() => [...document.querySelectorAll("*")]
    .filter((element) => [null, "::before", "::after"]
        .map((part) => getComputedStyle(element, part))
        .some((style) => style.animationName !== "none" || style.transitionDuration !== "0s"))
    .map((element) => element.cloneNode().outerHTML)"""

pytestmark = pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])


def audit(visitor):
    page = visitor.page
    expect(page.get_by_role("status", name="Loading")).to_have_count(0)
    assert page.evaluate(ANIMATED) == [], f"at {page.url}"
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    for theme, only in [("dark", {}), ("light", {"runOnly": ["color-contrast", "link-in-text-block"]})]:
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(SERIOUS_FINDINGS, only) == [], f"at {page.url}, {theme}"
    visitor.fits_the_screen()


def check(visitor, landmark):
    """`landmark` is a text that shows once the page is whole."""
    visitor.sees(landmark)
    audit(visitor)


def check_dialog(visitor):
    expect(visitor.dialog).to_be_visible()
    audit(visitor)


def look_into(visitor, button):
    """Opens the button's dialog, checks it and closes it."""
    visitor.click(button)
    check_dialog(visitor)
    visitor.click("Close", visitor.dialog)
    expect(visitor.dialog).to_have_count(0)


def test_what_a_newcomer_sees(league, visit, connected, phone):
    host = connected(named(league.sign_in(), "Host"))
    invite = host.post("/invites", game="chess", mode="blitz", posted=True)
    play(*league.start_game(), SCHOLARS_MATE[:2])
    visitor = visit(f"/invite/{invite['id']}", phone=phone)
    check(visitor, "challenges you")
    for path, landmark in [("/rules", "elo.start"), ("/restore", "Secret key"), ("/claim-admin", "cut short")]:
        visitor.page.goto(path)
        check(visitor, landmark)
    visitor.follow("Play")
    check(visitor, host.name)
    host.delete(f"/invites/{invite['id']}")

    visitor.click("Sign in")
    check(visitor, "Play with a new key")
    visitor.click(re.compile("Remote signer"))
    check(visitor, "Scan this")
    visitor.click("Cancel")
    visitor.click("Play with a new key")
    look_into(visitor, "Choose a name")
    visitor.click("Create a challenge")
    check(visitor, "Post it in the lobby too")
    visitor.click("Create challenge")
    check(visitor, "Waiting for an opponent")
    visitor.page.goto("/settings")
    visitor.click("Move to another device")
    check(visitor, "Your open challenge")
    visitor.click("Withdraw")
    visitor.click("Sign out")
    check(visitor, "it has no backup")


def test_what_a_player_sees(league, visit, phone):
    match, (white, black) = league.start_game()
    play(match, (white, black), SCHOLARS_MATE[:6])
    black.post(f"/matches/{match['id']}/draw")
    visitor = visit(f"/match/{match['id']}", white, phone=phone)
    check(visitor, "offers a draw")
    white.move(match, 6, "h5f7")
    black.post(f"/matches/{match['id']}/rematch")
    visitor.sees("Your rating is")
    check(visitor, "wants a rematch")
    visitor.follow("Ladders")
    check(visitor, "Casual ratings")
    visitor.page.get_by_role("link", name="Your profile").click()
    check(visitor, "Checkmate")
    visitor.click("Decline")


def test_what_a_correspondence_player_sees(league, visit, phone):
    player, other = league.sign_in(), named(league.sign_in(), "Other")
    for game in ("morris", "checkers", "blockli", "blockspace"):
        player.start_game(other, game=game, mode="correspondence")
    player.post("/invites", game="chess", mode="daily")
    visitor = visit("/games", player, phone=phone)
    visitor.has_loaded_inbox()
    other.post("/invites", to=player.id, game="chess", mode="daily")
    visitor.sees("challenges you")
    expect(visitor.page.locator(".mini-board:not(:empty)")).to_have_count(4)
    check(visitor, "Challenges received")
    visitor.page.get_by_role("link", name="Inbox").click()
    check(visitor, "Mark all read")
    visitor.follow("Play")
    visitor.choose("Nine Men's Morris")
    visitor.click(re.compile("By correspondence"))
    visitor.choose("A player")
    visitor.fill("Their name", other.name)
    expect(visitor.button(other.name, visitor.dialog)).to_be_visible()
    check(visitor, "Their name")


def test_what_an_admin_sees(league, visit, phone):
    player = league.sign_in()
    league.admin.put(f"/admin/players/{player.id}/roles", roles=["organiser"], reason="Runs the meetup")
    league.settle()
    visitor = visit("/admin", league.admin, phone=phone)
    check(visitor, "Waiting for you")
    for tab, landmark in [("League", "Games on offer"), ("Players", "Manage"), ("Role log", "Runs the meetup")]:
        visitor.follow(tab)
        check(visitor, landmark)
        if phone:
            visitor.follow("All of Admin")
    visitor.page.goto(f"/admin/players/{player.id}")
    check(visitor, "Lock the picture")
