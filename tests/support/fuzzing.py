"""Seeded fuzzing of a parser, with noise and with mutations of valid inputs.

@every_depth
def test_frames(depth):
    fuzz(check, VALID, WORDS, depth)
"""

import random
import re
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

BRIEF, DEEP = 1, 200
every_depth = pytest.mark.parametrize("depth", [BRIEF, pytest.param(DEEP, marks=pytest.mark.long)])

ROUNDS = 10
MAX_LENGTH = 20_000
# What lenient conversions take for digits, spaces or letters, and numbers at the ends of their types.
AWKWARD = [
    *"\0\t\n\r \x1c\x85\xa0\u2028\u200b\ufeff\uffff²٣２İſ\u212aß\u0308😀\"'\\%,.-+",
    *("0", "00", "-1", "1e999", "nan", str(2**31), str(2**63), str(2**64), "9" * 4_400),
]


def fuzz(check, valid, words=(), depth=BRIEF, mutants=40):
    """`check(input)` says whether the parser accepted it, and raises if it was unsound or refused in the wrong way.

    The inputs are text or bytes, as `valid` are. `words` are the pieces of the parser's language.
    """
    is_text, verdicts = isinstance(valid[0], str), Counter()
    words = [each if is_text or isinstance(each, bytes) else each.encode() for each in (*words, *words, *AWKWARD)]

    def attempt(candidate):
        try:
            return check(candidate)
        except Exception as error:
            error.add_note(f"The input was {candidate!r:.2000}")
            raise

    assert all(map(attempt, valid)), "a valid input is refused"

    # Hypothesis takes longer over one example than a parser over dozens, so each seeds many.
    @seed(depth)
    @settings(
        max_examples=ROUNDS * depth,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.text() if is_text else st.binary())
    def run(noise):
        chance = random.Random(f"{depth} {noise!r}")
        attempt(noise)
        for _ in range(mutants):
            if (mutant := mutated(chance, valid, [*words, noise])) not in valid:
                verdicts[attempt(mutant)] += 1

    run()
    assert verdicts[False], "nothing was refused"
    return verdicts


def mutated(chance, valid, words):
    text = chance.choice(valid)
    for _ in range(chance.choice((1, 1, 1, 2, 2, 3, 8))):
        start, end = _span(chance, text)
        other = chance.choice(valid)
        code = chance.randrange(chance.choice((128, 256)))
        pieces = [
            text[:0],
            text[start:end] * chance.choice((2, 2, 3, 200)),
            text[start:end].swapcase(),
            chr(code) if isinstance(text, str) else bytes([code]),
            *(other[slice(*_span(chance, other))] for _ in range(2)),
            *chance.choices(words, k=4),
        ]
        piece, part = chance.choice(pieces), text[start:end]
        if part.isdigit() and chance.random() < 0.5:
            piece = chance.choice([each for each in words if each.isdigit()] or words)
        # Replacing it throughout keeps pairs alike, such as a tag and its end.
        everywhere = part and chance.random() < 0.2
        text = (text.replace(part, piece, 20) if everywhere else text[:start] + piece + text[end:])[:MAX_LENGTH]
    return text


def _span(chance, text):
    """Nothing, one character, a word, a few characters, or all the rest."""
    start = chance.randint(0, len(text))
    if chance.random() < 0.3 and (word := re.compile(r"\w+" if isinstance(text, str) else rb"\w+").search(text, start)):
        return word.span()
    return start, start + chance.choice((0, 0, 1, 1, 1, 2, chance.randrange(30), len(text)))


def finds(fault, test, *arguments):
    """That a fuzzing test, with a fault planted in its parser, fails in this way on an input of its own making."""
    with pytest.raises(fault) as raised:
        test(*arguments, depth=DEEP)
    assert any(note.startswith("The input was") for note in getattr(raised.value, "__notes__", ()))
