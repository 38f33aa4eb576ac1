import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_accounts.nip98 import verify
from league_cli.nostr_key import Key
from league_runtime.refusal import Refusal

pytestmark = pytest.mark.rule("account.sign-in")

ORIGINS = ["https://league.example/", "http://192.0.2.1:8000"]
URL = "https://league.example/api/v1/sign-in"
KEY = Key()
EVENT = KEY.sign(27235, [["u", URL], ["method", "POST"]])
SIGNED_MS = EVENT["created_at"] * 1000
JSON = st.recursive(st.none() | st.booleans() | st.integers() | st.text(), st.lists, max_leaves=5)


def header(event):
    return "Nostr " + base64.b64encode(json.dumps(event).encode()).decode()


def check(event, late_ms=0):
    return verify(header(event), ORIGINS, event["created_at"] * 1000 + late_ms, 60)


def refusal_of(text, now_ms=SIGNED_MS):
    with pytest.raises(Refusal) as refused:
        verify(text, ORIGINS, now_ms, 60)
    assert (refused.value.status, refused.value.rule) == (401, "account.sign-in")
    return refused.value.detail


@pytest.mark.parametrize("origin", ["https://league.example", "https://League.Example:443", "http://192.0.2.1:8000"])
def test_a_signature_for_any_of_the_leagues_addresses_names_its_player(origin):
    event = KEY.sign(27235, [["u", f"{origin}/api/v1/sign-in"], ["method", "post"], ["client", 'é\n"\x01']])
    assert check(event).player_id == KEY.id


def test_base64_padding_is_optional():
    for spaces in range(3):
        encoded = base64.b64encode(json.dumps(EVENT).encode() + b" " * spaces).decode()
        assert verify(f"nostr {encoded.rstrip('=')}", ORIGINS, SIGNED_MS, 60).player_id == KEY.id


@pytest.mark.parametrize("direction", [1, -1])
def test_a_signature_is_good_for_a_minute_either_way(direction):
    assert check(EVENT, direction * 60_000).signed_ms == SIGNED_MS
    assert "clock" in refusal_of(header(EVENT), SIGNED_MS + direction * 60_001)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (EVENT | {"pubkey": Key().id}, "id is not the hash"),
        (EVENT | {"created_at": EVENT["created_at"] + 1}, "id is not the hash"),
        (EVENT | {"sig": Key().sign(27235, EVENT["tags"])["sig"]}, "signature is not"),
        (EVENT | {"sig": EVENT["sig"].upper()}, "lower-case hex"),
        (KEY.sign(1, EVENT["tags"]), "kind 27235"),
        (KEY.sign(27235, [["u", URL], ["method", "GET"]]), "must be POST"),
        (KEY.sign(27235, [["u"], ["method", "POST"]]), "exactly one `u`"),
        (KEY.sign(27235, [["u", URL], ["u", URL], ["method", "POST"]]), "exactly one `u`"),
        (KEY.sign(27235, [["u", f"{URL}?x"], ["method", "POST"]]), f"must be {URL}"),
        (KEY.sign(27235, [["u", "https://other.example/api/v1/sign-in"], ["method", "POST"]]), "site.origins"),
        (KEY.sign(27235, [["u", "http://league.example/api/v1/sign-in"], ["method", "POST"]]), "--public-url"),
    ],
)
def test_each_fault_is_named(event, cause):
    assert cause in refusal_of(header(event))


def test_a_key_that_is_not_on_the_curve_is_refused():
    impostor = Key()
    impostor.id = "f" * 64
    assert "signature is not" in refusal_of(header(impostor.sign(27235, EVENT["tags"])))


@given(st.text() | st.text().map("Nostr {}".format) | JSON.map(header))
def test_any_malformed_header_is_a_401(text):
    assert refusal_of(text)


@given(st.sampled_from(sorted(EVENT)), JSON)
def test_any_changed_field_is_a_401(field, value):
    if value != EVENT[field]:
        assert refusal_of(header(EVENT | {field: value}))
