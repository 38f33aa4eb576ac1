"""The game's text: `$` codes, times, and what a link code looks like. The bridge uses it too."""

import re
import unicodedata

MAX_NAME_LENGTH = 60
TRACK_UID = re.compile(r"(?!\.+$)[\w.-]{1,40}", re.ASCII)
# Without 0 O, 1 I L, 2 Z, 5 S, 8 B and G, which are taken for one another or for 6.
CODE_ALPHABET = "34679ACDEFHJKMNPQRTUVWXY"
CODE_LENGTH = 6

# A literal dollar, a colour, a link with its target, or a style.
_CODES = re.compile(r"\$(?:(\$)|[0-9a-f]{1,3}|[hlp](?:\[[^\]]*\])?|.?)", re.IGNORECASE | re.DOTALL)
_COMMAND = re.compile(r"/link\b:?\s*(.*)", re.IGNORECASE)


def plain(text: str) -> str:
    """Without `$` codes, control and direction characters, and surplus space."""
    spaced = " ".join(_CODES.sub(r"\1", text).split())
    return " ".join("".join(each for each in spaced if unicodedata.category(each) not in ("Cc", "Cf", "Cs")).split())


def literal(text: str) -> str:
    """What the game shows as exactly this text."""
    return text.replace("$", "$$")


def track_name(text: str) -> str:
    return plain(text)[:MAX_NAME_LENGTH].rstrip() or "Unnamed track"


def race_time(time_ms: int) -> str:
    """As the game shows it, such as 0:24.54."""
    return f"{time_ms // 60_000}:{time_ms // 1000 % 60:02}.{time_ms // 10 % 100:02}"


def is_code(text: str) -> bool:
    """A code mixes letters and digits, so that no word or number in the chat is taken for one."""
    return len(text) == CODE_LENGTH and set(text) <= set(CODE_ALPHABET) and not (text.isalpha() or text.isdigit())


def typed_code(line: str) -> str | None:
    """What a chat line offers as a link code, right or wrong. None for ordinary talk."""
    line = plain(line).upper()
    if command := _COMMAND.fullmatch(line):
        return command[1].replace(" ", "")
    bare = line.removeprefix("LINK ")
    return bare if is_code(bare) else None
