"""The wallet client against the sandbox's stand-in, over a real relay."""

import asyncio
from dataclasses import replace

import pytest

from league_payouts.lightning.invoice import decode_invoice, is_preimage
from league_payouts.lightning.lnurl import request_invoice
from league_payouts.lightning.outcomes import Balance, Failed, NotFound, NotSent, Pending, Settled, Unknown
from league_payouts.lightning.sandbox import StandInError, new_sandbox_wallet, pay_from_outside
from league_payouts.lightning.settings import LightningSettings
from league_payouts.lightning.wallet import NEEDED_METHODS, Wallet
from league_payouts.lightning.wallet_uri import parse_wallet_uri
from tests.support.waiting import eventually


@pytest.fixture
def client(guard, settings):
    def connect(account, **changes):
        return Wallet(replace(parse_wallet_uri(account.uri), **changes), guard, settings)

    return connect


@pytest.fixture
def winner(lightning):
    return lightning.address()


@pytest.fixture
async def invoice(winner, guard, settings):
    return await request_invoice(winner.address, 500_000, guard, settings)


@pytest.fixture
def timing_out(monkeypatch):
    """Runs a call, and lets its time run out once `reached` has returned, however slow the machine is."""
    limits, timeout = [], asyncio.timeout
    monkeypatch.setattr(asyncio, "timeout", lambda seconds: limits.append(timeout(seconds)) or limits[-1])

    async def run(call, reached):
        limits.clear()
        task = asyncio.create_task(call)
        await asyncio.to_thread(reached)
        limits[0].reschedule(0)
        return await task

    return run


@pytest.mark.parametrize("encryption", ["nip44_v2", "nip04"])
async def test_a_payment_arrives_whole_and_the_payer_bears_the_fee(lightning, client, winner, invoice, encryption):
    pot = lightning.wallet(1000, encryption=encryption, fee_msat=2_500)
    wallet = client(pot)
    info = await wallet.info()
    assert (info.encryption, info.network, info.methods >= NEEDED_METHODS) == (encryption, "regtest", True)
    assert await wallet.lookup_invoice(invoice.payment_hash) == NotFound()

    receipt = await wallet.pay_invoice(invoice)

    assert receipt.fee_msat == 2_500
    assert is_preimage(receipt.preimage, invoice.payment_hash)
    assert await wallet.lookup_invoice(invoice.payment_hash) == receipt
    assert await wallet.balance() == Balance(497_500)
    assert {each["encryption"] for each in pot.asked()} == {encryption}
    assert isinstance(await wallet.pay_invoice(invoice), Failed)
    assert (pot.paid, winner.received) == ([(winner.address, 500)], [500])


@pytest.mark.parametrize(
    ("mode", "meanwhile", "finally_", "received"),
    [
        ("silent", NotFound, NotFound, []),
        ("pay_silently", Settled, Settled, [500]),
        ("hang", Pending, Settled, [500]),
        ("late", NotFound, Settled, [500]),
    ],
)
async def test_a_time_out_is_unknown_and_a_look_up_tells_the_end(
    lightning, client, winner, invoice, timing_out, mode, meanwhile, finally_, received
):
    pot = lightning.wallet(1000, pay=mode)
    wallet = client(pot)
    outcome = await timing_out(wallet.pay_invoice(invoice), lambda: pot.wait_asked("pay_invoice"))
    assert outcome == Unknown("The wallet did not answer within 60 seconds.")
    assert isinstance(await wallet.lookup_invoice(invoice.payment_hash), meanwhile)
    pot.finish()
    assert isinstance(await wallet.lookup_invoice(invoice.payment_hash), finally_)
    assert (winner.received, len(pot.asked("pay_invoice"))) == (received, 1)


async def test_a_payment_that_was_reported_failed_can_be_found_settled(lightning, client, winner, invoice):
    pot = lightning.wallet(1000, pay="fail_then_settle")
    wallet = client(pot)
    assert (await wallet.pay_invoice(invoice)).code == "PAYMENT_FAILED"
    assert (await wallet.lookup_invoice(invoice.payment_hash)).code == "PAYMENT_FAILED"
    pot.finish()
    assert isinstance(await wallet.lookup_invoice(invoice.payment_hash), Settled)
    assert winner.received == [500]


async def test_the_same_invoice_can_be_paid_after_a_failure_and_then_only_once(lightning, client, winner, invoice):
    pot = lightning.wallet(2000, pay=["fail", "fail_then_settle", "succeed"])
    outcomes = [type(await client(pot).pay_invoice(invoice)) for _ in range(3)]
    pot.finish()
    assert (outcomes, winner.received, pot.balance_msat) == ([Failed, Failed, Settled], [500], 1_499_000)


async def test_a_hanging_payment_that_fails_gives_the_money_back(lightning, client, winner, invoice):
    pot = lightning.wallet(1000, pay="hang")
    paying = asyncio.create_task(client(pot).pay_invoice(invoice))
    await asyncio.to_thread(pot.wait_under_way)
    assert pot.balance_msat == 499_000
    pot.finish(settle=False)
    assert ((await paying).code, pot.balance_msat, winner.received) == ("PAYMENT_FAILED", 1_000_000, [])


@pytest.mark.parametrize(("hold", "received"), [("hold_before", []), ("hold_after", [500])])
async def test_a_held_payment_goes_on_when_released(lightning, client, winner, invoice, hold, received):
    pot = lightning.wallet(1000, **{hold: "pay_invoice"})
    paying = asyncio.create_task(client(pot).pay_invoice(invoice))
    await asyncio.to_thread(pot.wait_held, "pay_invoice")
    assert (winner.received, paying.done()) == (received, False)
    pot.release()
    assert isinstance(await paying, Settled)
    assert winner.received == [500]


async def test_a_claim_to_have_paid_counts_only_with_the_right_preimage(lightning, client, invoice):
    assert isinstance(await client(lightning.wallet(1000, pay="wrong_preimage")).pay_invoice(invoice), Unknown)


async def test_a_balance_that_lacks_the_fee_fails_with_its_cause(lightning, client, winner, invoice):
    outcome = await client(lightning.wallet(500)).pay_invoice(invoice)
    assert outcome.reason == "The wallet holds too little for the amount and its routing fee."
    assert winner.received == []


async def test_a_look_up_that_is_refused_says_nothing_of_the_payment(lightning, client, invoice):
    pot = lightning.wallet(errors={"lookup_invoice": "PAYMENT_FAILED"})
    assert isinstance(await client(pot).lookup_invoice(invoice.payment_hash), Unknown)


async def test_a_missing_method_shows_even_if_the_wallet_cannot_describe_itself(lightning, client):
    wallet = client(lightning.wallet(methods=["get_balance", "make_invoice", "pay_invoice"]))
    assert NEEDED_METHODS - (await wallet.info()).methods == {"lookup_invoice"}


async def test_a_wrong_secret_or_an_absent_wallet_is_named(lightning, client, invoice):
    pot = lightning.wallet(1000)
    stranger = client(pot, secret=b"\x07" * 32)
    assert [(await stranger.info()).code, (await stranger.pay_invoice(invoice)).code] == ["UNAUTHORIZED"] * 2
    absent = await client(pot, wallet_pubkey=parse_wallet_uri(pot.uri).client_pubkey).pay_invoice(invoice)
    assert absent == NotSent("The wallet has not announced itself on its relay. Check that it is running.")


@pytest.mark.rule("payout.invoice-check")
@pytest.mark.parametrize("fault", [{"expiry_s": -1}, {"network": "mainnet"}, {"amount_error_msat": -500_000}])
async def test_an_invoice_is_checked_again_as_it_is_paid(lightning, client, fault):
    pot, receiver = lightning.wallet(1000), lightning.wallet(**fault)
    assert (await client(receiver).make_invoice(500_000, "Top-up")).code == "BAD_INVOICE"
    assert isinstance(await client(pot).pay_invoice(decode_invoice(receiver.invoices[0]["invoice"])), NotSent)
    assert pot.asked() == []


async def test_a_person_in_a_sandbox_gets_a_wallet_and_tops_it_up(client, guard, settings):
    made = await new_sandbox_wallet(settings, 7_000)
    wallet = client(made)
    invoice = await wallet.make_invoice(21_000, "ü" * 1000, expiry_s=600)
    assert (invoice.description, invoice.expires_at_s - invoice.created_at_s) == ("ü" * 300, 600)
    assert await wallet.lookup_invoice(invoice.payment_hash) == Pending()
    await pay_from_outside(settings, invoice.text.upper())
    assert isinstance(await wallet.lookup_invoice(invoice.payment_hash), Settled)
    assert await wallet.balance() == Balance(28_000)
    with pytest.raises(StandInError, match="already been paid"):
        await pay_from_outside(settings, invoice.text)
    assert (await request_invoice(made.address, 1_000, guard, settings)).amount_msat == 1_000
    with pytest.raises(StandInError, match="Only a sandbox"):
        await new_sandbox_wallet(LightningSettings())


async def test_money_and_payments_under_way_survive_a_restart(world, client, winner, invoice):
    pot = world.lightning.wallet(1000, pay="hang")
    paying = asyncio.create_task(client(pot).pay_invoice(invoice))
    await asyncio.to_thread(pot.wait_under_way)
    world.restart("relay", "stand-ins")
    assert isinstance(await paying, Unknown)

    # The port that the URI names may be another's by now.
    moved = client(pot, relays=("ws://127.0.0.1:0",))
    await asyncio.to_thread(eventually, lambda: asyncio.run(moved.lookup_invoice(invoice.payment_hash)) == Pending())
    assert pot.finish() == 1
    assert isinstance(await moved.lookup_invoice(invoice.payment_hash), Settled)
    assert (winner.received, pot.balance_msat, len(pot.asked("pay_invoice"))) == ([500], 499_000, 1)


async def test_wallets_come_back_to_a_relay_that_has_restarted(world, client):
    wallet = client(world.lightning.wallet(3))
    world.restart("relay")
    await asyncio.to_thread(eventually, lambda: asyncio.run(wallet.balance()) == Balance(3_000))
