"""Writing a signed BOLT 11 invoice."""

from collections.abc import Sequence

from bech32 import CHARSET, bech32_encode, convertbits
from coincurve import PrivateKey

PREFIXES = {"mainnet": "lnbc", "testnet": "lntb", "signet": "lntbs", "regtest": "lnbcrt"}
UNITS_MSAT = {"": 10**11, "m": 10**8, "u": 10**5, "n": 100}
# Onions of variable length and the payment secret, which every node requires.
FEATURES = 1 << 8 | 1 << 14

# A number is written in as few words as it needs.
Field = tuple[str, bytes | int]


def encode(
    node_secret: bytes, network: str, amount_msat: int | None, created_at_s: int, fields: Sequence[Field]
) -> str:
    prefix = PREFIXES[network] + (_amount(amount_msat) if amount_msat else "")
    words = _number(created_at_s, 7)
    for name, value in fields:
        data = _number(value, -(-value.bit_length() // 5)) if isinstance(value, int) else _words(value)
        words += [CHARSET.index(name), *_number(len(data), 2), *data]
    signature = PrivateKey(node_secret).sign_recoverable(prefix.encode() + bytes(convertbits(words, 5, 8) or []))
    return bech32_encode(prefix, words + _words(signature))


def _amount(amount_msat: int) -> str:
    whole = (f"{amount_msat // size}{unit}" for unit, size in UNITS_MSAT.items() if amount_msat % size == 0)
    return next(whole, f"{amount_msat * 10}p")


def _number(value: int, length: int) -> list[int]:
    return [value >> 5 * place & 31 for place in reversed(range(length))]


def _words(data: bytes) -> list[int]:
    return convertbits(data, 8, 5) or []
