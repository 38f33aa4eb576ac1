"""How Blockfill plays. tests/system/test_blockfill_engines.py shows that the browser's engine does the same."""

from collections import Counter
from itertools import islice

import pytest

from league_replay_verifier.blockfill.engine import Handling
from league_replay_verifier.blockfill.engine.v1.bags import pieces
from tests.support.blockfill_engine import cells_of, game_with, picture_of, seed_with, stack, tap

pytestmark = pytest.mark.rule("blockfill.engine")


def corner_at(game, tick):
    """The leftmost column and the lowest row of the piece."""
    game.advance(tick)
    return tuple(map(min, zip(*cells_of(game), strict=True)))


def placed_at(game, tick):
    game.advance(tick)
    return game.placed


def on_the_floor():
    game = game_with("O", Handling(10, 2, 0))
    tap(game, "S")
    return game


def test_every_seven_pieces_are_one_of_each_and_any_can_come_first():
    firsts = Counter()
    for number in range(700):
        order = "".join(islice(pieces(f"{number:032x}"), 21))
        assert [sorted(order[at : at + 7]) for at in (0, 7, 14)] == [list("IJLOSTZ")] * 3
        firsts[order[0]] += 1
    assert all(60 < firsts[piece] < 140 for piece in "IJLOSTZ")


def test_the_five_previews_are_the_pieces_to_come():
    game, order = game_with("T"), list(islice(pieces(seed_with("T")), 7))
    assert [game.piece, *game.previews] == order[:6]
    tap(game, "D")
    assert [game.piece, *game.previews] == order[1:]


def test_hold_works_once_for_each_piece_placed_and_gives_a_piece_back_unturned():
    game = game_with("T")
    spawned, second = cells_of(game), game.previews[0]
    tap(game, "CLHH")
    assert (game.held, game.piece) == ("T", second)
    tap(game, "DH")
    assert (game.piece, cells_of(game)) == ("T", spawned)


def test_a_piece_falls_one_row_a_second_and_locks_30_ticks_after_it_lands():
    game = game_with("O")
    assert [corner_at(game, tick)[1] for tick in (0, 59, 60, 119, 120, 1199, 1200)] == [20, 20, 19, 19, 18, 1, 0]
    assert [placed_at(game, tick) for tick in (1229, 1230)] == [0, 1]


def test_the_lock_delay_is_renewed_15_times_and_no_more():
    game = on_the_floor()
    for move in range(1, 17):
        game.advance(move * 29)
        tap(game, "LRC"[move % 3])
    assert [placed_at(game, 15 * 29 + wait) for wait in (29, 30)] == [0, 1]


def test_a_move_that_is_blocked_renews_nothing():
    game = on_the_floor()
    tap(game, "LLLL")
    game.advance(20)
    tap(game, "LS")
    assert [placed_at(game, tick) for tick in (29, 30)] == [0, 1]


def test_a_piece_that_steps_off_a_ledge_gets_a_whole_delay_where_it_lands():
    game = game_with("O", Handling(10, 2, 0))
    game.field = stack("....#.....")
    tap(game, "SR")
    assert [placed_at(game, tick) for tick in (89, 90)] == [0, 1]
    assert picture_of(game) == [".....##...", "....###..."]


def test_a_held_direction_moves_once_then_waits_the_delay_and_repeats_at_the_interval():
    game = game_with("O", Handling(10, 2, 3))
    game.key("L")
    assert [corner_at(game, tick)[0] for tick in (0, 9, 10, 11, 12, 14, 50)] == [3, 3, 2, 2, 1, 0, 0]


def test_an_interval_of_0_goes_to_the_wall_and_takes_the_next_piece_there_too():
    game = game_with("O", Handling(6, 0, 3))
    game.key("L")
    assert [corner_at(game, tick)[0] for tick in (5, 6)] == [3, 0]
    tap(game, "D")
    assert corner_at(game, 6) == (0, 20)


def test_the_direction_pressed_last_wins_and_the_other_resumes_after_a_new_delay():
    game = game_with("O", Handling(6, 0, 3))
    game.key("L")
    game.advance(6)
    game.key("R")
    assert [corner_at(game, tick)[0] for tick in (6, 11, 12)] == [1, 1, 8]
    game.key("r")
    assert [corner_at(game, tick)[0] for tick in (17, 18)] == [8, 0]


def test_a_soft_drop_falls_at_its_interval_until_it_is_released():
    game = game_with("O", Handling(10, 2, 3))
    game.key("S")
    assert [corner_at(game, tick)[1] for tick in (0, 2, 3, 6)] == [19, 19, 18, 17]
    game.key("s")
    assert [corner_at(game, tick)[1] for tick in (65, 66)] == [17, 16]


@pytest.mark.parametrize(("keys", "row"), [("LD", "...##....."), ("DL", "....##....")])
def test_the_events_of_one_tick_keep_their_order(keys, row):
    game = game_with("O")
    tap(game, keys)
    assert picture_of(game) == [row, row]


def test_full_rows_go_and_those_between_and_above_move_down():
    game = game_with("I", blocks=3)
    game.field = stack("#.........", "#########.", "##.######.", "#########.", ".########.")
    tap(game, "CRRRRD")
    assert (game.mined, game.status) == (2, "playing")
    assert picture_of(game) == ["#.........", "##.#######", ".#########"]


def test_mining_more_than_is_left_finishes():
    game = game_with("I", blocks=3)
    game.field = stack(*["#########."] * 4)
    tap(game, "CRRRRD")
    assert (game.mined, game.status) == (4, "finished")


@pytest.mark.parametrize(("height", "status"), [(19, "playing"), (20, "topped-out")])
def test_a_piece_that_locks_wholly_in_the_hidden_rows_tops_out(height, status):
    game = game_with("O")
    game.field = stack(*["#........."] * height)
    tap(game, "LLLLD")
    assert game.status == status


def test_a_piece_that_cannot_appear_tops_out():
    game = game_with("O")
    game.field = stack(*["....#....."] * 19)
    tap(game, "D")
    assert game.status == "topped-out"
