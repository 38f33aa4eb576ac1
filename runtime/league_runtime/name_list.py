"""Reading a list of players or clans: one a line, or a table as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from league_runtime.plain_text import tidy
from league_runtime.rules import Rule

MAX_LINES = 5_000
MAX_SHOWN_LENGTH = 100
# A table may have a title above its heading.
HEADING_WITHIN = 6
# Wide enough to catch a key that is mistyped or cut short, so that it is not looked up as a name.
KEY = re.compile(r"\b(?:(?:npub|nprofile)1\w{6,}|[0-9a-f]{40,}\b)", re.IGNORECASE)
SECRET_KEY = re.compile(r"nsec1\w{20}", re.IGNORECASE)


@dataclass(frozen=True)
class Subject:
    """What a list is of. Headings are in order of preference, as `_word` gives them."""

    one_a_line: str
    name_headings: tuple[str, ...]
    key_headings: tuple[str, ...] = ()
    delimiters: str = "\t;,|"


PLAYERS = Subject(
    "npub, hex key or player name",
    ("playername", "player", "username", "nickname", "nick", "displayname", "name", "member", "participant", "entrant"),
    ("npub", "pubkey", "publickey", "nostr", "nostrkey", "key", "hex"),
)
CLANS = Subject("clan name or tag", ("clanname", "clan", "teamname", "team", "lineup", "name", "clantag", "tag"))


@dataclass(frozen=True)
class Entry:
    """With no key and no fault, `text` is a name, unless the line is a heading."""

    line: int
    text: str
    key: str | None = None
    fault: str | None = None
    heading: bool = False
    # Where no heading says which column holds the name: the line as it was written, then each of its cells.
    readings: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Row:
    line: int
    written: str
    cells: list[str]

    @property
    def shown(self) -> str:
        return _shown(" ".join(filter(None, self.cells)))


def read(text: str, subject: Subject, rule: Rule) -> list[Entry]:
    rows = list(_rows(text, subject.delimiters, rule))
    if not rows:
        raise rule.refuse(f"The list is empty. Give one {subject.one_a_line} a line.", status=400)
    if len(rows) > MAX_LINES:
        raise rule.refuse(f"The list has {len(rows):,} lines, and may have {MAX_LINES:,}. Split it.", status=400)
    start, headings = _heading(rows, subject)
    entries = [Entry(row.line, row.shown, heading=True) for row in rows[:start]]
    return entries + [entry for row in rows[start:] for entry in _entries(row, headings, subject)]


def _rows(text: str, delimiters: str, rule: Rule) -> Iterator[_Row]:
    """The rows that are not blank, each with the number of its first line."""
    lines = io.StringIO(text.removeprefix("\ufeff"), newline=None).readlines()
    delimiter = max(delimiters, key=lambda each: sum(each in line for line in lines))
    # Excel's hint, which some exports put first.
    if lines and re.fullmatch(r"sep=.\n", lines[0]):
        delimiter, lines[0] = lines[0][4], "\n"
    line = 1
    try:
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
        for row in reader:
            written = "".join(lines[line - 1 : reader.line_num])
            if reader.line_num > line and written.count('"') % 2:
                raise csv.Error
            if any(cells := [tidy(cell) for cell in row]):
                yield _Row(line, tidy(written), cells)
            line = reader.line_num + 1
    except (csv.Error, ValueError):
        detail = f"Line {line} opens a quotation mark that is never closed, or has a cell that is far too long."
        raise rule.refuse(detail, status=400) from None


def _heading(rows: list[_Row], subject: Subject) -> tuple[int, list[str]]:
    """How many rows come before the entries, and the headings of the columns."""
    for index, row in enumerate(rows[:HEADING_WITHIN]):
        if any(KEY.search(cell) for cell in row.cells):
            break
        words = [_word(cell) for cell in row.cells]
        # Further down a plain list, "Nick" is somebody's name.
        if {*words} & {*subject.name_headings, *subject.key_headings} and (index == 0 or _is_below_title(rows, index)):
            return index + 1, words
    return 0, []


def _is_below_title(rows: list[_Row], index: int) -> bool:
    *above, own = (sum(map(bool, row.cells)) for row in rows[: index + 1])
    return max(above) < own


def _entries(row: _Row, headings: list[str], subject: Subject) -> Iterator[Entry]:
    line, cells = row.line, row.cells
    if any(SECRET_KEY.search(cell) for cell in cells):
        yield Entry(line, "", fault="This is a secret key. Its owner should keep it, and give you their npub.")
        return
    key_cell, name_cell = (_cell(cells, headings, wanted) for wanted in (subject.key_headings, subject.name_headings))
    keys = KEY.findall(key_cell or " ".join(cells)) if subject.key_headings else []
    # A row can hold one key twice, as an npub and in hex.
    if keyed := {entry.key: entry for text in keys for entry in [_keyed(line, text)]}:
        yield from keyed.values()
    elif key_cell:
        yield Entry(line, _shown(key_cell), fault="This is not an npub or a key of 64 hex digits.")
    elif not headings:
        yield Entry(line, _shown(next(filter(None, cells))), readings=tuple(map(_shown, (row.written, *cells))))
    elif name_cell:
        yield Entry(line, _shown(name_cell))
    else:
        yield Entry(
            line, row.shown, fault=f"This line has {'neither a key nor a' if subject.key_headings else 'no'} name."
        )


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
