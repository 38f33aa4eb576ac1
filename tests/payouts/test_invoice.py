import pytest
from bech32 import CHARSET, bech32_encode
from coincurve import PrivateKey
from hypothesis import given, settings
from hypothesis import strategies as st

from league_cli.stand_ins.lightning import bolt11
from league_payouts.lightning.answers import state_of
from league_payouts.lightning.invoice import BadInvoice, Invoice, check_invoice, decode_invoice
from league_payouts.lightning.outcomes import Failed, Pending, Settled, Unknown

# The cup of coffee among the examples of BOLT 11 (by the Lightning specification's contributors, CC BY 4.0).
COFFEE = (
    "lnbc2500u1pvjluezsp5zyg3zyg3zyg3zyg3zyg3zyg3zyg3zyg3zyg3zyg3zyg3zyg3zygspp5qqqsyqcyq5rqwzqfqqqsyqcyq5rqwzqfqqq"
    "syqcyq5rqwzqfqypqdq5xysxxatsyp3k7enxv4jsxqzpu9qrsgquk0rl77nj30yxdy8j9vdx85fkpmdla2087ne0xh8nhedh8w27kyke0lp53u"
    "t353s06fv3qfegext0eh0ymjpf39tuven09sam30g4vgpfna3rh"
)
NODE, NOW_S = b"\x01" * 32, 1_800_000_000
SECRET, HASH, TEXT = ("s", bytes(32)), ("p", b"\x02" * 32), ("d", b"Prize")
# The SHA-256 of 32 zero bytes.
ZEROS, HASH_OF_ZEROS = "00" * 32, "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"


def written(*more, fields=(SECRET, HASH, TEXT), network="mainnet", amount_msat=500_000):
    return bolt11.encode(NODE, network, amount_msat, NOW_S, [*fields, *more])


def fault(text, **changes):
    checked = check_invoice(text, **{"amount_msat": 500_000, "network": "mainnet", "now_s": NOW_S} | changes)
    return checked.fault if isinstance(checked, BadInvoice) else None


def test_the_specifications_example_is_read_and_the_stand_in_writes_it():
    payment_hash = "0001020304050607080900010203040506070809000102030405060708090102"
    payee = "03e7156ae33b0a208d0744199163177e909e80176e55d97a2f221ede0f934dd9ad"
    expected = Invoice(COFFEE, "mainnet", 250_000_000, payment_hash, 1496314658, 1496314718, "1 cup coffee", payee)
    assert decode_invoice(COFFEE) == decode_invoice(f" LIGHTNING:{COFFEE.upper()}\n") == expected

    key = bytes.fromhex("e126f68f7eafcc8b74f54d269fe206be715000f94dac067d1c04a8ca3b2db734")
    fields = [("s", b"\x11" * 32), ("p", bytes.fromhex(payment_hash)), ("d", b"1 cup coffee"), ("x", 60)]
    assert bolt11.encode(key, "mainnet", 250_000_000, 1496314658, [*fields, ("9", bolt11.FEATURES)]) == COFFEE


@pytest.mark.rule("payout.invoice-check")
@pytest.mark.parametrize(
    ("amount_msat", "prefix"),
    [(1, "lnbc10p1"), (1_000, "lnbc10n1"), (500_000, "lnbc5u1"), (2 * 10**9, "lnbc20m1"), (10**11, "lnbc11")],
)
def test_the_amount_must_be_exact_in_every_unit(amount_msat, prefix):
    text = written(amount_msat=amount_msat)
    assert text.startswith(prefix)
    assert [fault(text, amount_msat=amount_msat + off) for off in (-1, 0, 1)] == ["amount", None, "amount"]
    assert fault(written(amount_msat=None), amount_msat=amount_msat) == "amount"


@pytest.mark.rule("payout.invoice-check")
def test_the_network_must_be_the_leagues():
    for issued in bolt11.PREFIXES:
        for own in bolt11.PREFIXES:
            assert fault(written(network=issued), network=own) == (None if issued == own else "network")


@pytest.mark.rule("payout.invoice-check")
def test_an_invoice_must_outlive_the_payments_start_and_lasts_an_hour_unless_it_says_otherwise():
    assert [fault(written(), now_s=NOW_S + age_s) for age_s in (3_599, 3_600)] == [None, "expired"]
    assert [fault(written(("x", 60)), now_s=NOW_S + age_s, min_life_s=20) for age_s in (40, 41)] == [None, "expired"]


def test_a_payment_hash_is_used_once():
    assert (fault(written(), seen={"02" * 32}), fault(written(), seen={"03" * 32})) == ("reused", None)


def test_unknown_fields_and_optional_features_are_passed_over_and_a_named_payee_is_checked():
    assert fault(written(("r", bytes(51)), ("9", 1 << 99), ("n", PrivateKey(NODE).public_key.format()))) is None


MALFORMED = {
    "no payment hash": written(fields=[SECRET, TEXT]),
    "no payment secret": written(fields=[HASH, TEXT]),
    "either a description": written(("h", bytes(32))),
    "a description or the hash": written(fields=[SECRET, HASH]),
    "repeated": written(("p", bytes(32))),
    "wrong length": written(fields=[SECRET, ("p", bytes(31)), TEXT]),
    "unknown feature 100": written(("9", 1 << 100)),
    "expiry that makes no sense": written(("x", 2**60)),
    "signature that is not valid": written(("n", PrivateKey(b"\x09" * 32).public_key.format())),
    "damaged": COFFEE.replace("2500u", "2600u"),
    "is damaged": COFFEE.capitalize(),
    "no invoice at all": "",
    "longer than 7,089": "lnbc1" + "q" * 8_000,
    "fraction of a millisat": bech32_encode("lnbc11p", [0] * 200),
    "cannot be read": bech32_encode("lnbc5x", [0] * 200),
    "cut short": bech32_encode("lnbc5u", [0] * 20),
}


@pytest.mark.parametrize("reason", MALFORMED)
def test_a_malformed_invoice_is_refused_with_its_fault(reason):
    assert reason in decode_invoice(MALFORMED[reason]).reason


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.dictionaries(st.integers(0, len(COFFEE) - 17), st.integers(0, 31), min_size=1, max_size=4))
def test_an_altered_invoice_with_a_mended_checksum_is_never_the_payees(changes):
    words = [CHARSET.index(each) for each in COFFEE[10:-6]]
    altered = bech32_encode("lnbc2500u", [changes.get(at, word) for at, word in enumerate(words)])
    decoded = decode_invoice(altered)
    assert altered == COFFEE or isinstance(decoded, BadInvoice) or decoded.payee != decode_invoice(COFFEE).payee


@pytest.mark.parametrize(
    ("transaction", "state"),
    [
        ({"state": "settled", "preimage": ZEROS}, Settled),
        ({"settled_at": 5, "preimage": ZEROS}, Settled),
        ({"type": "outgoing", "state": "failed", "preimage": ZEROS}, Settled),
        ({"type": "incoming", "state": "pending", "preimage": ZEROS}, Pending),
        ({"type": "outgoing"}, Pending),
        ({"state": "FAILED"}, Failed),
        ({"state": "settled"}, Unknown),
        ({"state": "failed", "payment_hash": ZEROS}, Unknown),
        ({"state": "reversed"}, Unknown),
        ({}, Unknown),
    ],
)
def test_a_look_up_is_settled_only_with_proof_and_failed_only_if_it_says_so(transaction, state):
    assert type(state_of(transaction, HASH_OF_ZEROS)) is state
