"""What a format shows of a tournament at one moment."""

from dataclasses import dataclass

from league_tournaments.formats.play import Entry, Spot


@dataclass(frozen=True, slots=True)
class Column:
    id: str
    name: str
    # What the figure is, in a sentence for players.
    meaning: str


@dataclass(frozen=True, slots=True)
class Standing:
    entry: Entry
    # Shared places run 1, 2, 2, 4.
    place: int
    # One for each of the table's columns. None where it does not apply.
    figures: tuple[float | None, ...] = ()
    # It plays no more.
    out: bool = False
    # The id of the column that puts it behind the row above. Empty in the first row and in a shared place.
    behind_on: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    # In the order in which they rank.
    columns: tuple[Column, ...]
    rows: tuple[Standing, ...]
    # 0 for the whole tournament.
    group: int = 0
    phase: int = 1


@dataclass(frozen=True, slots=True)
class Vacancy:
    """A spot that is yet to be issued."""

    spot: Spot
    # For each side, its entry, or where that will come from: "Winner of Semi-final 1".
    sides: tuple[Entry | str, ...]


@dataclass(frozen=True, slots=True)
class Overview:
    # Ranks every entry.
    standings: Table
    finished: bool
    groups: tuple[Table, ...] = ()
    vacancies: tuple[Vacancy, ...] = ()
    # How many there will be at most, if that is known.
    rounds: int | None = None
