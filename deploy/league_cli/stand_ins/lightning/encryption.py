import json

import nostr_sdk as nostr


class Cipher:
    """JSON between a wallet and one client, in NIP-04 or else NIP-44."""

    def __init__(self, secret: str, client_pubkey: str, scheme: str) -> None:
        self._keys = nostr.SecretKey.parse(secret), nostr.PublicKey.parse(client_pubkey)
        self._legacy = scheme == "nip04"

    def open(self, content: str) -> object:
        """None if it cannot be read."""
        try:
            return json.loads((nostr.nip04_decrypt if self._legacy else nostr.nip44_decrypt)(*self._keys, content))
        except (nostr.NostrSdkError, ValueError):
            return None

    def seal(self, value: object) -> str:
        if self._legacy:
            return str(nostr.nip04_encrypt(*self._keys, json.dumps(value)))
        return str(nostr.nip44_encrypt(*self._keys, json.dumps(value), nostr.Nip44Version.V2))
