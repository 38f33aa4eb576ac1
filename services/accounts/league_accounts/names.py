"""What may be a name or a picture."""

import unicodedata
from urllib.parse import urlsplit

from league_accounts import lookalikes
from league_accounts.rules import NAMES
from league_accounts.settings import Settings
from league_runtime.plain_text import JOINERS, caseless, tidy
from league_runtime.refusal import Refusal

DELETED_NAME = "Deleted player"
# Enough for any script, and too few to paint over the line above.
MAX_STACKED_MARKS = 4
# Some signs stand for a whole phrase, and a name's forms must fit in an index.
MAX_FORM_LENGTH = 200


def fault_of(name: str, min_length: int, max_length: int) -> str | None:
    """What keeps a tidy text from being a name, worded to follow "The name …"."""
    visible = JOINERS.sub("", name).strip()
    classes = "".join(unicodedata.category(character)[0] for character in visible)
    if len(visible) < min_length or len(name) > max_length:
        return f"must have {min_length} to {max_length} characters"
    if "C" in classes:
        return "may not hold control, private or unknown characters"
    if "L" not in classes and "N" not in classes:
        return "must hold a letter or a digit"
    if classes.startswith("M") or "M" * (MAX_STACKED_MARKS + 1) in classes:
        return f"may have accents only on a character, and at most {MAX_STACKED_MARKS} on one"
    if max(len(form(name)) for form in (caseless, lookalikes.key, lookalikes.shape)) > MAX_FORM_LENGTH:
        return f"may have at most {MAX_FORM_LENGTH} characters when its signs are spelt out"
    return None


def same_name(one: str, other: str) -> bool:
    return lookalikes.key(one) == lookalikes.key(other) or lookalikes.shape(one) == lookalikes.shape(other)


def checked_name(text: str, settings: Settings) -> str:
    name = tidy(text)
    if fault := fault_of(name, settings.min_name_length, settings.max_name_length):
        raise NAMES.refuse(f"The name {fault}. Choose another.", status=400)
    if same_name(name, DELETED_NAME):
        raise NAMES.refuse(f'"{DELETED_NAME}" is reserved for deleted accounts. Choose another name.')
    return name


def checked_picture(text: str) -> str | None:
    """An https URL, or None for no picture. The league never fetches it."""
    if not (url := text.strip()):
        return None
    try:
        parts = urlsplit(url)
        sound = parts.scheme == "https" and bool(parts.hostname) and "@" not in parts.netloc and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not url.isprintable() or " " in url:
        raise Refusal(
            400, "The picture must be an https:// address, without spaces or a login. Leave it empty for none."
        )
    return url
