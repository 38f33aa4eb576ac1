"""Plays Blockfill by key events, for bots, the benchmark and tests. The same arguments give the same run."""

from collections.abc import Iterator
from typing import NamedTuple

from league_replay_verifier.blockfill.engine import Handling
from league_replay_verifier.blockfill.engine.v1 import log
from league_replay_verifier.blockfill.engine.v1.field import INSIDE, ROW, cell_at, clear_rows
from league_replay_verifier.blockfill.engine.v1.game import FINISHED, PLAYING, Game
from league_replay_verifier.blockfill.engine.v1.pieces import SHAPES, SPAWNS

HANDLING = Handling(auto_shift_delay=7, repeat_interval=1, soft_drop_interval=0)
# Any slower, and pieces could lock before they are dropped.
MAX_TICKS_PER_PIECE = 300
# With fewer ticks a piece, there is no time to wait for auto-shift.
UNHURRIED_TICKS = 24

_TURNS = ("", log.CLOCKWISE, log.HALF_TURN, log.ANTICLOCKWISE)


class Placement(NamedTuple):
    worth: int
    facing: int
    # To the right of where the piece appears.
    columns: int


def play(seed: str, blocks: int, ticks_per_piece: float = 36) -> tuple[Handling, str, int]:
    """A finished run's handling, log and ticks. A block takes about 2.6 pieces, and a short run a few more."""
    if not 1 <= ticks_per_piece <= MAX_TICKS_PER_PIECE:
        raise ValueError(f"The bot takes 1 to {MAX_TICKS_PER_PIECE} ticks a piece.")
    game = Game(seed, blocks, HANDLING)
    events: list[log.Event] = []
    unhurried = ticks_per_piece >= UNHURRIED_TICKS

    def stroke(key: str, ticks_down: int = 0) -> None:
        for letter, wait in ((key, ticks_down or unhurried), (key.lower(), unhurried)):
            if game.status == PLAYING:
                events.append((game.tick, letter))
                game.key(letter)
                game.advance(game.tick + wait)

    while game.status == PLAYING:
        _, facing, columns = best = best_placement(game.field, game.piece)
        if game.may_hold and best_placement(game.field, game.held or game.previews[0]).worth > best.worth:
            stroke(log.HOLD)
            continue
        if facing:
            stroke(_TURNS[facing])
        sideways = log.LEFT if columns < 0 else log.RIGHT
        if unhurried and abs(columns) > 3:
            stroke(sideways, HANDLING.auto_shift_delay + abs(columns) - 2)
        else:
            for _ in range(abs(columns)):
                stroke(sideways)
        game.advance(round((game.placed + 1) * ticks_per_piece) - 1)
        stroke(log.HARD_DROP)
    if game.status != FINISHED:
        raise RuntimeError(f"The bot topped out on the seed {seed}.")
    return HANDLING, log.write_log(events), game.tick + 1


def best_placement(field: int, piece: str) -> Placement:
    """Of those reached by turning, shifting and dropping, in that order."""
    return max(_placements(field, piece), default=Placement(-(10**9), 0, 0))


def _placements(field: int, piece: str) -> Iterator[Placement]:
    for facing, shape in enumerate(SHAPES[piece][: 1 if piece == "O" else 2 if piece in "ISZ" else 4]):
        for step in (-1, 1):
            columns = min(step, 0)
            while not field & (shape << (place := SPAWNS[piece] + columns)):
                while not field & (shape << (place - ROW)):
                    place -= ROW
                yield Placement(_worth(field, shape << place), facing, columns)
                columns += step


def _worth(field: int, cells: int) -> int:
    """Prefers a low landing, cleared rows, few edges between full and empty, no holes and no deep wells."""
    field, cleared = clear_rows(field | cells)
    empty = INSIDE & ~field
    twice_height = cell_at(cells.bit_length() - 1)[1] + cell_at((cells & -cells).bit_length() - 1)[1]
    covered = (field & INSIDE) >> ROW
    for rows in (1, 2, 4, 8):
        covered |= covered >> rows * ROW
    wells, depths = empty & field << 1 & field >> 1, 0
    while wells:
        depths += wells.bit_count()
        wells &= wells >> ROW
    return (
        34 * cleared
        - 22 * twice_height
        - 32 * (field ^ field >> 1).bit_count()
        - 93 * (field ^ field >> ROW).bit_count()
        - 79 * (covered & empty).bit_count()
        - 34 * depths
    )
