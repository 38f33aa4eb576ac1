"""Reading a BOLT11 invoice, and deciding whether it may be paid."""

import hashlib
import re
from collections.abc import Container
from dataclasses import dataclass, field
from typing import Literal

from bech32 import CHARSET
from coincurve import PublicKey
from coincurve.ecdsa import cdata_to_der, deserialize_compact

from league_payouts.lightning.settings import Network
from league_runtime.bech32_text import as_bytes, as_number, decode_words

# The most that a QR code holds, and LND's limit.
MAX_LENGTH = 7_089
NETWORKS: dict[str, Network] = {"bc": "mainnet", "tb": "testnet", "tbs": "signet", "bcrt": "regtest"}
PREFIX = re.compile(r"ln(bcrt|bc|tbs|tb)(?:([1-9][0-9]{,19})([munp]?))?")
PICO_BITCOINS = {"": 10**12, "m": 10**9, "u": 10**6, "n": 10**3, "p": 1}
TIMESTAMP_WORDS, SIGNATURE_WORDS = 7, 104
# The fields that matter here, with the number of words of those that have a fixed one.
FIELD_WORDS = {"p": 52, "s": 52, "h": 52, "n": 53, "d": None, "x": None, "9": None}
DEFAULT_LIFE_S = 3_600
# A century: any more is nonsense, and soon beyond what a date can hold.
MAX_LIFE_S = 100 * 365 * 86_400
# Those that an invoice may require (BOLT 9): onions of variable length, the secret, parts, blinded routes, metadata.
KNOWN_FEATURES = {8, 14, 16, 24, 48}

Fault = Literal["malformed", "network", "amount", "expired", "reused"]


@dataclass(frozen=True, slots=True)
class BadInvoice:
    """`reason` is a sentence that may be shown to anyone."""

    fault: Fault
    reason: str


@dataclass(frozen=True, slots=True)
class Invoice:
    """The text, the description and the payee can give away whose address it came from. Keep them as private."""

    text: str = field(repr=False)
    network: Network
    amount_msat: int | None
    payment_hash: str
    created_at_s: int
    expires_at_s: int
    description: str | None = field(repr=False)
    payee: str = field(repr=False)


class _Malformed(Exception):
    """Its text follows "The invoice"."""


def check_invoice(
    text: str, *, amount_msat: int, network: Network, now_s: int, min_life_s: int = 0, seen: Container[str] = ()
) -> Invoice | BadInvoice:
    """The invoice, if it may be paid. `now_s` is real time, and `seen` holds the payment hashes of other payments."""
    invoice = decode_invoice(text)
    if isinstance(invoice, BadInvoice):
        return invoice
    if invoice.network != network:
        return BadInvoice("network", f"The invoice is for {invoice.network}, and the league pays on {network}.")
    if invoice.amount_msat != amount_msat:
        asked = "names no amount" if invoice.amount_msat is None else f"is for {in_sats(invoice.amount_msat)}"
        return BadInvoice("amount", f"The invoice {asked}, where it should be for {in_sats(amount_msat)}.")
    if invoice.expires_at_s <= now_s:
        return BadInvoice("expired", "The invoice has expired.")
    if invoice.expires_at_s < now_s + min_life_s:
        return BadInvoice("expired", f"The invoice expires in less than {min_life_s} seconds, too soon to be paid.")
    if invoice.payment_hash in seen:
        return BadInvoice("reused", "The invoice repeats the payment hash of an earlier one.")
    return invoice


def decode_invoice(text: str) -> Invoice | BadInvoice:
    """Checks the form, the features and the signature, but not whether the invoice is the one that was wanted."""
    try:
        return _decoded(re.sub("^lightning:", "", text.strip(), flags=re.IGNORECASE))
    except _Malformed as error:
        return BadInvoice("malformed", f"The invoice {error}.")


def is_preimage(preimage: object, payment_hash: str) -> bool:
    if not (isinstance(preimage, str) and re.fullmatch("[0-9a-fA-F]{64}", preimage)):
        return False
    return hashlib.sha256(bytes.fromhex(preimage)).hexdigest() == payment_hash


def in_sats(amount_msat: int) -> str:
    sats, rest = divmod(amount_msat, 1000)
    return f"{sats:,}" + f".{rest:03}".rstrip("0").rstrip(".") + (" sat" if amount_msat == 1000 else " sats")


def _decoded(text: str) -> Invoice:
    if len(text) > MAX_LENGTH:
        raise _Malformed(f"is longer than {MAX_LENGTH:,} characters")
    if not (decoded := decode_words(text)):
        raise _Malformed("is damaged, or is no invoice at all")
    prefix, words = decoded
    if not (parts := PREFIX.fullmatch(prefix)):
        raise _Malformed("names a network or an amount that cannot be read")
    pico = int(parts[2]) * PICO_BITCOINS[parts[3]] if parts[2] else None
    if pico and pico % 10:
        raise _Malformed("asks for a fraction of a millisat")
    if len(words) < TIMESTAMP_WORDS + SIGNATURE_WORDS:
        raise _Malformed("is cut short")
    signed, signature = words[:-SIGNATURE_WORDS], as_bytes(words[-SIGNATURE_WORDS:])
    fields = _fields(signed[TIMESTAMP_WORDS:])
    _require_complete(fields)
    created_at_s = as_number(signed[:TIMESTAMP_WORDS])
    life_s = as_number(fields["x"]) if "x" in fields else DEFAULT_LIFE_S
    if life_s > MAX_LIFE_S:
        raise _Malformed("has an expiry that makes no sense")
    return Invoice(
        text=text.lower(),
        network=NETWORKS[parts[1]],
        amount_msat=pico // 10 if pico else None,
        payment_hash=as_bytes(fields["p"]).hex(),
        created_at_s=created_at_s,
        expires_at_s=created_at_s + life_s,
        description=as_bytes(fields["d"]).decode(errors="replace") if "d" in fields else None,
        payee=_signer(prefix.encode() + as_bytes(signed, padded=True), signature, as_bytes(fields.get("n", []))),
    )


def _fields(words: list[int]) -> dict[str, list[int]]:
    fields: dict[str, list[int]] = {}
    at = 0
    while at < len(words):
        name, start = CHARSET[words[at]], at + 3
        at = start + as_number(words[at + 1 : start])
        if at > len(words):
            raise _Malformed("is cut short")
        if name not in FIELD_WORDS:
            continue
        # Of two payment hashes the wallet might pay one while the league looks up the other.
        if name in fields or FIELD_WORDS[name] not in (None, at - start):
            raise _Malformed(f"has a field `{name}` that is repeated or of the wrong length")
        fields[name] = words[start:at]
    return fields


def _require_complete(fields: dict[str, list[int]]) -> None:
    if "p" not in fields:
        raise _Malformed("has no payment hash")
    if "s" not in fields:
        raise _Malformed("has no payment secret")
    if ("d" in fields) == ("h" in fields):
        raise _Malformed("must have either a description or the hash of one")
    features = as_number(fields.get("9", []))
    for bit in range(0, features.bit_length(), 2):
        if features >> bit & 1 and bit not in KNOWN_FEATURES:
            raise _Malformed(f"requires the unknown feature {bit}")


def _signer(message: bytes, signature: bytes, named: bytes) -> str:
    try:
        if not named:
            return PublicKey.from_signature_and_message(signature, message).format().hex()
        if PublicKey(named).verify(cdata_to_der(deserialize_compact(signature[:64])), message):
            return named.hex()
    except ValueError:
        pass
    raise _Malformed("has a signature that is not valid")
