"""From an address to an invoice, against the sandbox's stand-in."""

import secrets

import pytest

from league_payouts.lightning.invoice import Invoice
from league_payouts.lightning.lnurl import NoInvoice, callback_for, request_invoice
from tests.support.lightning import lnurl

OFFER = {"tag": "payRequest", "callback": "https://a.example/pay", "minSendable": 1_000, "maxSendable": 9_000}


@pytest.fixture
def ask(guard, settings):
    async def request(address, sats=500, **changes):
        answer = await request_invoice(address, sats * 1000, guard, settings.model_copy(update=changes))
        assert not any(part in repr(answer).lower() for part in address.lower().split("@"))
        return answer

    return request


async def test_an_address_in_capitals_is_looked_up_in_lower_case_first(lightning, ask):
    lower, typed = lightning.address("winner@wallet.example"), lightning.address("Winner@wallet.example")
    invoice = await ask("Winner@Wallet.Example")
    assert [each["path"] for each in lower.asked("offer")] == ["/.well-known/lnurlp/winner"]
    assert (lower.invoices[0]["invoice"], typed.asked()) == (invoice.text, [])

    # The other spelling may be someone else's, so trouble with the first does not lead there.
    lower.tell(errors={"offer": 503})
    assert ((await ask("Winner@Wallet.Example")).cause, typed.asked()) == ("unreachable", [])


async def test_the_typed_case_is_tried_if_the_lower_is_unknown_and_failing_both_the_reason_shows(lightning, ask):
    unknown = await ask("Second@Wallet.Example")
    assert unknown.reason == "The receiver’s Lightning service does not know this address."
    typed = lightning.address("Second@wallet.example")
    assert (await ask("Second@Wallet.Example")).text == typed.invoices[0]["invoice"]


async def test_an_lnurl_leads_to_an_invoice_too(lightning, ask):
    name = secrets.token_hex(4)
    lightning.address(f"{name}@wallet.sandbox")
    assert (await ask(lnurl(f"https://wallet.sandbox/.well-known/lnurlp/{name}").upper())).amount_msat == 500_000
    assert (await ask(f"unheard-of-{name}@wallet.sandbox")).amount_msat == 500_000


@pytest.mark.rule("payout.invoice-check")
async def test_amounts_outside_the_limits_are_neither_clamped_nor_asked_for(lightning, ask):
    winner = lightning.address(min_msat=1_000_000, max_msat=5_000_000)
    small, least, most, large = [await ask(winner.address, sats) for sats in (999, 1_000, 5_000, 5_001)]
    assert (least.amount_msat, most.amount_msat) == (1_000_000, 5_000_000)
    assert small.reason == "The receiver’s Lightning service takes at least 1,000 sats, and this payment is 999 sats."
    assert large.reason == "The receiver’s Lightning service takes at most 5,000 sats, and this payment is 5,001 sats."
    assert [each["amount"] for each in winner.asked("invoice")] == ["1000000", "5000000"]
    winner.tell(max_msat=6_000_000)
    assert isinstance(await ask(winner.address, 5_001), Invoice)


@pytest.mark.rule("payout.invoice-check")
@pytest.mark.parametrize(
    ("behaviour", "cause", "reason"),
    [
        ({"amount_error_msat": 1}, "bad_invoice", "is for 500.001 sats, where it should be for 500 sats"),
        ({"amount_error_msat": -1_000}, "bad_invoice", "is for 499 sats"),
        ({"amount_error_msat": -500_000}, "bad_invoice", "names no amount"),
        ({"network": "mainnet"}, "bad_invoice", "is for mainnet, and the league pays on regtest"),
        ({"expiry_s": -5}, "bad_invoice", "has expired"),
        ({"expiry_s": 15}, "bad_invoice", "expire"),
        ({"garble_invoice": True}, "bad_invoice", "is damaged"),
        ({"errors": {"offer": 502}}, "unreachable", "out of order or busy (HTTP 502)"),
        ({"errors": {"invoice": 429}}, "unreachable", "out of order or busy (HTTP 429)"),
        ({"errors": {"invoice": "No channel"}}, "refused", "refused to issue an invoice"),
        ({"callback": "http://wallet.sandbox/pay"}, "forbidden", "does not use https://"),
    ],
)
async def test_a_receiver_that_misbehaves_gives_no_invoice_but_a_reason(lightning, ask, behaviour, cause, reason):
    answer = await ask(lightning.address(**behaviour).address)
    assert answer.cause == cause
    assert reason in answer.reason


@pytest.mark.rule("payout.invoice-check")
@pytest.mark.parametrize("behaviour", [{"silent": "offer"}, {"silent": "invoice"}, {"delay_s": 600}])
async def test_a_receiver_that_does_not_answer_in_time_is_unreachable(lightning, ask, behaviour):
    answer = await ask(lightning.address(**behaviour).address, lnurl_timeout_s=0.1)
    assert answer == NoInvoice("unreachable", "The receiver’s Lightning service did not answer within 0.1 seconds.")


async def test_an_lnurl_cannot_reach_the_controls_of_the_stand_in(lightning, ask):
    path = f"/lightning/accounts/{lightning.address().address}"
    assert (await ask(lnurl(f"https://wallet.sandbox{path}"))).cause == "unknown_name"


@pytest.mark.parametrize(
    ("callback", "asked"),
    [
        ("https://a.example/pay", "https://a.example/pay?amount=2000"),
        ("https://a.example/pay?", "https://a.example/pay?amount=2000"),
        ("https://a.example/pay?sig=a%2Fb+c#top", "https://a.example/pay?sig=a%2Fb+c&amount=2000"),
    ],
)
def test_the_callback_keeps_its_own_query(callback, asked):
    assert callback_for(OFFER | {"callback": callback}, 2_000) == asked


def test_limits_may_be_written_as_text_or_with_a_point():
    assert callback_for(OFFER | {"minSendable": "1000", "maxSendable": 9000.0}, 9_000).endswith("=9000")


@pytest.mark.parametrize(
    "change",
    [{"tag": "withdrawRequest"}, {"callback": 7}, {"minSendable": None}, {"maxSendable": "²"}, {"maxSendable": 1e300}],
)
def test_an_offer_that_is_not_one_to_be_paid_is_malformed(change):
    assert callback_for(OFFER | change, 2_000).cause == "malformed"
