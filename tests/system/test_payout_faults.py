"""Payouts with two copies, short time-outs, and processes that die or freeze."""

from functools import partial

import pytest

from tests.support.lightning import Lightning
from tests.support.payouts import PayoutList, balance_of, finished_with_pot, ledger_of, notices_of, winner
from tests.support.rated_games import advance_to, advance_to_next_day, member, win
from tests.support.waiting import eventually

COPIES = ("payouts", "payouts-2")
QUICK = {"lease_s": 2, "wallet_pay_timeout_s": 2, "unknown_after_s": 0, "invoice_min_life_s": 0}
# Each way in which a wallet can behave, and what it leaves of a payout that no admin has helped.
ENDS_AS = {
    "succeed": "paid",
    "fail": "failed",
    "silent": "unknown",
    "pay_silently": "paid",
    "hang": "unknown",
    "late": "unknown",
    "fail_then_settle": "failed",
}
BEHAVIOURS = tuple(ENDS_AS)
UNDER_WAY = ("hang", "late")
# Where one kill finds the payments. The first two are before an invoice is stored, and the rest after.
# A kill between storing and sending leaves what "silent" leaves: a wallet that has never heard of the payment.
ROUNDS = (
    ("before offer", "after invoice", "before pay_invoice"),
    ("after pay_invoice",),
    ("after lookup_invoice",),
)


@pytest.fixture(scope="module")
def league(module_league):
    return module_league({"payouts": QUICK, "rating": {"season_weeks": 1, "min_moves": 2}}, copies={"payouts": 2})


def won_500(league, pay, **receiver):
    """An approved prize, and its winner."""
    player = winner(league, **receiver)
    pot = finished_with_pot(league, [player, league.sign_in()], fixed_sats=[500])
    pot.wallet.tell(pay=pay)
    pot.approve()
    return pot, player


def kill_both(league):
    for name in COPIES:
        league.kill(name)
    league.wait_ready()


def assert_balanced(pot, paid_sats):
    def agrees():
        entries = pot.ledger()
        return balance_of(entries, "wallet") == pot.wallet.balance_msat and entries

    entries = eventually(agrees, "the ledger agrees with the wallet")
    assert (balance_of(entries, "owed"), balance_of(entries, "prizes")) == (0, 1000 * paid_sats)
    assert sum(each["msat"] for each in entries if each["kind"] == "payment") == 1000 * paid_sats


def bring_to(moment, cases):
    when, step = moment.split()
    # Prepared beforehand, so that no payment has timed out by the time that the last has come to its step.
    approvals, holds = [], []
    for pot, behaviour, player in cases:
        account = player.account if step in ("offer", "invoice") else pot.wallet
        # A payment that is answered at once is never looked up, and one that is under way is not answered.
        pot.wallet.tell(pay="pay_silently" if (behaviour, step) == ("succeed", "lookup_invoice") else behaviour)
        account.tell(**{f"hold_{when}": step})
        approvals.append((pot, pot.approval(player)))
        is_under_way = behaviour in UNDER_WAY and moment == "after pay_invoice"
        holds.append(account.wait_under_way if is_under_way else partial(account.wait_held, step))
    for pot, approval in approvals:
        pot.league.admin.post(f"{pot.admin_path}/approve", **approval)
    for wait in holds:
        wait()


def interrupt(league, moments, cases):
    """Brings each payment to its step, and kills the service there."""
    for moment in moments:
        bring_to(moment, [case[:-1] for case in cases if case[-1] == moment])
    kill_both(league)
    for pot, _, player, _ in cases:
        player.account.release()
        pot.wallet.release()


@pytest.mark.rule("payout.once", "payout.ledger")
def test_each_winner_is_paid_once_or_visibly_waits_wherever_the_service_dies_and_whatever_the_wallet_does(league):
    moments = [moment for each in ROUNDS for moment in each]
    players = {behaviour: [winner(league) for _ in moments] for behaviour in BEHAVIOURS}
    pots = {
        behaviour: finished_with_pot(league, players[behaviour], system="single-elimination", fixed_sats=[500] * 5)
        for behaviour in BEHAVIOURS
    }
    for together in ROUNDS:
        cases = [(pots[b], b, players[b][moments.index(moment)], moment) for b in BEHAVIOURS for moment in together]
        interrupt(league, together, cases)
        for pot, behaviour, player, moment in cases:
            payout = pot.wait_for(player, ENDS_AS[behaviour])
            assert player.account.received == ([500] if payout["status"] == "paid" else []), (behaviour, moment)
            assert payout["status"] == "paid" or (payout["detail"] and "renew" not in payout["actions"])

        issued = {player: len(player.account.invoices) for _, _, player, _ in cases}
        for pot in pots.values():
            pot.wallet.tell(pay="succeed").finish()
        for pot, behaviour, player, _ in cases:
            league.admin.send("POST", pot.resolve_path(player), action="look" if behaviour in UNDER_WAY else "retry")
        for pot, behaviour, player, moment in cases:
            assert not pot.wait_for(player, "paid")["doubled"]
            assert len(player.account.invoices) == issued[player], (behaviour, moment)
            assert player.account.received == [500], (behaviour, moment)
    for pot in pots.values():
        assert len({each["invoice"] for each in pot.wallet.asked("pay_invoice")}) == len(moments)
        assert_balanced(pot, 500 * len(moments))


def kill_while_waiting_for(league, frozen, pots, then_frozen=None):
    """Kills the service once a copy works on each pot, which it cannot finish without the frozen process."""
    working = """SELECT count(DISTINCT coalesce(p.list_id, c.key)) FROM league_payouts.chores c
                 LEFT JOIN league_payouts.payouts p ON p.id = c.key
                 WHERE coalesce(p.list_id, c.key) = ANY($1) AND c.holder IS NOT NULL"""
    eventually(lambda: league.sql(working, [pot.id for pot in pots])[0][0] == len(pots), f"all wait for {frozen}")
    for name in COPIES:
        league.kill(name)
    if then_frozen:
        league.pause(then_frozen)
    league.resume(frozen)


@pytest.mark.long
@pytest.mark.rule("payout.once", "payout.ledger")
def test_the_same_holds_if_it_dies_while_it_locks_the_places_vets_the_winner_or_asks_the_balance(league):
    players = {behaviour: winner(league) for behaviour in BEHAVIOURS}
    pots = {b: finished_with_pot(league, [players[b], league.sign_in()], fixed_sats=[500]) for b in BEHAVIOURS}
    approvals = {behaviour: pot.approval() for behaviour, pot in pots.items()}
    for behaviour, pot in pots.items():
        pot.wallet.tell(pay=behaviour, hold_before="get_balance")
    locked = "SELECT count(*) FROM league_tournaments.tournaments WHERE id = ANY($1) AND places_locked"

    league.pause("tournaments")
    for behaviour, pot in pots.items():
        league.admin.post(f"{pot.admin_path}/approve", **approvals[behaviour])
    kill_while_waiting_for(league, "tournaments", pots.values(), then_frozen="accounts")
    eventually(lambda: league.sql(locked, [pot.id for pot in pots.values()])[0][0] == len(pots), "all are locked")
    kill_while_waiting_for(league, "accounts", pots.values())
    league.wait_ready()
    for pot in pots.values():
        pot.wallet.wait_held("get_balance")
    assert not any(player.account.invoices for player in players.values())
    kill_both(league)

    for pot in pots.values():
        pot.wallet.release()
    for behaviour, pot in pots.items():
        player = players[behaviour]
        if pot.wait_for(player, ENDS_AS[behaviour])["status"] != "paid":
            pot.wallet.tell(pay="succeed").finish()
            league.admin.send("POST", pot.resolve_path(player), action="look" if behaviour in UNDER_WAY else "retry")
        assert not pot.wait_for(player, "paid")["doubled"]
        assert (len(player.account.invoices), player.account.received) == (1, [500]), behaviour
        assert_balanced(pot, 500)


@pytest.mark.long
@pytest.mark.rule("payout.once")
def test_a_copy_that_freezes_with_an_invoice_in_hand_does_not_pay_it_when_it_wakes(league):
    pot, player = won_500(league, "succeed", hold_after="invoice")
    player.account.wait_held("invoice")
    payout_id = pot.payout_of(player)["id"]
    ((holder,),) = league.sql("SELECT holder FROM league_payouts.chores WHERE key = $1", payout_id)
    frozen = COPIES[league.peers["payouts"].index(holder.split()[0])]
    league.pause(frozen)
    try:
        player.account.release()
        eventually(lambda: player.account.received)
    finally:
        league.resume(frozen)
    eventually(lambda: '"overtaken"' in league.log(frozen), "the copy has woken, and dropped its invoice")
    league.wait_ready()
    eventually(lambda: league.admin.send("GET", pot.admin_path).is_success)
    pot.wait_for(player, "paid")
    assert (len(player.account.invoices), player.account.received, len(pot.wallet.asked("pay_invoice"))) == (
        2,
        [500],
        1,
    )


@pytest.mark.rule("payout.once")
def test_a_retry_while_a_payment_has_timed_out_brings_no_second_invoice_and_500_is_paid_in_all(league):
    pot, player = won_500(league, ["late", "succeed"])
    pot.wait_for(player, "unknown", offering="retry")
    league.settle()
    assert notices_of(league.admin)[f"{pot.id}:payouts"] == "payout-stuck"
    assert league.admin.refused("POST", pot.resolve_path(player), action="renew")["rule"] == "payout.once"
    pot.resolve(player, "retry")
    pot.wallet.wait_asked("pay_invoice", times=2)
    pot.wallet.finish()
    pot.wait_for(player, "paid")
    assert (len(player.account.invoices), player.account.received) == (1, [500])
    assert_balanced(pot, 500)


@pytest.mark.rule("payout.once", "payout.ledger")
def test_a_failure_that_settles_after_a_new_invoice_was_paid_is_booked_and_alerts_the_admins(league):
    pot, player = won_500(league, ["fail_then_settle", "succeed"], expiry_s=5)
    pot.wait_for(player, "failed", offering="renew")
    assert len(player.account.tell(expiry_s=None).invoices) == 1
    pot.resolve(player, "renew")
    assert not pot.wait_for(player, "paid")["doubled"]
    pot.wallet.finish()
    doubled = pot.wait_for(player, "paid", offering="acknowledge")
    league.settle()
    assert notices_of(league.admin)[f"{pot.id}:payouts"] == "payout-doubled"
    assert doubled["id"] in [each["id"] for each in league.admin.items("/admin/stuck-payouts")]
    assert_balanced(pot, 500)
    assert balance_of(pot.ledger(), "overpaid") == 500_000
    pot.resolve(player, "acknowledge")
    assert doubled["id"] not in [each["id"] for each in league.admin.items("/admin/stuck-payouts")]


@pytest.mark.rule("payout.once")
def test_a_connection_whose_key_is_lost_is_replaced_and_its_open_payment_is_found_through_the_new_one(league):
    pot, player = won_500(league, "hang")
    pot.wait_for(player, "unknown")
    league.sql("UPDATE league_payouts.wallets SET sealed_uri = reverse(sealed_uri) WHERE pot_id = $1", pot.id)
    league.admin.post(f"{pot.path}/wallet/check")
    eventually(lambda: pot.view()["wallet"]["status"] == "locked")
    league.admin.put(f"{pot.path}/wallet", uri=pot.wallet.another_uri())
    pot.wallet.finish()
    pot.wait_for(player, "paid")
    assert (player.account.received, len(pot.wallet.asked("pay_invoice"))) == ([500], 1)


@pytest.mark.rule("payout.season", "payout.set-address")
def test_mined_sats_are_paid_in_one_payment_from_the_leagues_wallet_after_the_review(league):
    advance_to_next_day(league)
    season = league.admin.post("/admin/seasons", name="Spring")
    ann, bob = winner(league, member(league)), member(league)
    win(league, ann, member(league), moves=2), win(league, ann, member(league), moves=2)
    win(league, bob, member(league), moves=2)
    eventually(lambda: notices_of(bob) == {"lightning-address": "payout-address"})
    wallet = Lightning.of(league).wallet(6_000)
    league.admin.put("/admin/league-wallet", uri=wallet.uri)
    advance_to(league, season["ends_ms"])
    payouts, public = PayoutList(league, f"season-{season['number']}"), f"/seasons/{season['number']}/payouts"
    assert league.admin.refused("GET", payouts.admin_path)["status"] == 404
    assert league.admin.get("/admin/league-wallet")["accruing_sats"] == 6_300

    league.admin.post(f"/admin/seasons/{season['number']}/close-review")
    eventually(lambda: league.admin.get("/admin/league-wallet")["wallet"]["status"] == "connected")
    league.settle()
    funding = league.admin.get("/admin/league-wallet")["funding"]
    assert (funding["status"], funding["due_sats"], wallet.paid) == ("short", 6_300, [])
    assert notices_of(league.admin)["league:pot"] == "payout-league-short"
    payouts.approve()
    payouts.wait_for(ann, "paid"), payouts.wait_for(bob, "no-address")
    assert wallet.paid == [(ann.account.address, 4_200)]
    assert [(each["sats"], bool(each["paid_ms"])) for each in league.guest.items(public, page_size=1)] == [
        *((4_200, True), (2_100, False))
    ]
    assert balance_of(ledger_of(league, "league"), "owed") == -2_100_000
