"""Signing and checking Nostr events (NIP-01)."""

import hashlib
from typing import Annotated

import msgspec
import orjson
from coincurve import PrivateKey, PublicKeyXOnly

Hex32 = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Tags = tuple[tuple[str, ...], ...]


class Event(msgspec.Struct, frozen=True):
    id: Hex32
    pubkey: Hex32
    created_at: Annotated[int, msgspec.Meta(ge=0, lt=2**40)]
    kind: Annotated[int, msgspec.Meta(ge=0, lt=2**16)]
    tags: Tags
    content: str
    sig: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{128}\Z")]

    def values(self, name: str) -> list[str]:
        """The first value of each tag of that name."""
        return [tag[1] for tag in self.tags if len(tag) > 1 and tag[0] == name]


def signed(secret: bytes, created_at: int, kind: int, tags: Tags, content: str) -> Event:
    key = PrivateKey(secret)
    pubkey = key.public_key_xonly.format().hex()
    digest = _digest(pubkey, created_at, kind, tags, content)
    return Event(digest.hex(), pubkey, created_at, kind, tags, content, key.sign_schnorr(digest).hex())


def genuine(value: object) -> Event | None:
    """The event in a JSON value, unless it is malformed or forged."""
    try:
        event = msgspec.convert(value, Event)
        digest = _digest(event.pubkey, event.created_at, event.kind, event.tags, event.content)
        is_signed = PublicKeyXOnly(bytes.fromhex(event.pubkey)).verify(bytes.fromhex(event.sig), digest)
    except (msgspec.ValidationError, ValueError):
        return None
    return event if is_signed and digest.hex() == event.id else None


def _digest(pubkey: str, created_at: int, kind: int, tags: Tags, content: str) -> bytes:
    return hashlib.sha256(orjson.dumps([0, pubkey, created_at, kind, tags, content])).digest()
