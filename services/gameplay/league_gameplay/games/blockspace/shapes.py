"""The 189 cells, the 21 shapes, and where a shape fits."""

from collections.abc import Iterator

from league_gameplay.games.bitboards import each, grid

CELLS = grid(9, 21)
NAMES = {cell: name for name, cell in CELLS.items()}
BOARD = sum(NAMES)
UP = 10

DRAWINGS = {
    "I1": "#",
    "I2": "##",
    "I3": "###",
    "L3": "##/#.",
    "I4": "####",
    "O4": "##/##",
    "T4": "###/.#.",
    "L4": "###/#..",
    "S4": ".##/##.",
    "F5": ".##/##./.#.",
    "I5": "#####",
    "L5": "####/#...",
    "N5": "##../.###",
    "P5": "###/##.",
    "T5": "###/.#./.#.",
    "U5": "#.#/###",
    "V5": "#../#../###",
    "W5": "#../##./.##",
    "X5": ".#./###/.#.",
    "Y5": "####/.#..",
    "Z5": "##./.#./.##",
}


def _orientations(drawing: str) -> dict[int, tuple[int, ...]]:
    cells = [(x, y) for y, row in enumerate(drawing.split("/")) for x, mark in enumerate(row) if mark == "#"]
    found = {}
    for points in cells, [(y, x) for x, y in cells]:
        for across, up in (1, UP), (-1, UP), (1, -UP), (-1, -UP):
            bits = sorted(x * across + y * up for x, y in points)
            offsets = tuple(bit - bits[0] for bit in bits)
            found[sum(1 << offset for offset in offsets)] = offsets
    return found


# Each rotation and mirror image of a shape, with its first cell at bit 0: as a set of cells, and as their offsets.
# A shape is connected, so one that hangs over a side of the board covers a spare bit and never wraps round.
ORIENTATIONS = {shape: _orientations(drawing) for shape, drawing in DRAWINGS.items()}
SIZES = {shape: drawing.count("#") for shape, drawing in DRAWINGS.items()}


def is_shape(cells: int, shape: str) -> bool:
    return cells // (cells & -cells) in ORIENTATIONS[shape]


def along_edges(cells: int) -> int:
    return (cells << 1 | cells >> 1 | cells << UP | cells >> UP) & BOARD


def at_corners(cells: int) -> int:
    above_and_below = cells << UP | cells >> UP
    return (above_and_below << 1 | above_and_below >> 1) & BOARD


def placements(shape: str, room: int, anchors: int) -> Iterator[int]:
    """Each way to lay the shape inside `room` so that it covers one of `anchors`."""
    for pattern, offsets in ORIENTATIONS[shape].items():
        fitting, anchored = room, 0
        for offset in offsets:
            fitting &= room >> offset
            anchored |= anchors >> offset
        for first_cell in each(fitting & anchored):
            yield pattern * first_cell
