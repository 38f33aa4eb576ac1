import hashlib
import re
import struct

from league_tournaments.draw import headers
from league_tournaments.draw.headers import BadBlock
from tests.support.fuzzing import every_depth, finds, fuzz

# So little work that some altered headers still have it.
ZERO_BITS, EASY_BITS = 1, 0x207FFFFF
WORDS = [*"0123456789abcdef", "ff", "ffff7f21", "ffffff20", "ffff7f00", "000080ff"]


def hash_of(header):
    return hashlib.sha256(hashlib.sha256(header).digest()).digest()[::-1].hex()


def mined():
    tries = (struct.pack("<I32s32sIII", 2, b"\x11" * 32, bytes(32), 1_800_000_000, EASY_BITS, n) for n in range(100))
    return next(each.hex() for each in tries if hash_of(each) < "7")


def is_believed(text):
    """From a source that lies well: it names the hash of whatever it sends."""
    try:
        raw = bytes.fromhex(text)
    except ValueError:
        raw = b""
    try:
        header = headers.checked(text, hash_of(raw), ZERO_BITS)
    except BadBlock:
        return False
    _, previous, _, time_s, bits, _ = struct.unpack("<I32s32sIII", raw)
    assert (header.hex, header.previous_hash, header.time_s) == (raw.hex(), previous[::-1].hex(), time_s)
    assert int(hash_of(raw), 16) <= bits % 2**23 * 256 ** (bits >> 24) // 256**3 < 2 ** (256 - ZERO_BITS)
    return True


@every_depth
def test_a_header_has_the_work_that_it_claims_or_is_a_bad_block(depth):
    assert fuzz(is_believed, [mined()], WORDS, depth)[True]


def test_a_header_of_another_length_is_found(monkeypatch):
    monkeypatch.setattr(headers, "HEADER", re.compile("([0-9a-f]{2}){80,}"))
    finds(struct.error, test_a_header_has_the_work_that_it_claims_or_is_a_bad_block)
