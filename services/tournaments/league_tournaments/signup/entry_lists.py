"""What each row of an organiser's list would enter."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from league_contracts.tournaments_pb2 import EntryListRow
from league_runtime import name_list
from league_runtime.name_list import Entry, Subject
from league_runtime.plain_text import caseless
from league_runtime.refusal import Refusal
from league_tournaments.signup.admission import Field, identity
from league_tournaments.signup.rules import IMPORT
from league_tournaments.tournament import Entrant

# In a table without headings, names are looked for in this many columns.
MAX_COLUMNS = 8


@dataclass(frozen=True, slots=True)
class Candidate:
    """A player or clan that a key or name may mean."""

    id: str
    name: str
    # What it would enter as, or why it cannot.
    entrant: Entrant | Refusal
    # Otherwise its name only looks like the one in the list, and it may be an impostor.
    exact: bool = True


Found = Mapping[str, Sequence[Candidate]]


def read(file: bytes, subject: Subject) -> list[Entry]:
    try:
        text = file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        # What Excel calls CSV.
        text = file.decode("cp1252", "replace")
    if "\0" in text:
        raise IMPORT.refuse("This file is not text. In a spreadsheet, save it as CSV, or paste its cells.", status=400)
    return name_list.read(text, subject, IMPORT)


def names_in(entries: Iterable[Entry]) -> set[str]:
    return {
        name for each in entries if not (each.heading or each.fault or each.key) for name in _readings(each) if name
    }


def preview(entries: Sequence[Entry], found: Found, field: Field, subject: Subject) -> list[EntryListRow]:
    """Adds the new ones to `field`, so that a row beyond its last place is refused."""
    rows, first_rows = [], dict[str, int]()
    column = _column_of_names(entries, found)
    for entry in entries:
        rows.append(row := EntryListRow(row=entry.line, text=entry.text))
        if entry.heading or entry.fault:
            row.verdict, row.detail = (
                ("skipped", "A title or heading.") if entry.heading else ("unknown", entry.fault or "")
            )
            continue
        row.text, candidates = _meaning(entry, found, column)
        sure = candidates[0] if len(candidates) == 1 and candidates[0].exact else None
        who = sure.id if sure else entry.key or f"name {caseless(row.text)}"
        if who in first_rows:
            row.verdict, row.duplicate_of, row.detail = (
                "duplicate",
                first_rows[who],
                f"The same as row {first_rows[who]}.",
            )
        elif sure:
            _admit(row, sure, field)
        elif candidates:
            _name_doubt(row, candidates)
        else:
            row.verdict, row.detail = "unknown", _unknown(entry, subject)
        first_rows.setdefault(who, entry.line)
    return rows


def _readings(entry: Entry) -> Sequence[str]:
    return entry.readings[: 1 + MAX_COLUMNS] or (entry.key or entry.text,)


def _exact(found: Found, name: str) -> list[Candidate]:
    return [each for each in found.get(name, ()) if each.exact]


def _column_of_names(entries: Sequence[Entry], found: Found) -> int | None:
    """Of a table without headings: the column in which most names are known, counted from 1."""
    known = Counter(
        column for each in entries for column, name in enumerate(_readings(each)) if column and _exact(found, name)
    )
    return max(sorted(known), key=known.__getitem__, default=None)


def _meaning(entry: Entry, found: Found, column: int | None) -> tuple[str, Sequence[Candidate]]:
    """The text that counts, and whom it may mean."""
    whole, *cells = _readings(entry)
    # A name may hold a comma.
    if not cells or _exact(found, whole):
        return entry.text if entry.key else whole, _exact(found, whole) or found.get(whole, ())
    if len(named := {each.id: each for cell in cells for each in _exact(found, cell)}) > 1:
        return whole, [*named.values()]
    name = (column and column <= len(cells) and cells[column - 1]) or entry.text
    return name, _exact(found, name) or found.get(name, ())


def _admit(row: EntryListRow, candidate: Candidate, field: Field) -> None:
    try:
        if isinstance(entrant := candidate.entrant, Refusal):
            raise entrant
        setattr(row, "lineup_id" if entrant.lineup_id else "player_id", identity(entrant))
        if field.holds(entrant):
            row.verdict, row.detail = "entered", f"{candidate.name} has already entered."
        else:
            field.add(entrant)
            row.verdict = "new"
    except Refusal as refusal:
        row.verdict, row.detail = "refused", refusal.detail


def _name_doubt(row: EntryListRow, candidates: Sequence[Candidate]) -> None:
    names = " or ".join(f"“{each.name}”" for each in candidates)
    row.verdict = "ambiguous"
    row.candidate_ids.extend(identity(each.entrant) for each in candidates if isinstance(each.entrant, Entrant))
    if len(candidates) == 1:
        row.detail = f"Nobody has exactly this name. It looks like {names}."
    else:
        row.detail = f"This could be {names}. Give one a row, or put the heading “name” above the column that counts."


def _unknown(entry: Entry, subject: Subject) -> str:
    if subject == name_list.CLANS:
        return "No clan has this name or tag."
    return "Nobody has signed in with this key yet." if entry.key else "No player has this name."
