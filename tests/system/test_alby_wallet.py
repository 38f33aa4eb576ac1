"""Payouts against an independent implementation of Nostr Wallet Connect."""

import psutil
import pytest

from league_payouts.lightning.guard import Guard
from league_payouts.lightning.invoice import is_preimage
from league_payouts.lightning.lnurl import request_invoice
from league_payouts.lightning.outcomes import Balance, NotFound, Settled
from league_payouts.lightning.settings import LightningSettings
from league_payouts.lightning.wallet import NEEDED_METHODS, Wallet
from league_payouts.lightning.wallet_uri import parse_wallet_uri, refusal_of
from league_runtime.settings import variable
from tests.support.alby import alby_wallet
from tests.support.lightning import Lightning
from tests.support.payouts import balance_of, finished_with_pot, winner
from tests.support.waiting import eventually


@pytest.fixture
def settings(league):
    """As the launcher gave them to the payouts service."""
    given = psutil.Process(league.pid("payouts")).environ()
    names = "lightning_network", "lightning_stand_in_url"
    return LightningSettings(**{name: given[variable("payouts", name)] for name in names})


def test_the_league_pays_a_prize_from_a_pot_on_albys_wallet_service(league):
    champion, backing = winner(league), Lightning.of(league).wallet(800)
    pot = finished_with_pot(league, [champion, league.sign_in()], wallet_sats=None, fixed_sats=[500])
    with alby_wallet(backing) as uri:
        league.admin.put(f"{pot.path}/wallet", uri=uri)
        eventually(lambda: pot.view()["wallet"]["status"] == "connected", "the wallet has answered")
        pot.approve()
        pot.wait_for(champion, "paid")
        eventually(lambda: balance_of(pot.ledger(), "wallet") == 299_000, "the ledger agrees with the wallet")
    assert (champion.account.received, backing.balance_msat) == ([500], 299_000)


async def test_the_client_understands_each_answer_of_albys_wallet_service(league, settings):
    guard = Guard(True, (f"ws://127.0.0.1:{league.state.ports['relay']}",), settings.lightning_stand_in_url)
    lightning = Lightning.of(league)
    pot, receiver = lightning.wallet(), lightning.address()
    with alby_wallet(pot) as text:
        uri = parse_wallet_uri(text)
        assert refusal_of(uri, guard) is None
        wallet = Wallet(uri, guard, settings)
        info = await wallet.info()
        assert (info.methods, info.encryption) == (NEEDED_METHODS, "nip44_v2")
        prize = await request_invoice(receiver.address, 500_000, guard, settings)
        assert (await wallet.pay_invoice(prize)).code == "INSUFFICIENT_BALANCE"
        assert await wallet.lookup_invoice(prize.payment_hash) == NotFound()

        top_up = await wallet.make_invoice(800_000, "For the pot")
        lightning.pay(top_up.text)
        assert isinstance(await wallet.lookup_invoice(top_up.payment_hash), Settled)
        receipt = await wallet.pay_invoice(prize)

        assert is_preimage(receipt.preimage, prize.payment_hash)
        assert await wallet.lookup_invoice(prize.payment_hash) == Settled(receipt.preimage, 1_000)
        assert await wallet.balance() == Balance(299_000)
    assert receiver.received == [500]
