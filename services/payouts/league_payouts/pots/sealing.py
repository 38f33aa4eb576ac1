"""Wallet connections at rest: NIP-44 (ChaCha20 with HMAC-SHA256) from the league's wallet key to itself."""

import hashlib

from nostr_sdk import Keys, Nip44Version, NostrSdkError, nip44_decrypt, nip44_encrypt

from league_payouts.lightning.wallet_uri import WalletUri, parse_wallet_uri


def seal(uri: WalletUri, key: str) -> str:
    keys = _keys(key)
    return str(nip44_encrypt(keys.secret_key(), keys.public_key(), uri.reveal(), Nip44Version.V2))


def unseal(sealed: str, key: str) -> WalletUri | None:
    """None if it was sealed with another key, or has been altered."""
    keys = _keys(key)
    try:
        uri = parse_wallet_uri(nip44_decrypt(keys.secret_key(), keys.public_key(), sealed))
    except NostrSdkError:
        return None
    return uri if isinstance(uri, WalletUri) else None


def _keys(key: str) -> Keys:
    return Keys.parse(hashlib.sha256(f"league wallet key:{key}".encode()).hexdigest())
