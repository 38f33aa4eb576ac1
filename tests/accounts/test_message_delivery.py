"""Delivery, against relays that each test starts on loopback."""

import asyncio
import json
import socket
from contextlib import AsyncExitStack

import pytest
from nostr_sdk import Event, Keys, LocalRelayBuilder, PublicKey, nip17_make_private_msg
from websockets.asyncio.server import serve

from league_accounts.chat.poll import read_poll
from league_accounts.chat.settings import ChatSettings
from league_accounts.chat.votes import votes_at
from league_accounts.messenger.delivery import Courier, Undelivered, listed_relays
from league_cli.nostr_key import Key
from league_runtime.clock import real_ms
from league_runtime.nostr import dialling
from league_runtime.nostr.addresses import is_public, relays_to_use
from league_runtime.nostr.event import genuine
from league_runtime.nostr.relay import RelayError, talking_to
from tests.support import chat
from tests.support.nostr_inbox import opened, wraps_for

OWN = ["ws://127.0.0.1:7000", "wss://relay.league.example"]


@pytest.fixture
async def servers():
    async with AsyncExitStack() as stack:
        yield Servers(stack)


class Servers:
    def __init__(self, stack):
        self._stack = stack

    async def relay(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        relay = LocalRelayBuilder().addr("127.0.0.1").port(port).build()
        await relay.run()
        self._stack.callback(relay.shutdown)
        return f"ws://127.0.0.1:{port}"

    async def scripted(self, handler, **options):
        server = await self._stack.enter_async_context(serve(handler, "127.0.0.1", 0, close_timeout=0.1, **options))
        return f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    async def listener(self):
        """Its port, and the first bytes of each connection."""
        heard = []

        async def note(reader, writer):
            heard.append(await reader.read(4096))
            writer.close()

        server = await self._stack.enter_async_context(await asyncio.start_server(note, "127.0.0.1", 0))
        return server.sockets[0].getsockname()[1], heard


def wrap_for(key):
    return nip17_make_private_msg(Keys.generate(), PublicKey.parse(key.id), "Your move").as_json()


def relay_list(key, *urls, age_s=0):
    return key.sign(10050, [["relay", url] for url in urls], age_s=age_s)


async def publish(url, event, *, trusted=True, timeout_s=20):
    async with talking_to(url, trusted=trusted, timeout_s=timeout_s) as relay:
        await relay.publish(event)


async def texts(url, key):
    return [opened(wrap, key)[1] for wrap in await asyncio.to_thread(wraps_for, url, key)]


async def silent(connection):
    await connection.wait_closed()


def test_only_addresses_of_the_open_internet_are_public():
    assert all(map(is_public, ["93.184.216.34", "2606:2800:220:1::1"]))
    inside = ["127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1"]
    inside += ["::1", "::", "fe80::1", "fd00::1", "ff0e::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"]
    assert [address for address in inside if is_public(address)] == []


def test_a_list_is_cut_to_five_distinct_secure_relays():
    odd = ["ws://plain.example", "https://web.example", "wss://me:pw@a.example", "wss://", "wss://a.example/\r\nX: y"]
    assert relays_to_use([*odd, f"wss://a.example/{'x' * 200}"], OWN, sandbox=False) == OWN
    listed = [*odd, " wss://a.example", "WSS://A.example/", *(f"wss://{n}.example:444/inbox" for n in range(9))]
    assert relays_to_use(listed, OWN, sandbox=False) == [
        "wss://a.example",
        *(f"wss://{n}.example:444/inbox" for n in range(4)),
    ]


def test_a_sandbox_uses_none_but_its_own_relays():
    assert relays_to_use(["wss://a.example"], OWN, sandbox=True) == OWN
    assert relays_to_use(["wss://a.example", "ws://127.0.0.1:7000/"], OWN, sandbox=True) == OWN[:1]


def test_only_the_newest_list_that_the_player_signed_counts():
    key = Key()
    old, new = relay_list(key, "wss://old.example", age_s=90), relay_list(key, "wss://new.example", age_s=60)
    altered = relay_list(key, "wss://a.example") | {"tags": [["relay", "wss://altered.example"]]}
    others = [relay_list(Key(), "wss://theirs.example"), key.sign(1, [["relay", "wss://note.example"]]), None, {}, 7]
    assert listed_relays(key.id, [old, altered, new, *others]) == ["wss://new.example"]
    assert listed_relays(key.id, others) == []


@pytest.mark.rule("notify.nostr")
async def test_a_message_goes_to_the_listed_relays_or_else_to_the_leagues_and_is_kept_once(servers):
    first, second = await servers.relay(), await servers.relay()
    courier, unlisted, listed = Courier([first, second], False, 20), Key(), Key()
    await publish(first, json.dumps(relay_list(listed, second)))
    wrap = wrap_for(listed)
    assert [await courier.deliver(listed.id, wrap) for _ in range(2)] == [[second], [second]]
    assert (await texts(first, listed), await texts(second, listed)) == ([], ["Your move"])
    assert set(await courier.deliver(unlisted.id, wrap_for(unlisted))) == {first, second}


async def test_a_relay_that_hangs_does_not_keep_a_message_from_the_others(servers):
    dead, alive, key = await servers.scripted(silent), await servers.relay(), Key()
    assert await Courier([dead, alive], False, 3_600).deliver(key.id, wrap_for(key)) == [alive]
    with pytest.raises(Undelivered, match=r"did not answer within 0\.2 seconds"):
        await Courier([dead], False, 0.2).deliver(key.id, wrap_for(key))


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_a_listed_relay_at_a_private_address_is_never_contacted(servers, host):
    own, (port, heard), key = await servers.relay(), await servers.listener(), Key()
    await publish(own, json.dumps(relay_list(key, f"wss://{host}:{port}")))
    with pytest.raises(Undelivered, match="is not at a public address"):
        await Courier([own], False, 20).deliver(key.id, wrap_for(key))
    assert heard == []


async def test_the_address_that_was_checked_is_the_one_called_and_tls_asks_for_the_name(servers, monkeypatch):
    (port, heard), looked_up = await servers.listener(), []

    async def resolve(host, _):
        looked_up.append(host)
        return ["127.0.0.1"]

    monkeypatch.setattr(dialling, "resolve", resolve)
    monkeypatch.setattr(dialling, "is_public", lambda address: address == "127.0.0.1")
    with pytest.raises(RelayError):
        await publish(f"wss://inbox.invalid:{port}", wrap_for(Key()), trusted=False)
    (hello,) = heard
    assert (looked_up, hello[0], b"inbox.invalid" in hello) == (["inbox.invalid"], 0x16, True)


async def test_a_redirect_is_not_followed(servers):
    port, heard = await servers.listener()

    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = f"ws://127.0.0.1:{port}"
        return response

    with pytest.raises(RelayError, match="answers, but not as a relay"):
        await publish(await servers.scripted(silent, process_request=redirect), wrap_for(Key()))
    assert heard == []


@pytest.mark.parametrize(
    ("answers", "problem"),
    [
        (['["OK", "ID", false, "blocked: members only\\u0000"]'], r"refused it \(blocked: members only\)"),
        (['["NOTICE", "hello"]'] * 60, "sent far more"),
        ([f'["NOTICE", "{"x" * 70_000}"]'], "closed the connection"),
        (["<html>"] * 60, "sent far more"),
    ],
    ids=["refusal", "chatter", "huge", "not-json"],
)
async def test_anything_but_an_ok_is_a_failure_with_its_reason(servers, answers, problem):
    async def answer(connection):
        _, event = json.loads(await connection.recv())
        for each in answers:
            await connection.send(each.replace("ID", event["id"]))
        await connection.wait_closed()

    with pytest.raises(RelayError, match=problem):
        await publish(await servers.scripted(answer), wrap_for(Key()))


async def test_a_relay_that_wants_a_sign_in_gets_one_and_then_the_same_wrap(servers):
    frames = []

    async def guarded(connection):
        await connection.send('["AUTH", "puzzle"]')
        async for frame in connection:
            frames.append(json.loads(frame))
            await connection.send(json.dumps(["OK", frames[-1][1]["id"], len(frames) > 1, "auth-required: who?"]))

    url, wrap = await servers.scripted(guarded), wrap_for(Key())
    await publish(url, wrap)
    first, (verb, proof), second = frames
    assert first == second == ["EVENT", json.loads(wrap)]
    assert (verb, proof["kind"], proof["tags"]) == ("AUTH", 22242, [["relay", url], ["challenge", "puzzle"]])
    assert Event.from_json(json.dumps(proof)).verify()


async def test_votes_are_fetched_from_a_relay_that_wants_a_sign_in_first(servers):
    voter, channel = Key(), {"id": "c" * 64}
    poll = read_poll(genuine(chat.poll(voter, channel)), channel["id"], real_ms(), ChatSettings())
    vote = chat.vote(voter, poll.id, "e4")

    async def guarded(connection):
        known = False
        async for frame in connection:
            match json.loads(frame):
                case ["AUTH", proof]:
                    known, answers = True, [["OK", proof["id"], True, ""]]
                case ["REQ", name, _] if known:
                    answers = [["EOSE", "another"], ["EVENT", name, vote], ["EOSE", name]]
                case ["REQ", name, _]:
                    answers = [["AUTH", "puzzle"], ["CLOSED", name, "auth-required: who?"]]
                case _:
                    answers = []
            for answer in answers:
                await connection.send(json.dumps(answer))

    assert await votes_at(await servers.scripted(guarded), poll, [voter.id]) == [genuine(vote)]
