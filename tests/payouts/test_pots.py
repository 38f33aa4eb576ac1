import pytest
from pydantic import ValidationError

from league_payouts.lightning.wallet_uri import parse_wallet_uri
from league_payouts.pots.funding import funding, unexplained_msat
from league_payouts.pots.sealing import seal, unseal
from league_payouts.settings import Settings

PUBKEY = "79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"
URI = parse_wallet_uri(f"nostr+walletconnect://{PUBKEY}?relay=wss://relay.example&secret={'5e' * 32}")


@pytest.mark.rule("pot.funding")
@pytest.mark.parametrize(
    ("wallet", "held_sats", "status", "missing_sats"),
    [
        ("connected", 5_562, "covered", 0),
        ("connected", 5_561, "short", 1),
        ("connected", 5_501, "short", 61),
        ("unreachable", 9_000, "unknown", 0),
        ("unreachable", None, "unknown", 5_562),
        (None, None, "no-wallet", 5_562),
    ],
)
def test_a_wallet_covers_the_prizes_only_with_a_margin_for_each_fee(wallet, held_sats, status, missing_sats):
    found = funding([5_001, 500], wallet, held_sats, Settings())
    assert (found.status, found.due_sats, found.fee_sats, found.missing_sats) == (status, 5_501, 51 + 10, missing_sats)


@pytest.mark.rule("payout.ledger")
@pytest.mark.parametrize(
    ("balance_sats", "in_flight", "unexplained_sats"),
    [(1_000, [], 0), (900, [], -100), (1_200, [500], 200), (1_000, [500], 0), (495, [500], 0), (400, [500], -90)],
)
def test_a_payment_in_flight_explains_a_lower_balance_and_nothing_else(balance_sats, in_flight, unexplained_sats):
    assert unexplained_msat(1000 * balance_sats, 1_000_000, in_flight, Settings()) == 1000 * unexplained_sats


def test_a_sealed_connection_opens_only_with_its_key_and_unaltered():
    sealed = seal(URI, "k" * 32)
    assert unseal(sealed, "k" * 32) == URI
    assert unseal(sealed, "K" * 32) is None
    assert unseal(sealed[:60] + ("A" if sealed[60] != "A" else "B") + sealed[61:], "k" * 32) is None
    assert sealed != seal(URI, "k" * 32)


def test_a_short_wallet_key_is_refused():
    with pytest.raises(ValidationError, match="at least 32"):
        Settings(wallet_key="hunter2")
