"""Reading a list of members: one a line, or a table as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from league_accounts.names import tidy
from league_accounts.trust.rules import SOURCES

MAX_LINES = 5_000
MAX_SHOWN_LENGTH = 100
DELIMITERS = "\t;,"
# A table may have a title above its heading.
HEADING_WITHIN = 6
# In order of preference, as `_word` gives them.
NAME_HEADINGS = ("playername", "player", "username", "nickname", "nick", "displayname", "name", "member")
KEY_HEADINGS = ("npub", "pubkey", "publickey", "nostr", "nostrkey", "key", "hex")
# Wide enough to catch a key that is mistyped or cut short, so that it is not looked up as a name.
KEY = re.compile(r"\b(?:(?:npub|nprofile)1\w{6,}|[0-9a-f]{40,}\b)", re.IGNORECASE)
SECRET_KEY = re.compile(r"nsec1\w{20}", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """With no key and no fault, `text` is a name, unless the line is a heading."""

    line: int
    text: str
    key: str | None = None
    fault: str | None = None
    heading: bool = False


def read_list(text: str) -> list[Entry]:
    rows = list(_rows(text))
    if not rows:
        raise SOURCES.refuse("The list is empty. Give one npub, hex key or player name a line.", status=400)
    if len(rows) > MAX_LINES:
        raise SOURCES.refuse(f"The list has {len(rows):,} lines, and may have {MAX_LINES:,}. Split it.", status=400)
    start, headings = _heading(rows)
    entries = [Entry(line, _shown(" ".join(filter(None, cells))), heading=True) for line, cells in rows[:start]]
    return entries + [entry for line, cells in rows[start:] for entry in _entries(line, cells, headings)]


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not blank, each with the number of its first line."""
    lines = io.StringIO(text.removeprefix("\ufeff"), newline=None).readlines()
    delimiter = max(DELIMITERS, key=lambda each: sum(each in line for line in lines))
    # Excel's hint, which some exports put first.
    if lines and re.fullmatch(r"sep=.\n", lines[0]):
        delimiter, lines[0] = lines[0][4], "\n"
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if reader.line_num > line and "".join(lines[line - 1 : reader.line_num]).count('"') % 2:
                raise csv.Error
            if any(cells := [tidy(cell) for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        detail = f"Line {line} opens a quotation mark that is never closed, or has a cell that is far too long."
        raise SOURCES.refuse(detail, status=400) from None


def _heading(rows: list[tuple[int, list[str]]]) -> tuple[int, list[str]]:
    """How many rows come before the entries, and the headings of the columns."""
    for index, (_, cells) in enumerate(rows[:HEADING_WITHIN]):
        if any(KEY.search(cell) for cell in cells):
            break
        words = [_word(cell) for cell in cells]
        # Further down a plain list, "Nick" is somebody's name.
        if {*words} & {*NAME_HEADINGS, *KEY_HEADINGS} and (index == 0 or _is_below_title(rows, index)):
            return index + 1, words
    return 0, []


def _is_below_title(rows: list[tuple[int, list[str]]], index: int) -> bool:
    *above, own = (sum(map(bool, cells)) for _, cells in rows[: index + 1])
    return max(above) < own


def _entries(line: int, cells: list[str], headings: list[str]) -> Iterator[Entry]:
    if any(SECRET_KEY.search(cell) for cell in cells):
        yield Entry(line, "", fault="This is a secret key. Its owner should keep it, and give you their npub.")
        return
    key_cell, name_cell = (_cell(cells, headings, wanted) for wanted in (KEY_HEADINGS, NAME_HEADINGS))
    # A row can hold one key twice, as an npub and in hex.
    keyed = {entry.key: entry for text in KEY.findall(key_cell or " ".join(cells)) for entry in [_keyed(line, text)]}
    if keyed:
        yield from keyed.values()
    elif key_cell:
        yield Entry(line, _shown(key_cell), fault="This is not an npub or a key of 64 hex digits.")
    elif name := (name_cell if headings else next(filter(None, cells))):
        yield Entry(line, _shown(name))
    else:
        yield Entry(line, _shown(" ".join(filter(None, cells))), fault="This line has neither a key nor a name.")


def _keyed(line: int, text: str) -> Entry:
    # Imported late, because it is large and lists are rare.
    from nostr_sdk import NostrSdkError, PublicKey

    try:
        return Entry(line, _shown(text), key=PublicKey.parse(text.lower()).to_hex())
    except NostrSdkError:
        return Entry(line, _shown(text), fault="This key is mistyped or cut short. Copy it again.")


def _cell(cells: list[str], headings: list[str], wanted: tuple[str, ...]) -> str:
    by_heading = dict(zip(headings, cells, strict=False))
    return next((by_heading[each] for each in wanted if each in by_heading), "")


def _word(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.lower()).removesuffix("s")


def _shown(text: str) -> str:
    return "(a secret key)" if SECRET_KEY.search(text) else text[:MAX_SHOWN_LENGTH]
