import base64
import re
from contextlib import closing

import pytest
from nostr_sdk import SecretKey
from playwright.sync_api import expect

from league_cli.nostr_key import Key
from tests.browser.signers import RemoteSigner, install_extension
from tests.browser.test_accessibility import check_dialog

pytestmark = pytest.mark.rule("account.sign-in")

REMINDER = "Your key is only in this browser"


class Traffic:
    """Everything that some browsers send: addresses, headers, bodies and socket frames."""

    def __init__(self):
        self.sent = []

    def watch(self, visitor, path):
        visitor.page.on("request", self._note_request)
        visitor.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: self.sent.append(str(frame))))
        visitor.page.goto(path)
        return visitor

    def _note_request(self, request):
        self.sent += [request.url.partition("#")[0], str(request.headers), request.post_data or ""]
        scheme, _, credential = request.headers.get("authorization", "").partition(" ")
        if scheme == "Nostr":
            self.sent.append(base64.b64decode(credential).decode())

    def holds(self, text):
        return any(text in each for each in self.sent)


def with_new_key(visitor, league):
    visitor.click("Sign in")
    visitor.click("Play with a new key")
    return visitor.signed_in(league)


def sign_in_by(visitor, way):
    visitor.click("Sign in")
    visitor.click(re.compile(way))
    return visitor


def test_a_browser_key_is_backed_up_restored_and_moved_without_ever_being_sent(league, visit):
    traffic = Traffic()
    home = traffic.watch(visit(), "/")
    player = with_new_key(home, league)
    home.page.reload()
    home.sees(REMINDER)

    home.click("Back up your key")
    check_dialog(home)
    backup = home.download("Download backup")
    nsec = backup.read_text().split()[0]
    home.click("Move to another device")
    expect(home.page.get_by_role("img", name="QR code that holds your key")).to_be_visible()
    link = home.page.get_by_label("Link that holds your key").input_value()
    home.click("Close")
    home.does_not_see(REMINDER)

    home.fill("Find a player", nsec)
    home.sees("That looks like a secret key, so it was not sent")

    laptop = sign_in_by(traffic.watch(visit(), "/"), "Restore a backup")
    laptop.page.get_by_label("Or your backup file").set_input_files(backup)
    expect(laptop.page.get_by_label("Secret key")).to_have_value(nsec)
    laptop.click("Restore and sign in")
    assert laptop.signed_in(league).id == player.id

    phone = traffic.watch(visit(phone=True), link)
    expect(phone.page).to_have_url(f"{league.url}/restore")
    phone.click("Use this key here")
    assert phone.signed_in(league).id == player.id

    assert traffic.holds('"kind":27235'), "the sign-ins were recorded"
    assert traffic.holds('"type":"auth"'), "the frames were recorded"
    assert not traffic.holds(nsec)
    assert not traffic.holds(SecretKey.parse(nsec).to_hex())


def test_signing_out_warns_that_a_key_without_backup_would_be_lost(league, visit):
    visitor = visit("/")
    visitor.expect_errors("status of 401")
    player = with_new_key(visitor, league)
    visitor.follow("Settings")
    visitor.click("Sign out")
    expect(visitor.button("Sign out and lose my key")).to_be_visible()
    nsec = visitor.download("Download backup", visitor.dialog).read_text().split()[0]
    visitor.click("Sign out", visitor.dialog)
    expect(visitor.page).to_have_url(f"{league.url}/")
    assert visitor.stored("key") is None

    sign_in_by(visitor, "Restore a backup").fill("Secret key", nsec[:-1])
    visitor.click("Restore and sign in")
    visitor.sees("That is not a whole secret key")
    visitor.fill("Secret key", nsec)
    visitor.click("Restore and sign in")
    assert visitor.signed_in(league).id == player.id


def test_a_sign_in_that_ends_elsewhere_keeps_the_browsers_key(league, visit):
    visitor = visit("/")
    visitor.expect_errors("status of 401")
    player = with_new_key(visitor, league)
    player.post("/sign-out", everywhere=True)
    visitor.click("Sign in")
    visitor.click("Continue with this browser's key")
    assert visitor.signed_in(league).id == player.id


def test_an_extension_signs_in_even_if_it_arrives_late(league, visit):
    key = Key()
    visitor = sign_in_by(visit("/"), "Browser extension")
    visitor.sees("This browser has no Nostr extension")
    install_extension(visitor.page, key)
    visitor.click(re.compile("Browser extension"))
    assert visitor.signed_in(league).id == key.id
    visitor.does_not_see(REMINDER)


@pytest.fixture
def remote(league):
    key = Key()
    with closing(RemoteSigner(league.guest.get("/league")["relays"][0], key)) as signer:
        yield key, signer


def test_a_remote_signer_signs_in_from_its_bunker_address(league, visit, remote):
    key, signer = remote
    visitor = sign_in_by(visit("/"), "Remote signer")
    visitor.fill("Your signer's address", signer.address)
    signer.refuses = True
    visitor.click("Connect")
    visitor.sees("Your signer said no")
    signer.refuses = False
    visitor.click("Connect")
    assert visitor.signed_in(league).id == key.id


def test_a_remote_signer_signs_in_by_scanning_our_code(league, visit, remote):
    key, signer = remote
    visitor = visit("/")
    heard = []
    visitor.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    sign_in_by(visitor, "Remote signer")
    expect(visitor.page.get_by_role("img", name="QR code for your signer")).to_be_visible()
    # A relay keeps no answer for later, and a person takes longer to scan than the page to subscribe.
    visitor.waits_until(lambda: any("EOSE" in frame for frame in heard), "the page is listening")
    signer.scan(visitor.page.get_by_label("Address for your signer").input_value())
    assert visitor.signed_in(league).id == key.id
