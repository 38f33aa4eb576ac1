"""Invoices, wallet connections and addresses. They are only read here, and nothing is contacted."""

import re
from urllib.parse import urlsplit

from bech32 import CHARSET, bech32_encode
from coincurve import PrivateKey

from league_cli.stand_ins.lightning import bolt11
from league_payouts.lightning import address, invoice, wallet_uri
from league_payouts.lightning.address import BadAddress, parse_address
from league_payouts.lightning.guard import Forbidden, Guard
from league_payouts.lightning.invoice import BadInvoice, decode_invoice
from league_payouts.lightning.wallet_uri import BadWalletUri, parse_wallet_uri, refusal_of
from tests.support.fuzzing import every_depth, finds, fuzz
from tests.support.lightning import lnurl

NODE, SECRET = PrivateKey(b"\x01" * 32), "07" * 32
FIELDS = [("s", bytes(32)), ("p", b"\x02" * 32), ("d", b"Prize"), ("x", 60), ("9", bolt11.FEATURES)]
INVOICES = [
    bolt11.encode(NODE.secret, "mainnet", 500_000, 1_800_000_000, FIELDS),
    bolt11.encode(NODE.secret, "regtest", 1, 1_800_000_000, [*FIELDS[:3], ("n", NODE.public_key.format())]),
]
INVOICE_WORDS = [*CHARSET, "pp5" + "q" * 52, "hp5" + "l" * 52, "xq0" + "l" * 15, "9qq", "dqq", "lntb", "1", "10p"]
UNITS_MSAT = {"": 10**11, "m": 10**8, "u": 10**5, "n": 100}

RELAY = "ws://127.0.0.1:7000"
SANDBOX = Guard(sandbox=True, relays=(RELAY,), stand_in_url="http://127.0.0.1:7001/lightning")
WALLET = f"nostr+walletconnect://{NODE.public_key_xonly.format().hex()}"
URIS = [
    f"{WALLET}?relay={RELAY}&secret={SECRET}&lud16=ann%40wallet.sandbox",
    f"{WALLET}?relay=wss%3A%2F%2Frelay.example%2Fv1&relay=wss://b.example&secret={SECRET}",
]
URL_WORDS = [*"/?&=#@:[]", "%00", "%0a", "%20", "%ff", "&relay=", "&secret=", "0" * 64, "f" * 64, "..", "xn--", ":0"]
ADDRESSES = ["Ann.b+c@wallet.example", "lightning:bob@bücher.example", lnurl("https://wallet.example/pay?to=ann")]


def with_checksum(text):
    """Otherwise hardly any mutation would get further."""
    prefix, _, data = text.rpartition("1")
    return bech32_encode(prefix, [CHARSET.index(each) for each in data[:-6]]) if set(data) <= set(CHARSET) else text


def is_invoice(text):
    read = decode_invoice(with_checksum(text))
    if isinstance(read, BadInvoice):
        assert read.fault == "malformed"
        return False
    assert decode_invoice(read.text) == read
    assert re.fullmatch("[0-9a-f]{64}", read.payment_hash)
    assert 0 <= read.created_at_s <= read.expires_at_s < 2**36
    number, unit = re.fullmatch(r"ln[a-z]+?(\d*)([munp]?)1[^1]+", read.text, re.ASCII).groups()
    assert 10 * (read.amount_msat or 0) == int(number or 0) * (1 if unit == "p" else 10 * UNITS_MSAT[unit])
    if read.payee == NODE.public_key.format().hex():
        # The last words hold the recovery id, which an invoice that names its payee does not use.
        assert read.text[:-8] in [each[:-8] for each in INVOICES]
    return True


@every_depth
def test_an_altered_invoice_is_malformed_or_reads_as_written_and_as_anothers(depth):
    assert fuzz(is_invoice, INVOICES, INVOICE_WORDS, depth, mutants=15)[True]


def test_a_signature_that_is_not_checked_is_found(monkeypatch):
    monkeypatch.setattr(invoice.PublicKey, "verify", lambda *_: True)
    finds(AssertionError, test_an_altered_invoice_is_malformed_or_reads_as_written_and_as_anothers)


def is_wallet(text):
    read = parse_wallet_uri(text)
    assert SECRET[:16] not in repr(read)
    if isinstance(read, BadWalletUri):
        return False
    assert re.fullmatch("[0-9a-f]{128}", read.wallet_pubkey + read.client_pubkey)
    assert refusal_of(read, SANDBOX) or {each.lower().rstrip("/") for each in read.relays} == {RELAY}
    assert refusal_of(read, Guard()) or all(urlsplit(each).scheme == "wss" for each in read.relays)
    if not (refusal_of(read, SANDBOX) and refusal_of(read, Guard())):
        # This is the form in which it is stored, and from which it pays.
        assert parse_wallet_uri(read.reveal()) == read
    return True


@every_depth
def test_a_wallet_connection_is_refused_or_survives_being_stored_and_never_shows_its_secret(depth):
    assert fuzz(is_wallet, URIS, [*URL_WORDS, "é" * 700], depth, mutants=25)[True]


def test_a_key_of_the_wrong_length_is_found(monkeypatch):
    monkeypatch.setattr(wallet_uri, "_is_key", lambda text, _: bool(re.fullmatch("([0-9a-f]{2})+", text)))
    finds(
        (AssertionError, ValueError),
        test_a_wallet_connection_is_refused_or_survives_being_stored_and_never_shows_its_secret,
    )


def is_address(text):
    read = parse_address(with_checksum(text) if text.startswith("lnurl1") else text)
    if isinstance(read, BadAddress):
        return False
    assert parse_address(read.text) == read
    for url in read.urls:
        assert re.fullmatch("(?i:https)://[!-~]+", url)
        route = SANDBOX.web_route(url)
        assert isinstance(route, Forbidden) or (route.host, route.port) == ("127.0.0.1", 7001)
        if "@" in read.text:
            name, domain = read.text.lower().split("@")
            assert (urlsplit(url).netloc, urlsplit(url).path.lower()) == (domain, f"/.well-known/lnurlp/{name}")
    return True


@every_depth
def test_an_address_is_refused_or_leads_to_its_own_domain_and_in_a_sandbox_to_the_stand_in(depth):
    assert fuzz(is_address, ADDRESSES, URL_WORDS, depth)[True]


def test_a_name_that_can_change_the_url_is_found(monkeypatch):
    monkeypatch.setattr(address, "NAME", re.compile("[^@]+"))
    finds(AssertionError, test_an_address_is_refused_or_leads_to_its_own_domain_and_in_a_sandbox_to_the_stand_in)


def test_a_connection_that_would_be_too_long_as_it_is_stored_is_refused():
    assert "at most 4,000" in parse_wallet_uri(URIS[0] + "é" * 700).reason
