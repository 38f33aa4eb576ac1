"""A wallet outside a sandbox, behind relays that pass on whatever the test makes up."""

import hashlib
import json
import time

import pytest
from nostr_sdk import Nip44Version, PublicKey, SecretKey, nip44_encrypt

from league_cli.stand_ins.lightning import bolt11
from league_payouts.lightning.exchange import MAX_FRAME_BYTES
from league_payouts.lightning.guard import Guard
from league_payouts.lightning.invoice import decode_invoice
from league_payouts.lightning.outcomes import Failed, NotSent, Settled, Unknown
from league_payouts.lightning.settings import LightningSettings
from league_payouts.lightning.wallet import Wallet
from league_payouts.lightning.wallet_uri import WalletUri
from league_runtime.nostr.event import signed

WALLET, CLIENT, STRANGER = (bytes([number]) * 32 for number in (1, 2, 3))
PREIMAGE = "ab" * 32
PAID = {"result_type": "pay_invoice", "result": {"preimage": PREIMAGE, "fees_paid": 7}}
FAILED = {"result_type": "pay_invoice", "error": {"code": "PAYMENT_FAILED", "message": "No route"}}


def event(key, kind, tags, content):
    return json.loads(signed(key, int(time.time()), kind, tags, content).as_json())


INFO = event(WALLET, 13194, (("encryption", "nip44_v2"),), "pay_invoice")


def answer(request, body, key=WALLET, kind=23195):
    keys = SecretKey.parse(WALLET.hex()), PublicKey.parse(request["pubkey"])
    return event(key, kind, (("e", request["id"]),), nip44_encrypt(*keys, json.dumps(body), Nip44Version.V2))


def relaying(replies, info=INFO, requests=None):
    """A relay that sends the events of `replies(request)` and hangs up."""

    async def handle(connection):
        async for frame in connection:
            match json.loads(frame):
                case ["REQ", subscription, wanted]:
                    if wanted["kinds"] == [13194]:
                        await connection.send(json.dumps(["EVENT", subscription, info]))
                    await connection.send(json.dumps(["EOSE", subscription]))
                case ["EVENT", request]:
                    if requests is not None:
                        requests.append(request)
                    for reply in replies(request):
                        await connection.send(json.dumps(["EVENT", subscription, reply]))
                    return

    return handle


@pytest.fixture
def pay(internet):
    async def through(*handlers):
        """A relay without a handler does not exist."""
        hosts = [f"relay{number}.wallet.test" for number in range(len(handlers))]
        for host, handle in zip(hosts, handlers, strict=True):
            if handle:
                await internet.relay(host, handle)
        fields = [("s", bytes(32)), ("p", hashlib.sha256(bytes.fromhex(PREIMAGE)).digest()), ("d", b"")]
        invoice = decode_invoice(bolt11.encode(STRANGER, "mainnet", 1_000, int(time.time()), fields))
        uri = WalletUri(INFO["pubkey"], tuple(f"wss://{host}" for host in hosts), CLIENT)
        return await Wallet(uri, Guard(), LightningSettings()).pay_invoice(invoice)

    return through


FORGERIES = {
    "signed by another": lambda request: answer(request, FAILED, key=STRANGER),
    "another's under the wallet's name": lambda request: answer(request, FAILED, STRANGER) | {"pubkey": INFO["pubkey"]},
    "altered": lambda request: answer(request, PAID) | {"content": answer(request, FAILED)["content"]},
    "replayed from an earlier request": lambda request: answer(request | {"id": "0" * 64}, FAILED),
    "replayed and relabelled": lambda request: (
        answer(request | {"id": "0" * 64}, FAILED) | {"tags": [["e", request["id"]]]}
    ),
    "of another kind": lambda request: answer(request, FAILED, kind=23197),
    "the request itself": lambda request: request,
    "no event": lambda _: [7],
}


@pytest.mark.parametrize("forged", FORGERIES.values(), ids=FORGERIES)
async def test_a_forged_or_replayed_answer_is_passed_over(pay, forged):
    assert await pay(relaying(lambda request: [forged(request), answer(request, PAID)])) == Settled(PREIMAGE, 7)
    assert await pay(relaying(lambda request: [forged(request)])) == Unknown(
        "The wallet’s relay closed the connection."
    )


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        (FAILED, Failed),
        (PAID | {"error": {"code": "", "message": ""}}, Settled),
        (FAILED | {"result_type": "get_balance"}, Unknown),
        (PAID | {"result": {}}, Unknown),
        (PAID | {"result": {"preimage": "00" * 32}}, Unknown),
        ({"error": "broken"}, Unknown),
        ([], Unknown),
    ],
)
async def test_only_a_clear_answer_counts_as_paid_or_failed(pay, body, outcome):
    assert type(await pay(relaying(lambda request: [answer(request, body)]))) is outcome


async def test_an_answer_that_cannot_be_decrypted_is_unknown(pay):
    garbled = relaying(lambda request: [event(WALLET, 23195, (("e", request["id"]),), "AAAA")])
    assert await pay(garbled) == Unknown("The wallet's answer cannot be read.")


async def test_a_relay_cannot_force_the_old_encryption_by_a_forged_announcement(pay):
    requests = []
    assert isinstance(await pay(relaying(lambda _: [], INFO | {"tags": []}, requests)), NotSent)
    assert requests == []


@pytest.mark.parametrize("flood", [[None] * 60, ["x" * MAX_FRAME_BYTES]], ids=["frames", "bytes"])
async def test_a_relay_that_floods_is_left(pay, flood):
    assert isinstance(await pay(relaying(lambda request: [*flood, answer(request, PAID)])), Unknown)


async def test_every_relay_carries_one_and_the_same_request_which_expires(pay):
    requests, before_s = [], time.time()
    mute = relaying(lambda _: [], requests=requests)
    assert isinstance(await pay(None, mute, mute), Unknown)
    first, second = requests
    assert first == second
    assert before_s + 60 <= int(dict(first["tags"])["expiration"]) <= time.time() + 61


async def test_one_working_relay_is_enough_and_with_none_nothing_is_sent(pay):
    assert await pay(None) == NotSent("The wallet’s relay cannot be reached.")
    assert isinstance(await pay(None, relaying(lambda request: [answer(request, PAID)])), Settled)
