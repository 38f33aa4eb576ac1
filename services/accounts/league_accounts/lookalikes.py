"""When two names are the same name.

They are if either of two forms is equal. One form cannot do both jobs: Greek Ν looks like N and its lower case ν like
v, so joining case and looks in one step would make n and v the same letter.
"""

import unicodedata
from functools import cache

from confusable_homoglyphs.confusables import confusables_data

from league_runtime.plain_text import INVISIBLE, caseless

FRAGMENT_LENGTH = 3


def shape(name: str) -> str:
    """Equal for names that look alike as they are written."""
    skeleton = _skeleton(_skeleton(INVISIBLE.sub("", name)).casefold()).casefold()
    # I is both the capital of i and the double of l, so all three are one letter, dotted or not.
    return "".join(skeleton.split()).replace("i", "l").replace("l\u0307", "l")


def key(name: str) -> str:
    """Equal for names that look alike in lower case. Searches look in it."""
    return shape(caseless(name))


def fragments(name_key: str) -> list[str]:
    """The short runs under which a name is indexed. Any part of the name has only fragments that the name has."""
    lengths = range(1, FRAGMENT_LENGTH + 1)
    return sorted({name_key[start : start + length] for length in lengths for start in range(len(name_key))})


def _skeleton(text: str) -> str:
    # Looks are taken before compatibility forms, which would turn ϲ (a double of c) into ς.
    seen = unicodedata.normalize("NFD", text).translate(_prototypes())
    return unicodedata.normalize("NFD", unicodedata.normalize("NFKD", seen).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """Unicode's confusables (UTS 39). The package lists each pair both ways, and a prototype is its group's hub."""
    doubles = {
        INVISIBLE.sub("", text): [INVISIBLE.sub("", other["c"]) for other in others]
        for text, others in confusables_data.items()
    }

    def rank(text: str) -> tuple[int, int, str]:
        return -len(doubles.get(text, ())), -len(text), text

    return {ord(text): min(text, *others, key=rank) for text, others in doubles.items() if len(text) == 1}
