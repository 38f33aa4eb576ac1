"""From figures to places."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from math import inf

from league_tournaments.formats.overview import Column, Standing, Table
from league_tournaments.formats.play import Entry

Figures = tuple[float | None, ...]


def shared_places(keys: Sequence[tuple[float, ...]]) -> tuple[int, ...]:
    """The place of each, lowest key first. Equals share: 1, 2, 2, 4."""
    ordered = sorted(keys)
    return tuple(bisect_left(ordered, key) + 1 for key in keys)


def ranked(
    columns: Sequence[Column],
    figures: Mapping[Entry, Figures],
    out: Collection[Entry],
    lowest_first: Collection[str] = (),
) -> Table:
    """Ranks column by column. Higher is better, except in the columns `lowest_first`, and None is worst."""
    signs = [1 if column.id in lowest_first else -1 for column in columns]
    keys = {
        entry: tuple(inf if figure is None else sign * figure for sign, figure in zip(signs, row, strict=True))
        for entry, row in figures.items()
    }
    rows: list[Standing] = []
    for entry in sorted(keys, key=lambda entry: (keys[entry], entry)):
        above = keys[rows[-1].entry if rows else entry]
        behind_on = next((c.id for c, own, other in zip(columns, keys[entry], above, strict=True) if own != other), "")
        place = rows[-1].place if rows and not behind_on else len(rows) + 1
        rows.append(Standing(entry, place, figures[entry], entry in out, behind_on))
    return Table(tuple(columns), tuple(rows))
