"""A restored league's payout of 500 sats, against what its wallet's history says."""

import hashlib
from dataclasses import replace

import pytest

from league_payouts.lightning.history import LABEL_KEY, Movement, latest_of, movements_of
from league_payouts.lightning.outcomes import Settled
from league_payouts.payments import actions, machine
from league_payouts.payments.bookkeeping import entries_for
from league_payouts.payments.payout import Attempt, Payout
from league_payouts.restores.evidence import Evidence, FoundPayment, judged, least_balance_msat
from league_payouts.settings import Settings
from league_runtime.caller import Caller

pytestmark = pytest.mark.rule("payout.restore")

SETTINGS = Settings()
HELD = Payout("p", "list", "pot", "ann", place=1, sats=500, since_ms=0, hold="paused")
PREIMAGE = "01" * 32
HASH = hashlib.sha256(bytes.fromhex(PREIMAGE)).hexdigest()
OWN = FoundPayment(HASH, "f", "pot", "wallet", 500_000, 2_000, 1_000, "paid", PREIMAGE, HELD.label)
UNLABELLED = replace(OWN, label="")
TOLD = {"type": "outgoing", "payment_hash": HASH, "amount": 500_000, "created_at": 1_000, "preimage": PREIMAGE}


def test_a_label_outlives_the_payouts_id_and_tells_winners_and_lists_apart():
    others = [replace(HELD, player_id="bob"), replace(HELD, list_id="season-1")]
    assert replace(HELD, id="listed anew").label == HELD.label not in [each.label for each in others]


def test_a_payment_with_its_label_and_amount_pays_it_even_while_paused_and_is_booked_in_full():
    paid = judged(HELD, Evidence(paused=True, found=[OWN]))
    assert (paid.status, paid.hold, paid.doubled) == ("paid", None, False)
    booked = [(each.kind, each.msat) for each in entries_for(HELD, paid)]
    assert booked == [("approval", 500_000), ("payment", 500_000), ("fee", 2_000)]


@pytest.mark.parametrize(
    ("evidence", "hold"),
    [
        (Evidence(), None),
        (Evidence(paused=True), "paused"),
        (Evidence(unread=True), "reading"),
        (Evidence(problem="It cannot be read."), "no-history"),
        (Evidence(found=[UNLABELLED]), "found"),
        (Evidence(found=[replace(UNLABELLED, msat=70_000)]), "found"),
        (Evidence(found=[replace(UNLABELLED, dismissed=True)]), None),
        (Evidence(found=[replace(OWN, label="of someone who no longer wins")]), "found"),
        (Evidence(found=[replace(OWN, msat=300_000, dismissed=True)]), "found"),
        (Evidence(found=[replace(OWN, preimage=None)]), "found"),
        (Evidence(found=[replace(OWN, preimage=None, state="under-way")]), "under-way"),
        (Evidence(found=[replace(UNLABELLED, preimage=None, state="under-way")]), "under-way"),
        (Evidence(found=[replace(OWN, preimage=None, state="failed")]), "found"),
        (Evidence(found=[replace(UNLABELLED, preimage=None, state="failed", msat=70_000)]), None),
    ],
)
def test_it_goes_on_only_if_a_whole_history_has_nothing_that_may_be_its_payment(evidence, hold):
    after = judged(HELD, evidence)
    assert (after.status, after.hold) == ("unapproved", hold)
    can_lift = "confirm-unpaid" in actions.offered(after, Caller("admin"), 0, SETTINGS)
    assert can_lift == (hold in ("found", "no-history"))


def test_nobody_lifts_the_hold_of_their_own_payout_while_another_admin_could():
    held = judged(HELD, Evidence(problem="It cannot be read."))
    assert "confirm-unpaid" not in actions.offered(held, Caller("ann", other_admin_ids=("bob",)), 0, SETTINGS)


def test_the_backups_own_invoice_is_still_watched_when_a_later_one_turns_out_paid():
    preimage = "02" * 32
    first = Attempt(hashlib.sha256(bytes.fromhex(preimage)).hexdigest(), "wallet", "lnbc", 900, 300)
    paid = judged(replace(HELD, status="paying", attempts=(first,)), Evidence(found=[OWN]))
    assert (paid.doubled, [each.payment_hash for each in paid.watched(1_000, SETTINGS)]) == (
        False,
        [first.payment_hash],
    )
    assert machine.settled(paid, first.payment_hash, Settled(preimage, 0)).doubled


def test_a_payment_that_is_found_after_the_payout_was_paid_again_alerts_the_admins():
    preimage = "02" * 32
    again = replace(OWN, preimage=preimage, payment_hash=hashlib.sha256(bytes.fromhex(preimage)).hexdigest())
    paid = judged(HELD, Evidence(found=[again]))
    twice = judged(paid, Evidence(found=[OWN]))
    assert (twice.doubled, entries_for(paid, twice)[0].kind) == (True, "double-payment")


def test_a_whole_history_accounts_for_the_balance():
    movements = [
        Movement("booked", True, 100_000, "paid", 900, fee_msat=1_000),
        Movement("paid", True, 500_000, "paid", 1_100, fee_msat=2_000),
        Movement("under way", True, 300_000, "under-way", 1_100, fee_msat=0),
        Movement("failed", True, 200_000, "failed", 1_100),
        Movement("earlier income", False, 50_000, "paid", 900, settled_at_s=900, preimage=PREIMAGE),
        Movement("income", False, 700_000, "paid", 900, settled_at_s=1_100, preimage=PREIMAGE),
    ]
    least = least_balance_msat(10_000_000, 1_000, movements, {"booked"}, {"paid": 500_000, "old": 40_000}, SETTINGS)
    assert least == 1000 * (10_000 + 700 - 502 - 310 - 50)


def test_a_history_is_read_as_wallets_write_it():
    told = TOLD | {"payment_hash": HASH.upper(), "amount": -500_000, "metadata": {LABEL_KEY: "label"}}
    failed = TOLD | {"state": "failed", "preimage": ""}
    (movement,) = latest_of(movements_of({"transactions": [told, failed, told]}))
    assert movement == Movement(HASH, True, 500_000, "paid", 1_000, preimage=PREIMAGE, label="label")
    (unproven,) = movements_of({"transactions": [TOLD | {"state": "settled", "preimage": "ff" * 32}]})
    assert (unproven.state, unproven.preimage) == ("paid", None)
    assert movements_of({"transactions": None}) == []


@pytest.mark.parametrize(
    "odd",
    [None, {}, TOLD | {"type": []}, TOLD | {"amount": 0.5}, TOLD | {"created_at": 10**13}, TOLD | {"payment_hash": 1}],
)
def test_one_entry_that_cannot_be_read_spoils_the_history(odd):
    assert movements_of({"transactions": [TOLD, odd]}) is movements_of({}) is None
