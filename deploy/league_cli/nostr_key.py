"""A Nostr key that signs in, for bots and tests."""

import base64
import hashlib
import json
import secrets
import time
from collections.abc import Sequence
from typing import Any

from coincurve import PrivateKey

HTTP_AUTH_KIND = 27235


class Key:
    def __init__(self, secret: bytes | None = None) -> None:
        self._private = PrivateKey(secret)
        self.secret = self._private.secret
        self.id = self._private.public_key_xonly.format().hex()

    def sign(self, kind: int, tags: Sequence[Sequence[str]], content: str = "", age_s: int = 0) -> dict[str, Any]:
        """A NIP-01 event."""
        event = {"pubkey": self.id, "created_at": int(time.time()) - age_s, "kind": kind}
        event |= {"tags": tags, "content": content}
        serialised = json.dumps([0, *event.values()], separators=(",", ":"), ensure_ascii=False)
        digest = hashlib.sha256(serialised.encode()).digest()
        return event | {"id": digest.hex(), "sig": self._private.sign_schnorr(digest).hex()}

    def authorization(self, url: str, method: str = "POST", age_s: int = 0) -> str:
        """A NIP-98 header. Each is good for one use, so the nonce tells apart two that are made in one second."""
        tags = [["u", url], ["method", method], ["nonce", secrets.token_hex(8)]]
        return "Nostr " + base64.b64encode(json.dumps(self.sign(HTTP_AUTH_KIND, tags, age_s=age_s)).encode()).decode()
