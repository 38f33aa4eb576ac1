"""Where the league connects: first the decision alone, then whole requests to servers of the test's own."""

import json
import time

import pytest

from league_cli.stand_ins.lightning import bolt11
from league_payouts.lightning.fetching import MAX_ANSWER_BYTES
from league_payouts.lightning.guard import Forbidden, Guard, Route
from league_payouts.lightning.lnurl import request_invoice
from league_payouts.lightning.outcomes import NotSent
from league_payouts.lightning.settings import LightningSettings
from league_payouts.lightning.wallet import Wallet
from league_payouts.lightning.wallet_uri import WalletUri, refusal_of

REAL = Guard()
SANDBOX = Guard(True, ("ws://127.0.0.1:7000",), "http://127.0.0.1:7001/lightning")
NOT_PUBLIC = [
    *("localhost", "a.localhost", "printer.local", "db.internal", "intranet", "127.0.0.1", "0.0.0.0", "10.1.2.3"),
    *("172.16.0.1", "192.168.1.1", "169.254.0.7", "100.64.0.1", "224.0.0.1", "2130706433", "0x7f.1", "127.1"),
    *("[::1]", "[::ffff:127.0.0.1]", "[fd00::1]", "[fe80::1]", "[64:ff9b::a00:1]", "[2002:a00:1::]"),
]
SERVICE = "The receiver’s Lightning service"


def uri_on(*relays):
    return WalletUri("ab" * 32, relays, b"\x01" * 32)


def test_hosts_that_are_not_public_are_refused_for_addresses_and_for_relays():
    for host in NOT_PUBLIC:
        assert REAL.web_route(f"https://{host}/pay") == Forbidden("is not at a public address"), host
        assert REAL.relay_refusal(f"wss://{host}") == Forbidden("is not at a public address"), host


@pytest.mark.parametrize(
    ("url", "problem"),
    [
        ("http://a.example/", "does not use https://"),
        ("file:///pay", "does not use https://"),
        ("//a.example/", "does not use https://"),
        ("https://a.example@b.example/", "well-formed"),
        ("https://a.example\\.b.example/", "well-formed"),
        ("https://a.example/ HTTP/1.1\r\nCookie: a", "well-formed"),
        ("https://a.example:0/", "well-formed"),
        ("https://a.example:70000/", "well-formed"),
        ("https://[::1/", "well-formed"),
        ("https:///pay", "well-formed"),
        (f"https://a.example/{'x' * 2000}", "well-formed"),
        ("https://abc.onion/", "Tor"),
        ("https://wallet.sandbox/", "only in a sandbox"),
    ],
    ids=lambda value: value[:40],
)
def test_a_url_is_refused_with_its_fault(url, problem):
    assert problem in REAL.web_route(url).problem


def test_a_public_url_keeps_its_port_and_query_and_is_never_trusted():
    route = Route("a.example", 8443, "a.example:8443", "/p?q=%2F", trusted=False)
    assert Guard(False, (), SANDBOX.stand_in_url).web_route("https://A.example:8443/p?q=%2F#top") == route


def test_a_sandbox_asks_only_its_stand_in_for_invoices():
    assert SANDBOX.web_route("https://wallet.sandbox/p") == Route("127.0.0.1", 7001, "wallet.sandbox", "/p", True)
    assert "outside this sandbox" in SANDBOX.web_route("https://wallet.test/p").problem
    assert isinstance(SANDBOX.web_route("https://127.0.0.1:7001/p"), Forbidden)


def test_a_sandbox_takes_only_wallets_on_its_own_relay_and_a_real_league_none_of_those():
    own, public = SANDBOX.relays[0], "wss://relay.wallet.test/v1"
    assert (refusal_of(uri_on(own), SANDBOX), refusal_of(uri_on(public), REAL)) == (None, None)
    for relays in ([public], [own, public], ["ws://127.0.0.1:7002"]):
        assert "takes only its own stand-in wallets" in refusal_of(uri_on(*relays), SANDBOX).reason
    for relays in ([own], [public, own], ["ws://relay.wallet.test"]):
        assert "does not use wss://" in refusal_of(uri_on(*relays), Guard(False, (own,))).reason


def http(value, status=200, header="Server: test"):
    body = value if isinstance(value, bytes) else json.dumps(value).encode()
    return f"HTTP/1.1 {status} X\r\n{header}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


def redirect(url):
    return http(b"", 302, f"Location: {url}")


def offer(callback):
    return http({"tag": "payRequest", "callback": callback, "minSendable": 1, "maxSendable": 10**9})


async def ask(host="pay.wallet.test", **settings):
    return await request_invoice(f"ada@{host}", 21_000, REAL, LightningSettings(**settings))


async def test_an_invoice_is_fetched_over_tls_through_a_redirect_and_a_callback_elsewhere(internet):
    fields = [("s", bytes(32)), ("p", bytes(32)), ("d", b"")]
    invoice = bolt11.encode(b"\x01" * 32, "mainnet", 21_000, int(time.time()), fields)
    pages = {"/.well-known/lnurlp/ada": redirect("/moved"), "/moved": offer("https://node.wallet.test/cb?id=7")}
    await internet.website("pay.wallet.test", pages.get)
    heads = await internet.website("node.wallet.test", lambda _: http({"pr": invoice}))
    assert (await ask()).text == invoice
    assert heads[0].startswith("GET /cb?id=7&amount=21000 HTTP/1.1\r\nHost: node.wallet.test\r\n")
    # One look-up for each connection, so a name cannot change its address between the check and the use.
    assert [internet.names[host][0] for host in internet.looked_up] == internet.dialled


@pytest.mark.parametrize("private", ["127.0.0.1", "10.1.2.3", "::1", "::ffff:10.1.2.3"])
async def test_a_name_with_one_private_address_is_not_connected_to(internet, private):
    await internet.website("pay.wallet.test", lambda _: http({}))
    internet.names["pay.wallet.test"].append(private)
    assert (await ask()).reason == f"{SERVICE} is not at a public address."
    outcome = await Wallet(uri_on("wss://pay.wallet.test"), REAL, LightningSettings()).balance()
    assert outcome == NotSent("The wallet’s relay is not at a public address.")
    assert internet.dialled == []


@pytest.mark.parametrize("pointing", [offer, redirect])
@pytest.mark.parametrize("url", ["https://inner.wallet.test/", "https://127.0.0.1/", "http://pay.wallet.test/"])
async def test_callbacks_and_redirects_pass_the_guard_anew(internet, pointing, url):
    internet.names |= {"inner.wallet.test": ["192.168.1.1"], "127.0.0.1": ["127.0.0.1"]}
    await internet.website("pay.wallet.test", lambda _: pointing(url))
    assert (await ask()).cause == "forbidden"
    assert internet.dialled == internet.names["pay.wallet.test"]


async def test_a_stored_wallet_on_loopback_is_not_connected_to_by_a_real_league(internet):
    assert isinstance(await Wallet(uri_on(*SANDBOX.relays), REAL, LightningSettings()).balance(), NotSent)
    assert internet.dialled == []


async def test_a_certificate_for_another_name_is_refused(internet):
    heads = await internet.website("other.test", lambda _: http({}))
    assert (await ask("other.test")).reason == f"{SERVICE} has no TLS certificate that this server accepts."
    outcome = await Wallet(uri_on("wss://other.test"), REAL, LightningSettings()).balance()
    assert (outcome, heads) == (NotSent("The wallet’s relay has no TLS certificate that this server accepts."), [])


FAULTS = {
    "circle": (redirect("/again"), "redirects more than 3 times"),
    "bad redirect": (redirect("https://[::1"), "broke off, or does not speak HTTP"),
    "large": (http(b" " * MAX_ANSWER_BYTES + b"{}"), "sent more than 512 KiB"),
    "no length": (b"HTTP/1.1 200 X\r\n\r\n" + b" " * 2 * MAX_ANSWER_BYTES, "sent more than 512 KiB"),
    "hang-up": (b"", "broke off, or does not speak HTTP"),
    "cut": (http({"tag": "payRequest"})[:-3], "broke off, or does not speak HTTP"),
    "not HTTP": (b"220 mail\r\n\r\n", "broke off, or does not speak HTTP"),
    "page": (http(b"<html>"), "sent an answer that cannot be read (HTTP 200)"),
    "deep": (http(b"[" * 100_000), "sent an answer that cannot be read (HTTP 200)"),
    "no invoice": (offer("https://pay.wallet.test/cb"), "answered without an invoice"),
}


@pytest.mark.parametrize(("answer", "problem"), FAULTS.values(), ids=FAULTS)
async def test_a_broken_server_ends_in_a_reason(internet, answer, problem):
    heads = await internet.website("pay.wallet.test", lambda _: answer)
    assert (await ask()).reason == f"{SERVICE} {problem}."
    assert len(heads) <= 4


@pytest.mark.rule("payout.invoice-check")
async def test_a_server_that_is_missing_or_silent_is_unreachable(internet):
    assert (await ask()).reason == f"{SERVICE} cannot be reached."
    await internet.website("pay.wallet.test", lambda _: None)
    assert (await ask(lnurl_timeout_s=0.1)).reason == f"{SERVICE} did not answer within 0.1 seconds."
