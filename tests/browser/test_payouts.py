"""Pots, addresses and approvals, with the sandbox's play money."""

import json
import re

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.chatting import with_key
from tests.browser.test_accessibility import check, check_dialog, look_into
from tests.browser.visitor import named
from tests.support.lightning import Lightning
from tests.support.payouts import finished_with_pot, publish_address, running_with_pot, winner
from tests.support.tournaments import new_organiser
from tests.support.trust import publish_profile


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name, exact=True)


def row_of(visitor, name, player):
    return region(visitor, name).get_by_role("listitem").filter(has_text=player.name)


def profile_of(league, player):
    (relay,) = league.guest.get("/league")["relays"]
    with connect(relay, proxy=None) as socket:
        socket.send(json.dumps(["REQ", "profile", {"kinds": [0], "authors": [player.id]}]))
        events = [frame[2] for frame in iter(lambda: json.loads(socket.recv(30)), ["EOSE", "profile"])]
    return json.loads(max(events, key=lambda each: each["created_at"])["content"]) if events else None


def with_own_key(visit, player, path, **options):
    visitor = visit(None, player, **options)
    with_key(visitor, player)
    visitor.page.goto(path)
    return visitor


def enter_address(visitor, address):
    visitor.fill("Lightning address", address, visitor.dialog)
    visitor.click("Publish address")


@pytest.mark.rule("pot.shown", "pot.funding", "payout.set-address")
def test_from_connecting_a_pot_to_a_paid_winner(league, visit):
    first, second = named(league.sign_in(), "First"), winner(league, named(league.sign_in(), "Second"))
    profile = {"about": "Plays the Najdorf ♞", "website": "https://first.example", "unheard_of": {"list": [1, None]}}
    publish_profile(league, first.key, age_s=60, **profile)
    host = new_organiser(league)
    pot = running_with_pot(league, [first, second], host, pot_sats=10_000, shares_percent=[60, 30, 10])
    path = pot.tournament["path"]

    organiser = visit(f"{path}/desk", host)
    organiser.sees("Winners may have to wait")
    organiser.follow("Fund the prizes")
    organiser.click("Connect a wallet")
    expect(organiser.dialog).to_contain_text("budget of at least 10,100 sats")
    organiser.click("Use a play-money wallet")
    expect(organiser.page.get_by_label("Connection secret")).to_have_value(re.compile("^nostr"))
    check(organiser, "never shown again")
    organiser.click("Connect")
    check(organiser, "10,100 sats short of the prizes and their routing fees.")
    look_into(organiser, "Disconnect")

    sponsor = visit(path, phone=True)
    prizes = region(sponsor, "Prizes")
    expect(prizes).to_contain_text("10,100 sats short")
    sponsor.does_not_see("Manage the wallet")
    sponsor.click("Top up")
    sponsor.fill("Sats", "12,000")
    check_dialog(sponsor)
    sponsor.click("Make an invoice")
    expect(sponsor.page.get_by_role("img", name="QR code of the invoice")).to_be_visible()
    check(sponsor, "Waiting for the payment")
    sponsor.click("Pay with play money")
    sponsor.sees("Your top-up of 12,000 sats has arrived")
    sponsor.click("Done")
    expect(prizes).to_contain_text("The wallet covers the prizes")
    expect(prizes).to_contain_text("10,000 sats in the pot")
    expect(organiser.page.get_by_role("img", name="Done")).to_have_count(2)
    organiser.follow("Desk")

    player, account = with_own_key(visit, first, path, phone=True), Lightning.of(league).address()
    player.click("Add an address")
    check(player, "Nostr profiles are public")
    enter_address(player, "first at wallet")
    player.sees("A Lightning address looks like")
    enter_address(player, account.address)
    player.sees("Your Lightning address is published")
    assert profile_of(league, first) == profile | {"lud16": account.address}
    player.does_not_see("cannot be paid yet")

    pot.enter_results([first, second])
    organiser.sees("The admins have been asked to approve the prizes")
    player.click("Menu")
    player.follow("Winnings")
    check(player, "An admin has yet to check")

    admin = visit(f"/admin/payouts/{pot.id}", league.admin)
    expect(row_of(admin, "Winners", first)).to_contain_text(account.address)
    expect(admin.page.get_by_role("link", name=re.compile(r"Payouts \d"))).to_be_visible()
    row_of(admin, "Winners", second).get_by_role("checkbox").uncheck()
    check(admin, "1 payout on this page")
    admin.click("Approve")
    check(admin, "cannot be undone")
    admin.click("Approve and pay 6,000 sats")

    player.page.get_by_text("Receipt").click()
    expect(player.page.get_by_label("Preimage")).to_have_value(pot.payout_of(first)["preimage"])
    check(player, "Paid to you")
    assert (account.received, second.account.received) == ([6000], [])
    expect(prizes).to_contain_text("4,000 sats in the pot")
    expect(row_of(sponsor, "Prizes", first)).to_contain_text("Paid")
    expect(row_of(sponsor, "Prizes", second)).to_contain_text("Not paid yet")
    check(sponsor, "left in the pot: 1,000 sats")
    assert account.address not in sponsor.page.content()


@pytest.mark.rule("payout.set-address")
def test_a_profile_that_was_not_fetched_is_not_replaced(league, visit):
    player = league.sign_in()
    publish_profile(league, player.key, age_s=60, about="Mine")
    visitor = visit(None, player)
    with_key(visitor, player)
    (relay,) = league.guest.get("/league")["relays"]
    heard, answers = [], []

    def answer(socket, text):
        verb, name, *_ = json.loads(text)
        heard.append(verb)
        for first, *rest in answers if verb == "REQ" else []:
            socket.send(json.dumps([first, name, *rest]))

    visitor.page.route_web_socket(f"{relay}**", lambda socket: socket.on_message(lambda text: answer(socket, text)))
    visitor.page.goto("/winnings")
    visitor.click("Add an address")
    too_large = player.key.sign(0, [], json.dumps({"picture": "x" * 70_000}), 0)
    for answers[:], said in [
        ([["CLOSED", "error: shutting down"]], "could not be fetched"),
        ([["EVENT", too_large], ["EOSE"]], "too large"),
        ([["EOSE"]], "a new one would replace it"),
    ]:
        enter_address(visitor, "me@wallet.example")
        visitor.sees(said)
    expect(visitor.button("Publish address")).to_be_disabled()
    assert "EVENT" not in heard
    assert profile_of(league, player) == {"about": "Mine"}


def test_an_admin_withdraws_an_approval_and_resolves_what_is_stuck(league, visit):
    first, second = (winner(league, named(league.sign_in(), name)) for name in ("First", "Second"))
    pot = finished_with_pot(league, [first, second], wallet_sats=0, fixed_sats=[500, 300])
    pot.approve()
    pot.wait_for(first, "funds")
    admin = visit(f"/admin/payouts/{pot.id}", league.admin, phone=True)
    admin.click("Withdraw the approval")
    admin.fill("Reason", "A result is in doubt")
    check_dialog(admin)
    admin.click("Withdraw")
    check(admin, "2 payouts on this page: 800 sats")

    # The address changes after the admin has seen it.
    admin.click("Approve")
    other = Lightning.of(league).address()
    pot.wallet.tell(pay=["fail", "succeed"])
    pot.wallet.deposit(1000)
    publish_address(league, second, other.address)
    admin.click("Approve and pay 800 sats")
    pot.wait_for(second, "new-address")
    league.admin.post(f"{pot.path}/wallet/check")
    pot.wait_for(first, "failed", offering="retry")
    expect(row_of(admin, "Winners", second)).to_contain_text(f"The approved one was {second.account.address}")
    check(admin, "1 payout on this page: 300 sats")
    admin.click("Try again", row_of(admin, "Winners", first))
    admin.sees("This cannot pay twice")
    admin.click("Try again", admin.dialog)
    pot.wait_for(first, "paid")
    admin.click("Approve")
    admin.click("Approve and pay 300 sats")
    pot.wait_for(second, "paid")
    assert (first.account.received, second.account.received, other.received) == ([500], [], [300])

    admin.page.goto("/admin/payouts")
    check(admin, "Mined, due after the review")
    assert pot.payout_of(first)["preimage"] in admin.download("Download the ledger (CSV)").read_text()
