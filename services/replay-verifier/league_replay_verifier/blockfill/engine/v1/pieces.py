"""Shapes and kicks of the Super Rotation System. x runs right and y up; a facing counts quarter turns clockwise."""

from league_replay_verifier.blockfill.engine.v1.field import ROW, VISIBLE_ROWS, place_of

Offsets = tuple[tuple[int, int], ...]

# Each piece in the square that it turns in, top row first.
_PICTURES = {
    "I": ("....", "####", "....", "...."),
    "J": ("#..", "###", "..."),
    "L": ("..#", "###", "..."),
    "O": ("##", "##"),
    "S": (".##", "##.", "..."),
    "T": (".#.", "###", "..."),
    "Z": ("##.", ".##", "..."),
}

# What is tried after (0, 0), by the facings before and after.
_KICKS: dict[tuple[int, int], Offsets] = {
    (0, 1): ((-1, 0), (-1, 1), (0, -2), (-1, -2)),
    (1, 0): ((1, 0), (1, -1), (0, 2), (1, 2)),
    (1, 2): ((1, 0), (1, -1), (0, 2), (1, 2)),
    (2, 1): ((-1, 0), (-1, 1), (0, -2), (-1, -2)),
    (2, 3): ((1, 0), (1, 1), (0, -2), (1, -2)),
    (3, 2): ((-1, 0), (-1, -1), (0, 2), (-1, 2)),
    (3, 0): ((-1, 0), (-1, -1), (0, 2), (-1, 2)),
    (0, 3): ((1, 0), (1, 1), (0, -2), (1, -2)),
}
_I_KICKS: dict[tuple[int, int], Offsets] = {
    (0, 1): ((-2, 0), (1, 0), (-2, -1), (1, 2)),
    (1, 0): ((2, 0), (-1, 0), (2, 1), (-1, -2)),
    (1, 2): ((-1, 0), (2, 0), (-1, 2), (2, -1)),
    (2, 1): ((1, 0), (-2, 0), (1, -2), (-2, 1)),
    (2, 3): ((2, 0), (-1, 0), (2, 1), (-1, -2)),
    (3, 2): ((-2, 0), (1, 0), (-2, -1), (1, 2)),
    (3, 0): ((1, 0), (-2, 0), (1, -2), (-2, 1)),
    (0, 3): ((-1, 0), (2, 0), (-1, 2), (2, -1)),
}
_HALF_TURN_KICKS: dict[tuple[int, int], Offsets] = {
    (0, 2): ((0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)),
    (2, 0): ((0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)),
    (1, 3): ((1, 0), (1, 2), (1, 1), (0, 2), (0, 1)),
    (3, 1): ((-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)),
}


def _shapes(picture: tuple[str, ...]) -> tuple[int, ...]:
    cells = [(x, y) for y, row in enumerate(reversed(picture)) for x, mark in enumerate(row) if mark == "#"]
    shapes = []
    for _ in range(4):
        shapes.append(sum(1 << (y * ROW + x) for x, y in cells))
        cells = [(y, len(picture) - 1 - x) for x, y in cells]
    return tuple(shapes)


# By facing. A piece's place is that of its square's bottom left cell.
SHAPES = {piece: _shapes(picture) for piece, picture in _PICTURES.items()}
# Centred, or left of centre, with its lowest cells in the first hidden row.
SPAWNS = {
    piece: place_of(4 if piece == "O" else 3, VISIBLE_ROWS + 2 - len(picture)) for piece, picture in _PICTURES.items()
}
# As changes of place.
KICKS = {
    piece: {
        turn: (0, *(y * ROW + x for x, y in offsets))
        for turn, offsets in ((_I_KICKS if piece == "I" else _KICKS) | _HALF_TURN_KICKS).items()
    }
    for piece in _PICTURES
}
