"""Bitcoin block headers, and why one cannot be believed."""

import hashlib
import re
from dataclasses import dataclass

HEADER = re.compile("[0-9a-f]{160}")
# Blocks have been over two hours apart, and a miner's clock may lag by about one.
MAX_TIP_AGE_S = 4 * 3_600


class BadBlock(Exception):
    """What a block source did, worded to follow "The block source …"."""


@dataclass(frozen=True, slots=True)
class Header:
    hex: str

    @property
    def hash(self) -> str:
        return hashlib.sha256(hashlib.sha256(bytes.fromhex(self.hex)).digest()).digest()[::-1].hex()

    @property
    def previous_hash(self) -> str:
        return self._field(4, 32).hex()

    @property
    def time_s(self) -> int:
        return int.from_bytes(self._field(68, 4))

    @property
    def target(self) -> int:
        bits = int.from_bytes(self._field(72, 4))
        return ((bits & 0x7FFFFF) << 8 * (bits >> 24)) >> 24

    def _field(self, start: int, length: int) -> bytes:
        return bytes.fromhex(self.hex)[start : start + length][::-1]


def checked(text: str, block_hash: str, zero_bits: int) -> Header:
    if not HEADER.fullmatch(text):
        raise BadBlock("gave something other than a block header")
    header = Header(text)
    if header.hash != block_hash:
        raise BadBlock("gave a header that does not have the block's hash")
    if int(block_hash, 16) > header.target:
        raise BadBlock("gave a block without proof of work")
    if header.target >> (256 - zero_bits):
        raise BadBlock("gave a block with too little work behind it")
    return header


def check_fresh(tip: Header, real_now_ms: int) -> None:
    """The block after an old tip may be known already."""
    if tip.time_s < real_now_ms // 1000 - MAX_TIP_AGE_S:
        raise BadBlock("is behind: its newest block is hours old")


def same_height(one: Header, other: Header) -> bool:
    """A header holds no height, so only a common parent shows that they are one block, or rivals."""
    return one.previous_hash == other.previous_hash
