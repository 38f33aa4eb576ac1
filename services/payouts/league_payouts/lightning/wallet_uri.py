"""A Nostr Wallet Connect URI (NIP-47). Its secret can spend, so no message or repr here repeats any of the text."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlencode

from coincurve import PrivateKey, PublicKeyXOnly

from league_payouts.lightning.guard import Guard

MAX_LENGTH = 4_000
MAX_RELAYS = 5
# Older wallets leave out the plus sign or the slashes.
FORM = re.compile(r"nostr\+?walletconnect:(?://)?([^/?]*)/?(?:\?(.*))?", re.IGNORECASE)
KEY = re.compile(r"[0-9a-fA-F]{64}")


@dataclass(frozen=True, slots=True)
class BadWalletUri:
    """`reason` is one or two sentences for the person who pasted it."""

    reason: str


@dataclass(frozen=True, slots=True)
class WalletUri:
    wallet_pubkey: str
    relays: tuple[str, ...] = field(repr=False)
    secret: bytes = field(repr=False)
    # The wallet's own Lightning address, if the URI names one. Two connections to one wallet usually share it.
    lud16: str = field(default="", repr=False)

    @property
    def client_pubkey(self) -> str:
        return PrivateKey(self.secret).public_key_xonly.format().hex()

    def reveal(self) -> str:
        """The URI with its secret, to be encrypted and stored."""
        query = [*(("relay", each) for each in self.relays), ("secret", self.secret.hex())]
        query += [("lud16", self.lud16)] if self.lud16 else []
        return f"nostr+walletconnect://{self.wallet_pubkey}?{urlencode(query)}"


def parse_wallet_uri(text: str) -> WalletUri | BadWalletUri:
    """Checks the form alone. Before accepting a new wallet, also ask `refusal_of`."""
    too_long = BadWalletUri(f"A wallet connection has at most {MAX_LENGTH:,} characters.")
    if len(text) > MAX_LENGTH:
        return too_long
    if not (form := FORM.fullmatch(text.strip())) or not form[0].isprintable():
        return BadWalletUri("A wallet connection is one line that starts with nostr+walletconnect://.")
    query = parse_qs(form[2] or "")
    relays = tuple(dict.fromkeys(each.strip() for each in query.get("relay", [])))
    secrets = query.get("secret", [])
    if not _is_key(form[1], PublicKeyXOnly):
        return BadWalletUri("The wallet's public key in this connection is not valid. Copy the whole of it again.")
    if len(secrets) != 1 or not _is_key(secrets[0], PrivateKey):
        return BadWalletUri("This connection's secret is missing or not valid. Copy the whole of it again.")
    if not 1 <= len(relays) <= MAX_RELAYS:
        return BadWalletUri(f"A wallet connection must name 1 to {MAX_RELAYS} relays, and this names {len(relays)}.")
    uri = WalletUri(form[1].lower(), relays, bytes.fromhex(secrets[0]), query.get("lud16", [""])[0])
    # It is stored with escapes, and must be read again from that.
    return uri if len(uri.reveal()) <= MAX_LENGTH else too_long


def refusal_of(uri: WalletUri, guard: Guard) -> BadWalletUri | None:
    """Why this league may not use the wallet. A sandbox takes none but those on its own relay."""
    for relay in uri.relays:
        if refusal := guard.relay_refusal(relay):
            return BadWalletUri(f"This wallet's relay {refusal.problem}.")
    return None


def _is_key(text: str, kind: type[PrivateKey | PublicKeyXOnly]) -> bool:
    try:
        return bool(KEY.fullmatch(text) and kind(bytes.fromhex(text)))
    except ValueError:
        return False
