"""Who made a track, and which file a credit belongs to."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from itertools import combinations
from urllib.parse import unquote

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError

# What downloads and tidy people add to a title. Any other word makes it a different track.
FILLER = {"by", "copy", "final", "loop", "mid", "midi", "opengameart", "track", "v"}


class Credit(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, str_max_length=200)

    title: str = Field(min_length=1)
    author: str = Field(min_length=1)
    licence: str = Field(min_length=1, validation_alias=AliasChoices("licence", "license"))
    style: str = Field(min_length=1)
    source: str = ""
    # The file's name, if that is not the title.
    file: str = ""


def read_credits(data: bytes) -> tuple[list[Credit], list[str]]:
    """The sound entries of a credits file, and what is wrong with the rest."""
    try:
        # Windows editors save with a byte order mark, and some as UTF-16.
        tables = tomllib.loads(data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"))
    except UnicodeDecodeError:
        return [], ["It is not UTF-8. Save it as UTF-8."]
    except tomllib.TOMLDecodeError as error:
        return [], [f"It is not valid TOML: {error}."]
    entries = tables.pop("track", [])
    if tables or not isinstance(entries, list):
        return [], ["Each credit must begin with the line [[track]]."]
    found, faults = [], []
    for number, entry in enumerate(entries, 1):
        try:
            found.append(Credit.model_validate(entry))
        except ValidationError as error:
            faults += [f"Track {number}, {'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors()]
    return found, faults


def credit_for(file_name: str, known: Sequence[Credit]) -> Credit | None:
    """The first credit that names the file, or else the one whose title is most of the file's name."""
    words = _words(file_name)
    for credit in known:
        if credit.file and _words(credit.file) == words:
            return credit
    fitting = [credit for credit in known if not credit.file and _is_titled(words, credit)]
    return max(fitting, key=lambda credit: len("".join(_words(credit.title))), default=None)


def _is_titled(words: list[str], credit: Credit) -> bool:
    title, spare = "".join(_words(credit.title)), FILLER | set(_words(credit.author))
    return any(
        "".join(words[start:end]) == title
        and all(each.isdigit() or each in spare for each in words[:start] + words[end:])
        for start, end in combinations(range(len(words) + 1), 2)
    )


def _words(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", re.sub(r"(?i)\.midi?$", "", unquote(name))).casefold()
    return re.findall(r"[^\W\d_]+|\d+", "".join(each for each in plain if not unicodedata.combining(each)))
