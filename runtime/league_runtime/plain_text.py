"""Text that people have typed or pasted, without what cannot be seen."""

import re
import unicodedata

# Unicode's default ignorable code points, and the blank Braille cell.
INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Invisible, but Persian, the Indic scripts, Mongolian and emoji are spelt with them.
JOINERS = re.compile("[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f]")


def tidy(text: str) -> str:
    """The text as it is shown: composed, with single spaces, and nothing invisible that its spelling can do without."""
    visible = INVISIBLE.sub(lambda found: found[0] if JOINERS.match(found[0]) else "", text)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def caseless(name: str) -> str:
    """The name without case, styled letters or anything invisible. Lists are sorted by it."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", INVISIBLE.sub("", name)).casefold())
