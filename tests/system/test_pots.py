"""Pots' wallets, their funding and their books, through the gateway."""

import asyncpg
import pytest

from league_payouts.lightning.invoice import decode_invoice
from tests.support.lightning import Lightning
from tests.support.payouts import Pot, balance_of, notices_of
from tests.support.tournaments import draft_tournament, new_organiser, open_tournament
from tests.support.trust import member
from tests.support.waiting import eventually


@pytest.fixture
def organiser(league):
    return new_organiser(league)


@pytest.fixture
def pot(league, organiser):
    return new_pot(league, organiser)


def new_pot(league, organiser):
    pot = Pot(league, open_tournament(league, organiser, prizes={"pot_sats": 10_000, "shares_percent": [50, 30, 20]}))
    league.settle()
    return pot


@pytest.mark.rule("pot.own-wallet")
def test_a_pot_takes_only_a_wallet_of_its_own_and_only_from_its_organiser(league, organiser, pot):
    lightning, other, path = Lightning.of(league), new_pot(league, organiser), f"{pot.path}/wallet"
    leagues, others = lightning.wallet(), other.connect(0, organiser)
    league.admin.put("/admin/league-wallet", uri=leagues.uri)
    for uri in (leagues.uri, leagues.another_uri()):
        assert "the league's wallet" in organiser.refused("PUT", path, uri=uri)["detail"]
    for uri in (others.uri, others.another_uri()):
        assert "another tournament" in organiser.refused("PUT", path, uri=uri)["detail"]
    assert league.admin.refused("PUT", "/admin/league-wallet", uri=others.uri)["rule"] == "pot.own-wallet"
    assert new_organiser(league).refused("PUT", path, uri=lightning.wallet().uri)["status"] == 403
    assert "nostr+walletconnect://" in organiser.refused("PUT", path, uri="ann@wallet.example")["detail"]
    foreign = others.uri.replace("relay=ws", "relay=wss%3A%2F%2Frelay.example&was=ws")
    assert "outside this sandbox" in organiser.refused("PUT", path, uri=foreign)["detail"]
    assert pot.view()["wallet"] is None

    same_service = others.uri.partition("&secret=")[0] + f"&secret={'07' * 32}"
    assert "another tournament" in organiser.refused("PUT", path, uri=same_service)["detail"]
    organiser.put(path, uri=f"{same_service}&lud16={pot.id}%40wallet.example")

    organiser.delete(f"{other.path}/wallet")
    assert organiser.put(path, uri=others.uri)["status"] == "checking"
    eventually(lambda: pot.view(organiser)["wallet"]["status"] == "connected")
    assert (pot.view(league.guest)["wallet"], other.view()["wallet"]) == (None, None)


def test_a_connection_that_cannot_pay_says_why_and_a_drafts_pot_is_private_and_goes_with_it(league, organiser, pot):
    pot.connect(20_000, methods=["get_info", "get_balance", "make_invoice"])
    assert "does not allow lookup_invoice, pay_invoice" in pot.view()["wallet"]["problem"]
    assert (pot.view()["funding"]["status"], pot.view()["takes_top_ups"]) == ("unknown", False)

    draft = Pot(league, draft_tournament(league, organiser, prizes={"fixed_sats": [21]}))
    assert draft.view(organiser)["set_sats"] == 21
    assert league.guest.refused("GET", draft.path)["status"] == 404
    freed = draft.connect(0, organiser)
    assert league.guest.refused("POST", "/top-ups", pot_id=draft.id, sats=21)["status"] == 404
    organiser.delete(draft.tournament["path"])
    league.settle()
    organiser.put(f"{pot.path}/wallet", uri=freed.uri)


@pytest.mark.rule("pot.funding", "pot.shown")
def test_a_short_pot_warns_until_anyone_has_topped_it_up(league, organiser, pot):
    def warned():
        league.settle()
        return [notices_of(each).get(f"{pot.id}:pot") for each in (organiser, league.admin)]

    assert (pot.view(league.guest)["funding"]["status"], warned()) == ("no-wallet", ["payout-short"] * 2)
    assert league.guest.refused("POST", "/top-ups", pot_id=pot.id, sats=100)["rule"] == "pot.funding"
    pot.connect(10_000, organiser)
    short = {"status": "short", "due_sats": 10_000, "fee_sats": 100, "missing_sats": 100}
    assert (pot.view(league.guest)["funding"], warned()) == (short, ["payout-short"] * 2)

    top_up = league.guest.post("/top-ups", pot_id=pot.id, sats=2_100)
    assert top_up["status"] == "open"
    league.guest.post(f"/sandbox/top-ups/{top_up['id']}/pay")
    eventually(lambda: pot.view()["wallet"]["balance_sats"] == 12_100)
    shown = pot.view(league.guest)
    assert (shown["funding"]["status"], shown["pot_sats"], warned()) == ("covered", 10_000, [None, None])
    assert [each["sats"] for each in shown["prizes"]] == [5_000, 3_000, 2_000]
    assert league.guest.get(f"/top-ups/{top_up['id']}")["status"] == "arrived"
    assert [(each["kind"], each["msat"]) for each in pot.ledger()] == [("opening", 10_000_000), ("top-up", 2_100_000)]


def test_strangers_use_up_only_their_own_top_ups_even_if_the_wallet_refuses_them(league, organiser, pot):
    pot.connect(0, organiser)
    for sats in (0, -5, 100_000_001):
        assert league.guest.refused("POST", "/top-ups", pot_id=pot.id, sats=sats)["status"] == 422
    pot.wallet.tell(errors={"make_invoice": "RATE_LIMITED"})
    answers = [league.guest.send("POST", "/top-ups", pot_id=pot.id, sats=1) for _ in range(21)]
    assert [each.status_code for each in answers] == [503] * 20 + [429]
    assert len(pot.wallet.asked("make_invoice")) == 20

    pot.wallet.tell(errors={})
    assert "Trusted player" in league.sign_in().refused("POST", "/me/top-ups", pot_id=pot.id, sats=1)["detail"]
    for known in (organiser, member(league)):
        invoice = known.post("/me/top-ups", pot_id=pot.id, sats=1)["invoice"]
        assert decode_invoice(invoice).description == "Prize pot: Satoshi Open"


@pytest.mark.rule("payout.ledger")
def test_the_ledger_follows_the_wallet_and_the_database_lets_nobody_rewrite_it(league, organiser, pot):
    wallet = pot.connect(11_000, organiser)
    wallet.withdraw(999)
    organiser.post(f"{pot.path}/wallet/check")
    eventually(lambda: pot.view()["wallet"]["outside_sats"] == -1_000)
    assert balance_of(pot.ledger(), "wallet") == wallet.balance_msat == 10_000_000
    assert pot.view()["funding"]["status"] == "short"

    for statement in ("UPDATE {} SET msat = 1", "DELETE FROM {}", "TRUNCATE {}"):
        with pytest.raises(asyncpg.RaiseError, match="only ever appended"):
            league.sql(statement.format("league_payouts.ledger"))
    insert = (
        "INSERT INTO league_payouts.ledger (at_ms, kind, debit, credit, msat, pot_id) VALUES (0, $1, $2, $3, 1, '')"
    )
    for values in (("approval", "prizes", None), ("approval", "owed", "owed"), ("payment", "owed", "prizes")):
        with pytest.raises(asyncpg.IntegrityConstraintViolationError):
            league.sql(insert, *values)

    organiser.delete(f"{pot.path}/wallet")
    assert [each["kind"] for each in pot.ledger()] == ["opening", "outside-out", "closing"]
    assert balance_of(pot.ledger(), "wallet") == 0
    assert league.sql("SELECT sealed_uri FROM league_payouts.wallets WHERE pot_id = $1", pot.id)[0][0] is None


def test_a_sandbox_hands_out_wallets_that_can_be_connected(league, organiser, pot):
    made = league.guest.post("/sandbox/wallets", sats=20_000)
    organiser.put(f"{pot.path}/wallet", uri=made["uri"])
    eventually(lambda: pot.view()["funding"]["status"] == "covered")
    assert made["address_domain"] == "wallet.sandbox"
