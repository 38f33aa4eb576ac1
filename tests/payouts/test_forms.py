"""What people paste: Lightning addresses and wallet connections."""

import pytest

from league_payouts.lightning.address import parse_address
from league_payouts.lightning.wallet_uri import parse_wallet_uri
from tests.support.lightning import lnurl

# The x of the curve's generator.
PUBKEY = "79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"
SECRET = "5e" * 32
URI = f"nostr+walletconnect://{PUBKEY}?relay=wss%3A%2F%2Fa.example%2Fv1&secret={SECRET}"


@pytest.mark.parametrize(
    ("text", "url"),
    [
        (" lightning:ada+cup@Wallet.Example\n", "https://wallet.example/.well-known/lnurlp/ada+cup"),
        ("ada@münze.example", "https://xn--mnze-0ra.example/.well-known/lnurlp/ada"),
        (lnurl("https://wallet.example/Pay?id=7").upper(), "https://wallet.example/Pay?id=7"),
    ],
)
def test_an_address_names_the_url_to_ask(text, url):
    address = parse_address(text)
    assert (address.urls, parse_address(address.text), repr(address)) == ((url,), address, "Address()")


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("not a Lightning address", ["", "ada", "https://wallet.example/ada"]),
        ("needs a name", ["@w.example", "..@w.example", "a/b@w.example", "a?b@w.example", "a@b@w.example"]),
        ("needs a name", ["a b@w.example", "ä@w.example", "a\n@w.example", "a\0@w.example", "a" * 129 + "@w.example"]),
        ("needs a domain", ["ada@", "ada@localhost", "ada@127.0.0.1", "ada@[::1]", "ada@w.example:8443"]),
        ("needs a domain", ["ada@w.example/x", "ada@w..example", "ada@straße.example", "ada@\ud800.example"]),
        ("not at a public address", ["ada@nas.local", lnurl("https://10.1.2.3/pay")]),
        ("Tor", ["ada@abc.onion"]),
        ("does not use https://", [lnurl("http://wallet.example/pay")]),
        ("damaged", [lnurl("https://wallet.example/pay")[:-1], "lnurl1"]),
        ("is an invoice", ["lnbc1" + "q" * 200]),
        ("longer than 2,000", ["a" * 2_000 + "@w.example"]),
    ],
)
def test_a_malformed_address_is_refused_with_its_fault(reason, texts):
    for text in texts:
        assert reason in parse_address(text).reason, ascii(text)


def test_a_connection_is_read_in_its_old_spellings_and_shows_its_secret_only_when_revealed():
    uri = parse_wallet_uri(f" {URI}&relay=wss://b.example&lud16=pot@w.example\n")
    assert (uri.wallet_pubkey, uri.secret.hex(), uri.lud16) == (PUBKEY, SECRET, "pot@w.example")
    assert uri.relays == ("wss://a.example/v1", "wss://b.example")
    assert parse_wallet_uri(uri.reveal()) == uri
    assert repr(uri) == f"WalletUri(wallet_pubkey='{PUBKEY}')"
    assert parse_wallet_uri(URI.replace("nostr+walletconnect://", "nostrwalletconnect:")) == parse_wallet_uri(URI)


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("starts with nostr+walletconnect://", ["", SECRET, f"{URI}\n{URI}", URI.replace("nostr+", "")]),
        ("public key", [URI.replace(PUBKEY, PUBKEY[1:]), URI.replace(PUBKEY, "ff" * 32)]),
        ("secret", [URI[:-1], URI.replace(SECRET, "00" * 32), f"{URI}&secret={SECRET}", URI.partition("&")[0]]),
        ("1 to 5 relays", [URI.replace("relay=", "r="), URI + "".join(f"&relay=wss://{n}.example" for n in "bcdef")]),
        ("at most 4,000", [URI + "&x=" + "x" * 4_000]),
    ],
)
def test_a_malformed_connection_is_refused_without_repeating_it(reason, texts):
    for text in texts:
        assert reason in (said := parse_wallet_uri(text).reason), text
        assert SECRET[:8] not in said
