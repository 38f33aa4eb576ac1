"""An admin reconciles a restored league."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.browser.test_payouts import region, row_of
from tests.browser.visitor import named
from tests.support.restoring import QUICK, WITHOUT_HISTORY, prize_pot, restored

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def league(module_league, tmp_path_factory):
    old, file = module_league(QUICK), tmp_path_factory.mktemp("backup") / "league.backup"
    pots = [prize_pot(old, keeps_metadata=False), prize_pot(old, methods=WITHOUT_HISTORY)]
    for pot in pots:
        named(pot.first, "First"), named(pot.second, "Second")
    old.cli("backup", str(file))
    for pot in pots:
        pot.approve(pot.first)
        pot.receipt = pot.wait_for(pot.first, "paid")
    pots[0].wallet.withdraw(70)
    new = restored(module_league, old, file, pots)
    new.pots = pots
    return new


@pytest.mark.rule("payout.restore")
def test_from_the_pause_to_each_winner_paid_once(league, visit):
    unlabelled, mute = league.pots
    for pot in league.pots:
        pot.approve()
    admin, phone = visit("/admin/payouts", league.admin), visit("/admin/payouts", league.admin, phone=True)
    expect(region(admin, "After the restore")).to_contain_text("The wallet's history cannot be read")
    check(admin, "Payouts are paused"), check(phone, "Unexplained")
    admin.click("Resume payouts")
    expect(admin.button("Resume", admin.dialog)).to_be_disabled()
    for box in admin.dialog.get_by_role("checkbox").all():
        box.check()
    check(admin, "Resume payouts?")
    admin.click("Resume", admin.dialog)

    expect(row_of(admin, "Held", unlabelled.first)).to_contain_text("a payment that may be this one")
    admin.click("It was paid", row_of(admin, "Held", unlabelled.first))
    expect(admin.dialog.get_by_label("Payment hash")).to_have_value(unlabelled.receipt["payment_hash"])
    check(admin, "An equal amount proves nothing")
    admin.click("Record as paid")
    expect(row_of(admin, "Found in the wallets", unlabelled.first)).to_contain_text("Matched")
    admin.click("It paid no payout")
    admin.fill("Reason", "The organiser's pizza", admin.dialog)
    admin.click("Dismiss it")

    phone.click("It was paid", row_of(phone, "Held", mute.first))
    phone.fill("Payment hash", mute.receipt["payment_hash"], phone.dialog)
    phone.fill("Preimage", mute.receipt["preimage"], phone.dialog)
    phone.click("Record as paid")
    phone.click("It was not paid", row_of(phone, "Held", mute.second))
    check(phone, "paying starts at once")
    phone.dialog.get_by_role("checkbox").check()
    phone.click("Lift the hold")

    check(admin, "The last restore")
    for pot in league.pots:
        pot.wait_for(pot.second, "paid")
        assert (pot.first.account.received, pot.second.account.received) == ([500], [300])
    admin.page.goto("/admin/log")
    admin.sees("confirmed a held payout as unpaid")
