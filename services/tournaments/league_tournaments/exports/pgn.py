"""A match's PGN as one of a tournament's."""

import re
from collections.abc import Sequence

_RESULTS = {(1, 2): "1-0", (2, 1): "0-1", (1, 1): "1/2-1/2"}


def with_result(pgn: str, places: Sequence[int]) -> str:
    """The result that counts, White's place first. A director may have put it in place of the board's."""
    result = _RESULTS.get((places[0], places[1]), "*") if places else "*"
    tags, moves = pgn.split("\n\n", 1)
    if f'[Result "{result}"]' in tags.splitlines():
        return pgn
    changed = {"Result": result, "Termination": "adjudication"}
    tags = re.sub(r'(?m)^\[(Result|Termination) ".*"\]$', lambda tag: f'[{tag[1]} "{changed[tag[1]]}"]', tags)
    return f"{tags}\n\n{moves.rstrip().removesuffix(moves.split()[-1])}{result}\n"
