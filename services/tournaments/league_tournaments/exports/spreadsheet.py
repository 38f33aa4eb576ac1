"""CSV that spreadsheets open rightly, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | float | None

CONTENT_TYPE = "text/csv; charset=utf-8"
# Without it, Excel reads the file in the computer's old code page.
BYTE_ORDER_MARK = "\ufeff".encode()
# Also after a semicolon, tab or line end, where a spreadsheet that expects another separator starts a new cell.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


def lines(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_written, row) for row in rows)
    return text.getvalue().encode()


def _written(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return _BEFORE_FORMULA.sub("'", cell)
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell
