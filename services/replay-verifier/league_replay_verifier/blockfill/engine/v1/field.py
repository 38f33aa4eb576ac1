"""The field as one integer: a bitmask of 16 bits a row, bottom first, with walls, floor and ceiling filled in.

A place is the number of a cell's bit, so a shape fits at a place if `not field & (shape << place)`.
"""

WIDTH = 10
VISIBLE_ROWS = 20
HIDDEN_ROWS = 4
HEIGHT = VISIBLE_ROWS + HIDDEN_ROWS

# What a place changes by from one row to the next.
ROW = 16
# Of floor and ceiling, in rows. No kick reaches further.
_THICKNESS = 5
_CELLS = (1 << WIDTH) - 1


def place_of(x: int, y: int) -> int:
    return (y + _THICKNESS) * ROW + x + 3


def cell_at(place: int) -> tuple[int, int]:
    return place % ROW - 3, place // ROW - _THICKNESS


INSIDE = sum(_CELLS << place_of(0, y) for y in range(HEIGHT))
EMPTY = ((1 << (HEIGHT + 2 * _THICKNESS) * ROW) - 1) ^ INSIDE
VISIBLE = sum(_CELLS << place_of(0, y) for y in range(VISIBLE_ROWS))
_FIRST_COLUMN = sum(1 << place_of(0, y) for y in range(HEIGHT))


def rows_of(field: int) -> list[int]:
    """Bottom first. Bit x is column x."""
    return [field >> place_of(0, y) & _CELLS for y in range(HEIGHT)]


def clear_rows(field: int) -> tuple[int, int]:
    """The field without its full rows, and how many those were."""
    # Leaves the bits from which 2, 4, 8 and then 10 in a row are set.
    pairs = field & field >> 1
    fours = pairs & pairs >> 2
    full = fours & fours >> 4 & pairs >> 8 & _FIRST_COLUMN
    cleared = full.bit_count()
    while full:
        start = full.bit_length() - 1
        full ^= 1 << start
        below = field & ((1 << start) - 1)
        field = (field & INSIDE) >> (start + ROW) << start | below | EMPTY
    return field, cleared
