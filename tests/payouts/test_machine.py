"""One payout of 500 sats, whose first invoice is sent at second 1,000 and expires at 1,600."""

import hashlib
from dataclasses import replace

import pytest

from league_contracts.payouts_pb2 import ResolvePayoutRequest
from league_payouts.entries import ACCOUNTS
from league_payouts.lightning.answers import failure, fee_of
from league_payouts.lightning.invoice import Invoice
from league_payouts.lightning.outcomes import NotFound, NotSent, Pending, Settled, Unknown
from league_payouts.payments import actions, machine
from league_payouts.payments.bookkeeping import entries_for
from league_payouts.payments.payout import WAITS, Payout
from league_payouts.settings import Settings
from league_runtime.caller import Caller
from league_runtime.refusal import Refusal

SETTINGS, ADMIN = Settings(), Caller("admin")
SENT_S, EXPIRES_S, DAY_S = 1_000, 1_600, 86_400
FAILED, SILENCE = failure("PAYMENT_FAILED"), Unknown("No answer.")
NEW = Payout("p", "list", "pot", "ann", place=1, sats=500, since_ms=0)
APPROVED = machine.approved(NEW, ADMIN, "ann@wallet.example")


def receipt(number):
    return Settled(f"{number:064x}", fee_msat=2_000)


def invoice(number, expires_at_s=EXPIRES_S):
    payment_hash = hashlib.sha256(bytes.fromhex(receipt(number).preimage)).hexdigest()
    return Invoice(f"lnbc{number}", "mainnet", 500_000, payment_hash, 0, expires_at_s, "", "")


def sent(outcome, payout=APPROVED, bill=None, at_s=SENT_S):
    bill = bill or invoice(1)
    return machine.answered(machine.sending(payout, bill, "wallet", at_s), bill.payment_hash, outcome)


def looked(payout, outcome, at_s, which=-1):
    return machine.looked_up(payout, payout.attempts[which], outcome, at_s, SETTINGS)


def offered(payout, at_s, admin=ADMIN):
    return actions.offered(payout, admin, at_s, SETTINGS)


def ask(payout, action, at_s, preimage="", reason=""):
    request = ResolvePayoutRequest(action=action, preimage=preimage, reason=reason)
    return actions.resolved(payout, request, ADMIN, at_s, SETTINGS)


def renewed():
    return looked(ask(looked(sent(FAILED), FAILED, EXPIRES_S), "renew", EXPIRES_S), FAILED, EXPIRES_S + 1)


def test_a_payout_that_waits_for_its_winner_or_a_relay_needs_no_admin_unless_it_was_paid_twice():
    stuck = {each: machine.waiting(APPROVED, each, "") for each in WAITS}
    assert [each for each, payout in stuck.items() if not payout.needs_admin] == ["no-address", "relays"]
    assert (APPROVED.needs_admin, replace(stuck["no-address"], doubled=True).needs_admin) == (False, True)


@pytest.mark.rule("payout.approval")
def test_only_an_approved_payout_is_sent_and_nobody_approves_their_own_while_another_could():
    assert [machine.is_to_be_sent(each, 0) for each in (NEW, machine.vetted(APPROVED, "Linked."), APPROVED)] == [
        *(False, False, True)
    ]
    assert offered(NEW, 0, Caller("ann", other_admin_ids=("bob",))) == ["write-off"]
    assert offered(NEW, 0, Caller("ann")) == ["approve", "write-off"]
    assert (machine.approved(NEW, Caller("ann"), None).self_approved, APPROVED.self_approved) == (True, False)
    assert machine.approved(NEW, Caller("alias", linked_ids=("ann",)), None).self_approved
    assert offered(NEW, 0, Caller("alias", other_admin_ids=("bob",), linked_ids=("ann",))) == ["write-off"]
    assert "approve" in offered(NEW, 0, Caller("ann", other_admin_ids=("alias",), linked_ids=("alias",)))


@pytest.mark.rule("payout.once")
@pytest.mark.parametrize("finding", [Pending(), NotFound(), SILENCE, NotSent("The relay is down.")])
def test_an_unknown_outcome_is_looked_up_and_then_shown_to_an_admin_but_brings_no_second_invoice(finding):
    assert looked(sent(SILENCE), finding, SENT_S + 119).status == "paying"
    for at_s in (SENT_S + 120, EXPIRES_S, EXPIRES_S + DAY_S - 1):
        payout = looked(sent(SILENCE), finding, at_s)
        assert payout.waits_for == "unknown"
        assert not machine.is_to_be_sent(payout, at_s)
        assert payout.watched(at_s + 1_000 * DAY_S, SETTINGS) == [payout.current]
        with pytest.raises(Refusal, match="looked up as failed"):
            ask(payout, "renew", at_s)


@pytest.mark.rule("payout.once")
def test_a_new_invoice_needs_expiry_a_failed_look_up_since_then_an_admin_and_one_more_look():
    assert "renew" not in offered(looked(sent(FAILED), FAILED, EXPIRES_S - 1), EXPIRES_S + 5)
    dead = looked(sent(FAILED), FAILED, EXPIRES_S)
    assert offered(dead, EXPIRES_S) == ["look", "renew", "settle", "write-off"]
    assert not machine.is_to_be_sent(dead, EXPIRES_S)
    asked = ask(dead, "renew", EXPIRES_S)
    assert offered(asked, EXPIRES_S) == []
    for finding in (Pending(), SILENCE, receipt(1)):
        after = looked(asked, finding, EXPIRES_S + 1)
        assert not machine.is_to_be_sent(after, EXPIRES_S + 1)
        assert (after.current.payment_hash, after.request) == (invoice(1).payment_hash, None)
    assert (renewed().current, machine.is_to_be_sent(renewed(), EXPIRES_S + 1)) == (None, True)
    revived = looked(looked(renewed(), Pending(), EXPIRES_S + 2), SILENCE, EXPIRES_S + 3)
    assert (revived.waits_for, machine.is_to_be_sent(revived, EXPIRES_S + 3)) == ("unknown", False)
    assert revived.watched(1_000 * DAY_S, SETTINGS) == [*revived.attempts]


@pytest.mark.rule("payout.once")
def test_a_wallet_that_knows_nothing_is_believed_at_expiry_if_it_refused_and_a_day_later_if_not():
    assert "renew" in offered(looked(sent(FAILED), NotFound(), EXPIRES_S), EXPIRES_S)
    for vague in (SILENCE, failure("INTERNAL"), failure("INVENTED_BY_A_WALLET")):
        assert "renew" not in offered(looked(sent(vague), NotFound(), EXPIRES_S), EXPIRES_S)
        assert "renew" in offered(looked(sent(vague), NotFound(), EXPIRES_S + DAY_S), EXPIRES_S + DAY_S)
    assert "renew" not in offered(looked(sent(SILENCE), Pending(), EXPIRES_S + 99 * DAY_S), EXPIRES_S + 99 * DAY_S)


@pytest.mark.rule("payout.once")
def test_a_look_up_says_nothing_of_a_send_that_came_after_it_or_is_still_on_its_way():
    failed = looked(sent(FAILED), FAILED, SENT_S)
    again = sent(SILENCE, failed, at_s=EXPIRES_S - 1)
    assert machine.looked_up(again, failed.current, FAILED, EXPIRES_S + 100, SETTINGS) == again
    assert "renew" not in offered(looked(again, FAILED, EXPIRES_S), EXPIRES_S)


@pytest.mark.rule("payout.once")
def test_a_retry_follows_a_look_up_and_pays_the_same_invoice_from_the_same_wallet():
    failed = looked(sent(FAILED), FAILED, SENT_S)
    assert (failed.waits_for, machine.is_to_be_sent(failed, SENT_S)) == ("failed", False)
    asked = ask(failed, "retry", SENT_S)
    findings = (FAILED, NotFound(), Pending(), SILENCE, receipt(1))
    assert [machine.is_to_be_sent(looked(asked, each, SENT_S), SENT_S) for each in findings] == [
        *(True, True, False, False, False)
    ]
    assert not machine.is_to_be_sent(looked(asked, FAILED, EXPIRES_S), EXPIRES_S)
    for bill, wallet_id in ((invoice(2), "wallet"), (invoice(1), "another")):
        with pytest.raises(ValueError, match="same invoice"):
            machine.sending(asked, bill, wallet_id, SENT_S)


def test_a_send_that_lacked_funds_or_never_left_is_repeated_without_an_admin_but_not_for_ever():
    for outcome, cause in ((failure("INSUFFICIENT_BALANCE"), "funds"), (NotSent("The relay is down."), "wallet")):
        payout, repeats = APPROVED, []
        for _ in range(3):
            payout = looked(sent(outcome, payout), NotFound(), SENT_S)
            repeats.append(machine.is_to_be_sent(payout, SENT_S))
        assert (repeats, payout.waits_for) == ([True, True, False], cause)


@pytest.mark.rule("payout.once", "payout.ledger")
def test_a_failure_that_settles_is_paid_and_alerts_only_if_another_invoice_went_out():
    assert (looked(renewed(), receipt(1), 2_000).status, looked(renewed(), receipt(1), 2_000).doubled) == (
        "paid",
        False,
    )
    second = sent(SILENCE, renewed(), invoice(2, 3_000), at_s=2_000)
    late = looked(second, receipt(1), 2_001, which=0)
    assert (late.status, late.doubled, late.watched(2_002, SETTINGS)) == ("paid", True, [late.attempts[1]])
    both = looked(ask(late, "acknowledge", 2_002), receipt(2), 2_003)
    assert both.doubled
    assert [(each.kind, each.msat) for each in entries_for(second, late) + entries_for(late, both)] == [
        *(("payment", 500_000), ("fee", 2_000), ("double-payment", 500_000), ("fee", 2_000))
    ]
    assert looked(both, receipt(2), 2_004) == both


@pytest.mark.rule("payout.ledger")
def test_an_admin_can_record_a_payment_only_with_its_preimage():
    unknown = looked(sent(SILENCE), SILENCE, EXPIRES_S)
    for wrong in ("", "zz", receipt(2).preimage):
        with pytest.raises(Refusal, match="not the preimage"):
            ask(unknown, "settle", EXPIRES_S, wrong)
    (entry,) = (each for each in entries_for(unknown, ask(unknown, "settle", 0, receipt(1).preimage)) if each.msat)
    assert (ACCOUNTS[entry.kind], entry.preimage) == (("owed", "wallet"), receipt(1).preimage)


@pytest.mark.rule("prize.eligible")
def test_withholding_takes_back_the_debt_but_cannot_recall_a_payment():
    withheld = machine.vetted(APPROVED, "Linked.")
    assert [each.kind for each in entries_for(NEW, APPROVED) + entries_for(APPROVED, withheld)] == [
        *("approval", "withdrawal")
    ]
    assert machine.vetted(withheld, None) == NEW
    assert machine.vetted(sent(SILENCE), "Linked.") == sent(SILENCE)


def test_a_stored_invoice_of_a_deleted_player_is_not_sent_again():
    failed = looked(sent(FAILED), FAILED, SENT_S)
    assert "retry" not in offered(replace(failed, attempts=(replace(failed.current, invoice=None),)), SENT_S)


@pytest.mark.rule("payout.once", "payout.ledger")
@pytest.mark.parametrize("finding", [Pending(), SILENCE, NotSent("The relay is down.")])
def test_what_a_wallet_never_clears_up_can_be_written_off_after_a_day_and_is_then_not_sent(finding):
    stuck, later_s = looked(sent(SILENCE), finding, EXPIRES_S), SENT_S + DAY_S
    assert "write-off" not in offered(stuck, later_s - 1)
    with pytest.raises(Refusal, match="reason"):
        ask(stuck, "write-off", later_s, reason=" ")
    closed = ask(stuck, "write-off", later_s, reason="The wallet is gone")
    assert [ACCOUNTS[each.kind] for each in entries_for(stuck, closed)] == [("owed", "prizes")]
    assert not machine.is_to_be_sent(looked(closed, FAILED, later_s), later_s)
    reopened = ask(closed, "reopen", later_s)
    assert (reopened.current, machine.is_to_be_sent(reopened, later_s)) == (stuck.current, False)
    assert looked(reopened, finding, later_s).waits_for == "unknown"


@pytest.mark.rule("payout.approval")
def test_a_look_up_is_offered_only_while_the_league_would_make_one():
    dead, too_late_s = looked(sent(FAILED), FAILED, EXPIRES_S), EXPIRES_S + SETTINGS.watch_s
    written_off = ask(dead, "write-off", EXPIRES_S, reason="Paid by hand.")
    assert offered(written_off, too_late_s - 1) == ["look", "settle", "reopen"]
    assert offered(written_off, too_late_s) == ["settle", "reopen"]
    assert "look" in offered(dead, too_late_s)
    assert ask(written_off, "reopen", too_late_s).watched(too_late_s, SETTINGS)


def test_a_payout_that_was_written_off_unsent_stays_so_and_needs_a_new_approval_when_reopened():
    closed = ask(machine.waiting(APPROVED, "no-address", ""), "write-off", 0, reason="Paid in cash")
    assert machine.vetted(machine.vetted(closed, "Suspended."), None) == closed
    assert ask(closed, "reopen", 0) == NEW


def test_a_fee_that_no_route_charges_is_not_booked():
    assert [fee_of(each) for each in (-2_000, 2 * 10**18)] == [2_000, None]
