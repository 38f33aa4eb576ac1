import json
import time

import pytest
from websockets.asyncio.server import serve

from league_accounts.trust.detail_forms import checked_address, checked_tag
from league_accounts.trust.nostr_profile import newest_profiles
from league_accounts.trust.relay_query import ask_for_profiles
from league_cli.nostr_key import Key
from league_runtime.refusal import Refusal
from tests.support.lightning import lnurl

KEY = Key()


def event(content, age_s=0, key=KEY, kind=0):
    return key.sign(kind, [], content if isinstance(content, str) else json.dumps(content), age_s)


def newest(*events):
    return newest_profiles(events, [KEY.id], int(time.time())).get(KEY.id)


@pytest.mark.rule("profile.public")
def test_the_newest_profile_wins_among_those_that_are_sound():
    unsound = [
        event({"name": "Ada"}) | {"content": '{"name": "Altered"}'},
        event({"name": "Forged"}) | {"sig": event({})["sig"]},
        event({"name": "Another's"}, key=Key()),
        event({"name": "A note"}, kind=1),
        event({"name": "Next year"}, age_s=-365 * 86_400),
        *map(event, ["", "{", "[1]", "[" * 100_000]),
        *(None, [], {"pubkey": []}),
    ]
    assert newest(*unsound) is None
    assert newest(event({"name": "New"}, 10), *unsound, event({"name": "Old"}, 20)).names == ("New",)


def test_of_two_profiles_of_one_second_the_lower_id_wins(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    events = [event({"name": name}) for name in "AB"]
    assert newest(*events).event_id == newest(*reversed(events)).event_id == min(each["id"] for each in events)


def test_untidy_fields_are_passed_over_one_by_one():
    profile = newest(event('{"display_name": " ", "name": " Ada ", "about": "a\nb", "picture": 7, "lud16": "none"}'))
    assert (profile.names, profile.picture, profile.lightning_address) == (("Ada",), None, None)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        (" Winner@Wallet.Example ", "Winner@wallet.example"),
        ("lightning:a+b@x.example", "a+b@x.example"),
        ("⚡️a@bär.example", "a@xn--br-via.example"),
        ("", None),
    ],
)
def test_a_lightning_address_is_tidied(typed, kept):
    assert checked_address(typed) == kept


@pytest.mark.parametrize(
    "typed",
    ["ada", "a@b", "a b@x.example", "a@192.0.2.1", "a@x.example:80", "..@x.example", "a@x..example", "lnbc1xyz"],
)
def test_what_is_no_lightning_address_is_refused(typed):
    with pytest.raises(Refusal, match="looks like name@"):
        checked_address(typed)


@pytest.mark.parametrize(
    ("fields", "address"),
    [
        ({"lud06": lnurl("https://wallet.example/.well-known/lnurlp/ada").upper()}, "ada@wallet.example"),
        ({"lud06": "ada@wallet.example", "lud16": ""}, "ada@wallet.example"),
        ({"lud06": "old@wallet.example", "lud16": "new@wallet.example"}, "new@wallet.example"),
        ({"lud06": "old@wallet.example", "lud16": "mistyped"}, None),
        ({"lud06": lnurl("https://wallet.example/lnurlp/7")}, None),
        ({"lud06": lnurl("https://wallet.example:8443/.well-known/lnurlp/ada")}, None),
        ({"lud06": lnurl("https://wallet.example/.well-known/lnurlp/ada?to=eve")}, None),
        ({"lud06": lnurl("https://wallet.example/.well-known/lnurlp/ada")[:-1]}, None),
    ],
)
def test_lud06_counts_where_it_is_the_only_address(fields, address):
    assert newest(event(fields)).lightning_address == address


def test_a_domain_is_never_read_as_someone_elses():
    assert newest(event('{"lud16": "a@straße.example"}')).lightning_address is None


@pytest.mark.parametrize(("platform", "tag", "cause"), [("amiga", "a", "`platform`"), ("xbox", "a" * 65, "Xbox tag")])
def test_a_bad_gamer_tag_is_refused(platform, tag, cause):
    with pytest.raises(Refusal, match=cause):
        checked_tag(platform, tag)


def url_of(server):
    return f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"


@pytest.mark.parametrize(
    ("frames", "problem"),
    [
        (["not json", "{}", '["NOTICE", "hi"]', '["EOSE", "profiles"]'], ""),
        (['["CLOSED", "profiles", "restricted: no"]'], "refuses"),
        (["[]"] * 100, "far more"),
        (["x" * 600_000], "closed"),
        ([], "did not answer"),
    ],
)
async def test_a_relay_that_misbehaves_is_named_so_and_what_it_sent_before_is_kept(frames, problem):
    async def relay(socket):
        _, name, _ = json.loads(await socket.recv())
        for frame in ['["EVENT", "profiles", {}]', *frames]:
            await socket.send(frame.replace("profiles", name))
        await socket.wait_closed()

    async with serve(relay, "127.0.0.1", 0) as server:
        answer = await ask_for_profiles(url_of(server), [KEY.id], 20 if frames else 1)
    assert (problem in answer.problem, bool(answer.problem)) == (True, bool(problem))
    assert answer.events == [{}] or not frames


async def test_a_relay_cannot_send_the_league_elsewhere():
    visits = []

    def redirect(socket, request):
        response = socket.respond(302, "")
        response.headers["Location"] = url_of(elsewhere)
        return response

    async with (
        serve(None, "127.0.0.1", 0, process_request=lambda _, request: visits.append(request)) as elsewhere,
        serve(None, "127.0.0.1", 0, process_request=redirect) as server,
    ):
        answer = await ask_for_profiles(url_of(server), [KEY.id], 20)
    assert (answer.problem, visits) == ("answers, but not as a relay", [])
