"""Bech32 without its limit of 90 characters, as invoices and LNURLs use it."""

from collections.abc import Sequence

from bech32 import CHARSET, bech32_verify_checksum, convertbits

CHECKSUM_WORDS = 6


def decode_words(text: str) -> tuple[str, list[int]] | None:
    """The prefix in lower case and the five-bit words, unless the text is damaged or in mixed case."""
    prefix, _, data = text.lower().rpartition("1")
    words = [CHARSET.find(each) for each in data]
    if not (text.isascii() and text in (text.lower(), text.upper()) and prefix) or -1 in words:
        return None
    if len(words) < CHECKSUM_WORDS or not bech32_verify_checksum(prefix, words):
        return None
    return prefix, words[:-CHECKSUM_WORDS]


def as_bytes(words: Sequence[int], *, padded: bool = False) -> bytes:
    """Bits that are left over are dropped, or if `padded` filled up with zeros."""
    whole = bytes(convertbits(words, 5, 8) or [])
    return whole if padded else whole[: len(words) * 5 // 8]


def as_number(words: Sequence[int]) -> int:
    return sum(word << 5 * place for place, word in enumerate(reversed(words)))
