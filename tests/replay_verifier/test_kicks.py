"""Wall kicks. The engine holds a table of kicks for each turn; these tests derive theirs from SRS's other published
form, in which a piece turns about one of its cells and is then moved by the difference of two facings' offsets."""

import pytest

from league_replay_verifier.blockfill.engine import Handling
from league_replay_verifier.blockfill.engine.v1.field import EMPTY, INSIDE, place_of
from tests.support.blockfill_engine import cells_of, game_with, picture_of, stack, tap

pytestmark = pytest.mark.rule("blockfill.engine")

AROUND_THE_PIVOT = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)],
    "J": [(-1, 1), (-1, 0), (0, 0), (1, 0)],
    "L": [(1, 1), (-1, 0), (0, 0), (1, 0)],
    "S": [(0, 1), (1, 1), (-1, 0), (0, 0)],
    "T": [(0, 1), (-1, 0), (0, 0), (1, 0)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
}
OFFSETS = [
    [(0, 0), (0, 0), (0, 0), (0, 0), (0, 0)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (0, 0), (0, 0), (0, 0), (0, 0)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
]
I_OFFSETS = [
    [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
    [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
    [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
    [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
]
# From docs/blockfill.md, by the facing before.
HALF_TURN = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
]


def turned(piece, facing):
    cells = AROUND_THE_PIVOT[piece]
    for _ in range(facing):
        cells = [(y, -x) for x, y in cells]
    return cells


def moved(cells, dx, dy):
    return {(x + dx, y + dy) for x, y in cells}


def in_mid_air(piece, facing):
    game = game_with(piece)
    tap(game, "S" * 10 + "C" * facing)
    return game


def check_order(piece, facing, key, targets):
    """With only the targets from the nth on dug out, the piece takes the first that is free; with none, it stays."""
    for first in range(len(targets) + 1):
        game = in_mid_air(piece, facing)
        before = cells_of(game)
        free = before.union(*targets[first:])
        game.field = (EMPTY | INSIDE) ^ sum(1 << place_of(*cell) for cell in free)
        tap(game, key)
        assert cells_of(game) == next((target for target in targets if target <= free), before), first


@pytest.mark.parametrize("piece", AROUND_THE_PIVOT)
@pytest.mark.parametrize(("key", "quarters"), [("C", 1), ("A", 3)])
def test_a_quarter_turn_tries_the_five_places_of_srs_in_order(piece, key, quarters):
    offsets = I_OFFSETS if piece == "I" else OFFSETS
    for facing in range(4):
        (x, y), (dx, dy) = min(cells_of(in_mid_air(piece, facing))), min(turned(piece, facing))
        after = (facing + quarters) % 4
        about_the_pivot = moved(turned(piece, after), x - dx, y - dy)
        pairs = zip(offsets[facing], offsets[after], strict=True)
        check_order(piece, facing, key, [moved(about_the_pivot, a[0] - b[0], a[1] - b[1]) for a, b in pairs])


@pytest.mark.parametrize("piece", AROUND_THE_PIVOT)
def test_a_half_turn_tries_its_six_places_in_order(piece):
    for facing in range(4):
        unkicked = cells_of(in_mid_air(piece, (facing + 2) % 4))
        check_order(piece, facing, "F", [moved(unkicked, *kick) for kick in HALF_TURN[facing]])


def test_the_square_turns_on_the_spot():
    game = game_with("O")
    for key in "CCAF":
        tap(game, key)
        assert cells_of(game) == {(4, 20), (5, 20), (4, 21), (5, 21)}


@pytest.mark.parametrize(("keys", "columns"), [("CLLLLLA", {0, 1, 2, 3}), ("CRRRRA", {6, 7, 8, 9})])
def test_an_upright_i_kicks_off_either_wall(keys, columns):
    game = game_with("I")
    tap(game, keys)
    assert cells_of(game) == {(x, 20) for x in columns}


def test_a_t_spin_triple_takes_the_last_kick():
    game = game_with("T", Handling(10, 2, 0))
    game.field = stack("##........", "#.........", "#.########", "#..#######", "#.########")
    tap(game, "SLLC")
    assert cells_of(game) == {(1, 0), (1, 1), (1, 2), (2, 1)}
    tap(game, "D")
    assert (game.mined, picture_of(game)) == (3, ["##........", "#........."])
