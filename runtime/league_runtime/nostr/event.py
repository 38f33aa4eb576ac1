"""Signing and checking Nostr events (NIP-01)."""

import hashlib
import re
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
import orjson
from coincurve import PrivateKey, PublicKeyXOnly

HEX_LENGTHS = {"id": 64, "pubkey": 64, "sig": 128}

Tags = tuple[tuple[str, ...], ...]


class Event(msgspec.Struct, frozen=True):
    id: str
    pubkey: str
    created_at: Annotated[int, msgspec.Meta(ge=0, lt=2**40)]
    kind: Annotated[int, msgspec.Meta(ge=0, lt=2**16)]
    tags: Tags
    content: str
    sig: str

    def values(self, name: str) -> list[str]:
        """The first value of each tag of that name."""
        return [tag[1] for tag in self.tags if len(tag) > 1 and tag[0] == name]

    def as_json(self) -> str:
        return msgspec.json.encode(self).decode()


def newest_first(event: Event) -> tuple[int, str]:
    """A key to sort by. Of two events from one second, that with the lower id counts as the newer."""
    return -event.created_at, event.id


def signed(secret: bytes, created_at: int, kind: int, tags: Tags, content: str) -> Event:
    key = PrivateKey(secret)
    pubkey = key.public_key_xonly.format().hex()
    digest = _digest(pubkey, created_at, kind, tags, content)
    return Event(digest.hex(), pubkey, created_at, kind, tags, content, key.sign_schnorr(digest).hex())


def genuine(value: object) -> Event | None:
    """The event in a JSON value, unless it is malformed or forged."""
    try:
        return msgspec.convert(value, Event) if isinstance(value, dict) and not fault_of(value) else None
    except msgspec.ValidationError:
        return None


def fault_of(event: dict[str, Any]) -> str | None:
    """What keeps this from being an event that its `pubkey` has signed."""
    for name, length in HEX_LENGTHS.items():
        if not (isinstance(event.get(name), str) and re.fullmatch(f"[0-9a-f]{{{length}}}", event[name])):
            return f"The event's `{name}` must be {length} lower-case hex digits."
    for name, kind in (("created_at", int), ("kind", int), ("content", str), ("tags", list)):
        if type(event.get(name)) is not kind:
            return f"The event's `{name}` is missing, or of the wrong type."
    if not all(isinstance(tag, list) and all(isinstance(part, str) for part in tag) for tag in event["tags"]):
        return "The event's `tags` must be lists of strings."
    digest = _digest(event["pubkey"], event["created_at"], event["kind"], event["tags"], event["content"])
    if digest.hex() != event["id"]:
        return "The event's id is not the hash of its fields. Sign it again, and send it unchanged."
    if not _signed_by(event["pubkey"], bytes.fromhex(event["sig"]), digest):
        return "The signature is not that of the event's public key. Sign it again."
    return None


def _digest(pubkey: str, created_at: int, kind: int, tags: Sequence[Sequence[str]], content: str) -> bytes:
    return hashlib.sha256(orjson.dumps([0, pubkey, created_at, kind, tags, content])).digest()


def _signed_by(public_key: str, signature: bytes, digest: bytes) -> bool:
    try:
        return PublicKeyXOnly(bytes.fromhex(public_key)).verify(signature, digest)
    except ValueError:
        return False
