"""Checking a Nostr event, as in NIP-01."""

import hashlib
import re
from typing import Any

import orjson
from coincurve import PublicKeyXOnly

HEX_LENGTHS = {"id": 64, "pubkey": 64, "sig": 128}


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
    fields = [0, event["pubkey"], event["created_at"], event["kind"], event["tags"], event["content"]]
    digest = hashlib.sha256(orjson.dumps(fields)).digest()
    if digest.hex() != event["id"]:
        return "The event's id is not the hash of its fields. Sign it again, and send it unchanged."
    if not _signed_by(event["pubkey"], bytes.fromhex(event["sig"]), digest):
        return "The signature is not that of the event's public key. Sign it again."
    return None


def _signed_by(public_key: str, signature: bytes, digest: bytes) -> bool:
    try:
        return PublicKeyXOnly(bytes.fromhex(public_key)).verify(signature, digest)
    except ValueError:
        return False
