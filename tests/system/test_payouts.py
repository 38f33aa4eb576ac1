"""From final places to paid winners, through the gateway. Crashes and seasons are in test_payout_faults.py."""

import hashlib
import re
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.lightning import Lightning
from tests.support.payouts import Pot, balance_of, finished_with_pot, notices_of, publish_address, winner
from tests.support.rooms import picture, upload
from tests.support.tournament_play import IN_ROOMS, KNOCKOUT, Running
from tests.support.tournaments import open_tournament
from tests.support.waiting import eventually


def winners(league, count):
    return [winner(league) for _ in range(count)]


def told(league, player):
    league.settle()
    return list(notices_of(player).values())


@pytest.mark.rule("payout.approval", "payout.address", "payout.ledger", "pot.shown", "pot.funding", "prize.eligible")
def test_winners_are_paid_in_full_once_approved_and_the_books_agree_with_the_wallet(league):
    ann, bob = players = winners(league, 2)
    pot = finished_with_pot(league, players, wallet_sats=2_000, pot_sats=1_001, shares_percent=[50, 30, 20])
    assert [(each["player_id"], each["sats"]) for each in pot.view(league.guest)["winners"]] == [
        *((ann.id, 500), (bob.id, 300))
    ]
    assert notices_of(league.admin)[f"{pot.id}:payouts"] == "payout-approve"
    first, _ = ann.account, winner(league, ann)
    approval = pot.approval()
    assert ann.refused("POST", f"{pot.admin_path}/approve", **approval)["status"] == 403
    assert (pot.wallet.asked("pay_invoice"), ann.account.asked()) == ([], [])

    with ThreadPoolExecutor(4) as threads:
        clicks = threads.map(lambda _: league.admin.send("POST", f"{pot.admin_path}/approve", **approval), range(4))
    assert sorted(each.status_code for each in clicks) == [200, 409, 409, 409]
    receipt, _ = (pot.wait_for(each, "paid") for each in players)
    assert (first.received, ann.account.received, bob.account.received) == ([], [500], [300])
    assert hashlib.sha256(bytes.fromhex(receipt["preimage"])).hexdigest() == ann.account.invoices[0]["payment_hash"]
    shown = pot.view(league.guest)
    assert (shown["status"], shown["set_sats"], shown["pot_sats"], shown["remainder_sats"]) == ("paid", 1_001, 201, 201)
    mine = ann.get("/me/winnings")
    assert (mine["paid_sats"], mine["unpaid_sats"], mine["items"][0]["actions"]) == (500, 0, [])
    assert (told(league, ann), notices_of(league.admin).get(f"{pot.id}:payouts")) == (["payout-paid"], None)

    eventually(lambda: pot.view()["wallet"]["balance_sats"] == 1_198)
    entries = pot.ledger()
    assert {name: balance_of(entries, name) for name in ("wallet", "owed", "prizes", "fees", "outside")} == {
        "wallet": 1_198_000,
        "owed": 0,
        "prizes": 800_000,
        "fees": 2_000,
        "outside": -2_000_000,
    }
    assert receipt["preimage"] in [each["preimage"] for each in entries if each["kind"] == "payment"]
    assert not any(str(cell).startswith(("=", "+", "-", "@")) for each in entries for cell in each.values())
    assert "may be" in league.admin.refused("POST", f"{pot.admin_path}/withdraw", reason="Too late")["detail"]


@pytest.mark.rule("payout.approval", "pot.own-wallet")
def test_approval_locks_the_places_until_it_is_withdrawn_and_a_correction_needs_a_new_one(league):
    ann, bob = players = winners(league, 2)
    leagues = Lightning.of(league).wallet(100_000)
    league.admin.put("/admin/league-wallet", uri=leagues.uri)
    pot = finished_with_pot(league, players, wallet_sats=None, fixed_sats=[500])
    ((pairing, game),) = pot.games()
    correction = {"seeds": game["seeds"], "places": game["places"][::-1], "reason": "Entered the wrong way round"}
    stale = pot.approval()
    pot.approve()
    pot.wait_for(ann, "wallet")
    assert "withdraw" in league.admin.refused("PUT", pot.game_path(pairing, game), **correction)["detail"]

    assert league.admin.post(f"{pot.admin_path}/withdraw", reason="A protest")["status"] == "unapproved"
    league.settle()
    league.admin.put(pot.game_path(pairing, game), **correction)
    league.settle()
    assert "have changed" in league.admin.refused("POST", f"{pot.admin_path}/approve", **stale)["detail"]
    assert {each: payout["status"] for each, payout in pot.payouts().items()} == {bob.id: "unapproved"}
    assert (ann.get("/me/winnings")["items"], told(league, ann), balance_of(pot.ledger(), "owed")) == ([], [], 0)

    pot.approve()
    pot.wait_for(bob, "wallet")
    pot.connect(100)
    pot.wait_for(bob, "funds")
    assert bob.account.asked() == []
    pot.wallet.deposit(500)
    league.admin.post(f"{pot.path}/wallet/check")
    pot.wait_for(bob, "paid")
    assert (ann.account.received, bob.account.received, leagues.paid) == ([], [500], [])


@pytest.mark.rule("payout.approval")
def test_a_payout_that_a_dispute_holds_up_says_so_and_is_paid_once_the_result_is_upheld(league):
    run = Running(league, winners(league, 2), prizes={"fixed_sats": [500]}, **KNOCKOUT, **IN_ROOMS)
    [game], pot = run.open_games(), Pot(league, {"id": run.id})
    pot.connect(1_000)
    run.win(game, 1)
    room = run.match(game)
    assert upload(run[2], room, picture()).is_success
    run[2].post(f"{room['path']}/dispute", grounds="other", text="He had help.")
    [dispute] = run.desk()["items"]

    pot.approve()
    eventually(lambda: "disputed" in pot.payout_of(run[1])["detail"])
    [own] = run[1].get("/me/winnings")["items"]
    assert (own["status"], "disputed" in own["detail"], pot.wallet.asked("pay_invoice")) == ("approving", True, [])
    league.admin.delete(f"{run.path}/desk/{dispute['id']}")
    assert (pot.wait_for(run[1], "paid")["detail"], run[1].account.received) == ("", [500])


@pytest.mark.rule("payout.address", "payout.no-address", "payout.changed-address")
def test_an_address_that_is_missing_or_has_changed_waits_for_an_admin(league):
    ann, bob = league.sign_in(), winner(league)
    pot = finished_with_pot(league, [ann, bob], fixed_sats=[500, 300])
    approval, approved = pot.approval(), bob.account
    wrong = [each | {"address": "thief@wallet.example"} for each in approval["payouts"]]
    refusal = league.admin.refused("POST", f"{pot.admin_path}/approve", **approval | {"payouts": wrong})
    assert refusal["rule"] == "payout.address"
    pot.wallet.tell(errors={"get_balance": "INTERNAL"})
    league.admin.post(f"{pot.admin_path}/approve", **approval)
    assert not pot.wait_for(ann, "no-address")["needs_admin"]
    assert pot.wait_for(bob, "wallet")["needs_admin"]
    assert "payout-no-address" in told(league, ann)
    assert ann.get("/me/winnings")["needs_address"]

    winner(league, ann), winner(league, bob)
    pot.wallet.tell(errors={})
    assert ann.post("/me/winnings/check-address")["address"] == ann.account.address
    pot.resolve(bob, "retry")
    assert "was added" in pot.wait_for(ann, "new-address")["detail"]
    changed = pot.wait_for(bob, "new-address")
    assert (changed["approved_address"], changed["profile"]["address"]) == (approved.address, bob.account.address)
    assert changed["id"] in [each["id"] for each in league.admin.items("/admin/stuck-payouts")]
    assert (told(league, ann), notices_of(league.admin)[f"{pot.id}:payouts"]) == (["payout-waiting"], "payout-stuck")
    assert pot.wallet.asked("pay_invoice") == []

    league.admin.post(f"{pot.path}/wallet/check")
    pot.approve()
    pot.wait_for(ann, "paid"), pot.wait_for(bob, "paid")
    assert (ann.account.received, bob.account.received, approved.received) == ([500], [300], [])


@pytest.mark.rule("payout.set-address")
def test_whoever_enters_for_a_prize_without_an_address_is_asked_for_one(league):
    ann, bob, cat = league.sign_in(), winner(league), league.sign_in()
    cat.post(f"{open_tournament(league)['path']}/entry")
    tournament = open_tournament(league, prizes={"fixed_sats": [21]})
    for player in (bob, ann):
        player.post(f"{tournament['path']}/entry")
    eventually(lambda: told(league, ann) == ["payout-address"])
    eventually(lambda: bob.get("/me/winnings")["profile"]["status"] == "found")
    assert [each.get("/me/winnings")["needs_address"] for each in (ann, bob, cat)] == [True, False, False]
    assert told(league, bob) == told(league, cat) == []
    winner(league, ann).post("/me/winnings/check-address")
    assert (told(league, ann), ann.get("/me/winnings")["needs_address"]) == ([], False)


@pytest.mark.rule("payout.invoice-check")
def test_an_amount_outside_the_receivers_limits_stays_owed_and_is_not_clamped_or_looped(league):
    players = [winner(league, min_msat=1_000_000, max_msat=5_000_000) for _ in range(4)]
    pot = finished_with_pot(league, players, fixed_sats=[5_001, 5_000, 1_000, 999])
    pot.approve()
    assert "at most 5,000 sats" in pot.wait_for(players[0], "receiver")["detail"]
    assert "at least 1,000 sats" in pot.wait_for(players[3], "receiver")["detail"]
    pot.wait_for(players[1], "paid"), pot.wait_for(players[2], "paid")
    assert [each.account.received for each in players] == [[], [5_000], [1_000], []]
    assert balance_of(pot.ledger(), "owed") == -6_000_000
    assert "at least" in players[3].get("/me/winnings")["items"][0]["detail"]
    unpaid = [pot.payout_of(players[index])["id"] for index in (0, 3)]
    eventually(lambda: not league.sql("SELECT FROM league_payouts.chores WHERE key = ANY($1)", unpaid))


@pytest.mark.rule("payout.invoice-check")
def test_a_bad_invoice_or_an_unreachable_receiver_leaves_the_prize_owed_with_the_reason(league):
    faults = {
        "should be for": {"amount_error_msat": 1_000},
        "is for mainnet": {"network": "mainnet"},
        "has expired": {"expiry_s": -5},
        "is damaged": {"garble_invoice": True},
        "out of order": {"errors": {"offer": 503}},
    }
    players = [winner(league, **fault) for fault in faults.values()]
    pot = finished_with_pot(league, players, system="single-elimination", fixed_sats=[100] * 5)
    pot.approve()
    for player, reason in zip(players, faults, strict=True):
        assert reason in pot.wait_for(player, "receiver")["detail"]
    assert pot.wallet.asked("pay_invoice") == []
    players[-1].account.tell(errors={})
    pot.resolve(players[-1], "retry")
    pot.wait_for(players[-1], "paid")


@pytest.mark.rule("payout.invoice-check")
def test_a_name_is_tried_in_lower_case_then_as_typed_and_failing_both_the_admin_sees_why(league):
    lightning, domain, players = Lightning.of(league), secrets.token_hex(6), [league.sign_in() for _ in range(3)]
    lower, typed = (lightning.address(f"{name}@w{domain}.example") for name in ("winner", "Second"))
    for player, name in zip(players, ("Winner", "Second", "Nobody"), strict=True):
        publish_address(league, player, f"{name}@W{domain}.Example")
    pot = finished_with_pot(league, players, fixed_sats=[500, 300, 200])
    pot.approve()
    pot.wait_for(players[0], "paid"), pot.wait_for(players[1], "paid")
    assert (lower.received, typed.received) == ([500], [300])
    assert "does not know this address" in pot.wait_for(players[2], "receiver")["detail"]


@pytest.mark.rule("payout.once")
def test_a_payment_that_failed_and_then_settled_is_found_before_any_retry(league):
    ann, _ = players = winners(league, 2)
    pot = finished_with_pot(league, players, fixed_sats=[500])
    pot.wallet.tell(pay=["fail_then_settle", "succeed"])
    pot.approve()
    pot.wait_for(ann, "failed", offering="retry")
    assert league.admin.refused("POST", pot.resolve_path(ann), action="renew")["rule"] == "payout.once"
    assert league.admin.refused("DELETE", f"{pot.path}/wallet")["rule"] == "payout.once"
    pot.wallet.tell(hold_before="lookup_invoice")
    pot.resolve(ann, "retry")
    pot.wallet.finish()
    pot.wallet.release()
    assert not pot.wait_for(ann, "paid")["doubled"]
    assert (ann.account.received, len(ann.account.invoices)) == ([500], 1)


@pytest.mark.rule("payout.once", "payout.ledger")
def test_a_payment_is_still_found_after_a_write_off_and_a_change_to_another_wallet_of_the_same_service(league):
    ann, _ = players = winners(league, 2)
    pot = finished_with_pot(league, players, fixed_sats=[500])
    pot.wallet.tell(pay="fail_then_settle")
    pot.approve()
    pot.wait_for(ann, "failed", offering="write-off")
    pot.resolve(ann, "write-off", reason="Paid in cash")
    shown, mine = pot.view(league.guest), ann.get("/me/winnings")
    assert (shown["status"], shown["funding"]["due_sats"], shown["winners"][0]["written_off"]) == ("paid", 0, True)
    assert (mine["unpaid_sats"], balance_of(pot.ledger(), "owed"), told(league, ann)) == (0, 0, [])
    assert "Paid in cash" in mine["items"][0]["detail"]

    league.admin.put(f"{pot.path}/wallet", uri=re.sub(r"secret=\w+", f"secret={secrets.token_hex(32)}", pot.wallet.uri))
    pot.wallet.finish()
    assert pot.wait_for(ann, "paid")["doubled"]
    assert league.gauge("payouts", "league_payouts_doubled") == 1
    assert [balance_of(pot.ledger(), account) for account in ("owed", "prizes")] == [0, 500_000]
    pot.resolve(ann, "acknowledge")
    assert league.gauge("payouts", "league_payouts_doubled") == 0


@pytest.mark.rule("prize.eligible", "payout.approval")
def test_a_linked_account_wins_nothing_and_an_admin_leaves_their_own_prize_to_another(league):
    second, admin = players = winners(league, 2)
    pot = finished_with_pot(league, players, fixed_sats=[500, 300])
    approval = pot.approval(second)
    league.admin.post(f"/admin/players/{league.sign_in().id}/links", player_ids=[second.id])
    league.admin.send("POST", f"{pot.admin_path}/approve", **approval)
    assert "linked" in pot.wait_for(second, "withheld")["detail"]
    shown = pot.view(league.guest)
    assert ([each["player_id"] for each in shown["winners"]], shown["remainder_sats"]) == ([admin.id], 500)

    alias = league.sign_in()
    league.admin.post(f"/admin/players/{admin.id}/links", player_ids=[alias.id])
    for own in (admin, alias):
        league.admin.put(f"/admin/players/{own.id}/roles", roles=["admin"])
        try:
            assert pot.payouts(own)[admin.id]["needs_other_admin"]
            assert own.refused("POST", f"{pot.admin_path}/approve", **pot.approval(admin))["status"] == 403
        finally:
            league.admin.put(f"/admin/players/{own.id}/roles", roles=[])
    pot.approve()
    assert not pot.wait_for(admin, "paid")["self_approved"]
    assert (second.account.asked(), balance_of(pot.ledger(), "owed")) == ([], 0)
