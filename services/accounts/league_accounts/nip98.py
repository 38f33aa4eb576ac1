"""Checking a NIP-98 `Authorization` header."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import orjson

from league_accounts.rules import SIGN_IN
from league_runtime.nostr.event import fault_of
from league_runtime.refusal import Refusal

KIND = 27235
PATH = "/api/v1/sign-in"


@dataclass(frozen=True)
class Proof:
    player_id: str
    # What may be used only once. Two honest sign-ins in one second have one event id, but not one signature.
    signature: bytes
    signed_ms: int


def verify(header: str, origins: Sequence[str], real_now_ms: int, window_s: int) -> Proof:
    """Who signed in at one of these origins just now. Anything else is refused with 401."""
    event = _event_in(header)
    if event["kind"] != KIND:
        raise refusal(f"A sign-in event must be of kind {KIND}.")
    if _tag(event, "method").upper() != "POST":
        raise refusal("The event's `method` tag must be POST.")
    _check_url(_tag(event, "u"), origins)
    signed_ms = event["created_at"] * 1000
    if abs(signed_ms - real_now_ms) > window_s * 1000:
        raise refusal(
            f"The signature is dated more than {window_s} seconds from the server's clock. "
            "Check your device's clock, and sign in again."
        )
    return Proof(event["pubkey"], bytes.fromhex(event["sig"]), signed_ms)


def refusal(detail: str) -> Refusal:
    return SIGN_IN.refuse(detail, status=401)


def _event_in(header: str) -> dict[str, Any]:
    scheme, _, encoded = header.strip().partition(" ")
    if scheme.lower() != "nostr":
        raise refusal("Sign in with the header `Authorization: Nostr <base64 event>`, as in NIP-98.")
    encoded = encoded.strip().rstrip("=")
    try:
        event = orjson.loads(base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True))
    except ValueError:
        event = None
    if not isinstance(event, dict):
        raise refusal("The Authorization header does not hold a Nostr event as base64 JSON.")
    if fault := fault_of(event):
        raise refusal(fault)
    return event


def _tag(event: dict[str, Any], name: str) -> str:
    values: list[str] = [tag[1] for tag in event["tags"] if len(tag) > 1 and tag[0] == name]
    if len(values) != 1:
        raise refusal(f"The event must have exactly one `{name}` tag.")
    return values[0]


def _check_url(url: str, origins: Sequence[str]) -> None:
    expected = origins[0].rstrip("/") + PATH
    if not url.endswith(PATH):
        raise refusal(f"The event's `u` tag must be {expected}.")
    origin = url.removesuffix(PATH)
    if _plain(origin) not in (_plain(each.rstrip("/")) for each in origins):
        raise refusal(
            f"This sign-in was signed for {origin[:200]}, but the league's address is {origins[0]}. Open the league "
            "there. If both addresses are the league's, its operator should start it with --public-url, or add this "
            "one to the setting site.origins."
        )


def _plain(origin: str) -> str:
    """As a browser writes it: in lower case, and without the scheme's own port."""
    origin = origin.lower()
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
