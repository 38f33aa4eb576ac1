from collections import Counter
from dataclasses import replace

import pytest

from league_gameplay.games.blockspace.game import Blockspace
from league_gameplay.games.blockspace.shapes import CELLS, ORIENTATIONS
from league_gameplay.games.protocol import Outcome
from league_gameplay.games.settings import GameSettings
from league_gameplay.refereed.contest import play
from tests.gameplay.games.playing import AT, after, contest_at, refusal

GAME = Blockspace()
SHAPES = "I1 I2 I3 L3 I4 O4 T4 L4 S4 F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5".split()  # noqa: SIM905


def start(mempool=SHAPES * 2, fuse=False, **settings):
    return GAME.start({"mempool": mempool, "fuse": fuse, **settings})


def at(mempool, orange="", blue="", **fields):
    stones = tuple(sum(CELLS[name] for name in names.split()) for names in (orange, blue))
    return replace(start(), mempool=tuple(mempool.split()), stones=stones, **fields)


def shown(position, key):
    return GAME.view(position, None)[key]


def ladder(position):
    return " ".join(rung["shape"] for rung in shown(position, "ladder"))


@pytest.mark.rule("blockspace.mempool")
def test_the_mempool_is_two_of_each_shape_in_an_order_drawn_from_the_seed():
    mempools = [GAME.setup("rapid", bytes([seed]) * 32, GameSettings())["mempool"] for seed in range(200)]
    assert all(Counter(mempool) == dict.fromkeys(SHAPES, 2) for mempool in mempools)
    assert len(set(map(tuple, mempools))) == 200
    assert {mempool[0] for mempool in mempools} == set(SHAPES)
    assert GAME.setup("rapid", bytes(32), GameSettings())["mempool"] == mempools[0]


@pytest.mark.rule("blockspace.mempool")
def test_the_shapes_in_all_rotations_and_mirror_images_are_every_polyomino_of_up_to_five_cells():
    patterns = {pattern: shape for shape in SHAPES for pattern in ORIENTATIONS[shape]}
    assert all(pattern.bit_count() == int(shape[1]) for pattern, shape in patterns.items())
    assert Counter(pattern.bit_count() for pattern in patterns) == {1: 1, 2: 2, 3: 6, 4: 19, 5: 63}


@pytest.mark.rule("blockspace.mempool")
def test_nothing_that_anyone_is_told_depends_on_the_hidden_order():
    one, other = start(), start(SHAPES[:5] + (SHAPES * 2)[:4:-1])
    assert (ladder(one), shown(one, "hidden")) == ("I1 I2 I3 L3 I4", 37)
    assert all(GAME.view(one, side) == GAME.view(other, side) for side in (0, 1, None))
    assert GAME.legal_moves(one) == GAME.legal_moves(other)
    guesses = [refusal(GAME, position, "5:e2,f2,e3,f3") for position in (one, other)]
    assert [(guess.rule, guess.detail) for guess in guesses] == [("blockspace.mempool", guesses[0].detail)] * 2


@pytest.mark.rule("blockspace.mempool")
@pytest.mark.parametrize("move", ["0:e2,f2", "2:e2,f2,e3", "1:e2,g2", "1:i1,a2", "9:e2"])
def test_the_cells_must_form_the_shape_on_that_rung(move):
    assert refusal(GAME, start(), move).rule == "blockspace.mempool"


@pytest.mark.parametrize(
    "setup",
    [
        {},
        {"mempool": SHAPES * 2},
        {"mempool": SHAPES * 2, "fuse": 1},
        {"mempool": SHAPES, "fuse": False},
        {"mempool": ["I1"] * 42, "fuse": False},
        {"mempool": [*SHAPES, *SHAPES[1:], ["I1"]], "fuse": False},
        {"mempool": "I1" * 42, "fuse": False},
    ],
)
def test_a_bad_setup_is_rejected(setup):
    with pytest.raises(ValueError, match=r"`mempool`|`fuse`"):
        GAME.start(setup)


@pytest.mark.rule("blockspace.yield")
@pytest.mark.parametrize(
    ("move", "sat", "next_ladder"),
    [
        ("0:e2", 1 + 4, "I2 I3 L3 I4 O4"),
        ("1:e2,f2", 2 + 3, "I1 I3 L3 I4 O4"),
        ("2:e1,e2,e3", 3 + 2, "I1 I2 L3 I4 O4"),
        ("3:e2,e3,f3", 3 + 1, "I1 I2 I3 I4 O4"),
        ("4:b2,c2,d2,e2", 4 + 0, "I1 I2 I3 L3 O4"),
    ],
)
def test_a_transaction_yields_its_cells_plus_its_rung_and_the_younger_move_up(move, sat, next_ladder):
    assert shown(start(), "ladder")[int(move[0])]["sat"] == sat
    position = after(GAME, start(), move)
    assert (shown(position, "yields"), ladder(position), shown(position, "hidden")) == ([sat, 0], next_ladder, 36)


@pytest.mark.rule("blockspace.yield")
def test_the_oldest_on_a_short_ladder_is_still_worth_four():
    assert shown(after(GAME, at("I1 I2", yields=(10, 20)), "0:e2 0:e20,e21"), "yields") == [10 + 5, 20 + 6]


@pytest.mark.rule("blockspace.turns")
def test_the_order_is_orange_blue_blue_orange():
    order = [GAME.side_names[shown(after(GAME, start(), "pass " * turns), "turn")] for turns in range(12)]
    assert order == ["Orange", "Blue", "Blue", "Orange"] * 3
    assert shown(after(GAME, at("I1 " * 6), "0:e2 0:e20 0:f19 0:f3 0:g4"), "stones") == [
        ["e2", "f3", "g4"],
        ["f19", "e20"],
    ]
    assert GAME.turn_rule.id == "blockspace.turns"


@pytest.mark.rule("blockspace.placing")
def test_a_first_piece_covers_its_start_cell():
    assert set(GAME.legal_moves(at("I2"))) == {"0:e1,e2", "0:d2,e2", "0:e2,f2", "0:e2,e3", "pass"}
    assert refusal(GAME, start(), "0:e20").rule == "blockspace.placing"
    assert GAME.legal_moves(after(GAME, at("I1 I1"), "pass")) == ["0:e20", "pass"]
    assert GAME.legal_moves(after(GAME, at("I1 I1 I1 I1"), "pass pass pass")) == ["0:e2", "pass"]


@pytest.mark.rule("blockspace.placing")
def test_a_later_piece_touches_its_own_at_a_corner_and_along_no_edge_while_enemy_stones_only_occupy():
    assert set(GAME.legal_moves(at("I1", "e2", "f3 d4 h8"))) == {"0:d1", "0:f1", "0:d3", "pass"}
    assert set(GAME.legal_moves(at("I1", "i5"))) == {"0:h4", "0:h6", "pass"}
    position = at("I2", "e2", "f3 d4 h8")
    assert shown(after(GAME, position, "0:c3,d3"), "stones")[0] == ["e2", "c3", "d3"]
    for move in ("0:d3,e3", "0:f3,g3", "0:a9,b9", "0:f7,g7"):
        assert refusal(GAME, position, move).rule == "blockspace.placing"


@pytest.mark.rule("blockspace.placing")
@pytest.mark.parametrize(
    "move", ["1:f2,e2", "1:e3,e2", "0:e2,e2", "1:i2,j2", "1:e21,e22", "0:e02", "00:e2", "e2", "Pass"]
)
def test_a_misspelt_move_is_refused(move):
    assert refusal(GAME, start(), move).rule == "blockspace.placing"


@pytest.mark.rule("blockspace.pass")
def test_a_side_may_pass_which_drops_the_oldest():
    assert GAME.forced_move(start()) is None
    position = after(GAME, start(), "pass")
    assert (ladder(position), shown(position, "yields"), shown(position, "turn")) == ("I2 I3 L3 I4 O4", [0, 0], 1)


@pytest.mark.rule("blockspace.pass")
def test_a_pass_is_forced_exactly_when_nothing_on_the_ladder_fits():
    room_for_one_cell = {"orange": "a1", "blue": "c2 b3"}
    stuck = at("I2 I3 L3 I4 O4 I1", **room_for_one_cell)
    assert (GAME.forced_move(stuck), GAME.legal_moves(stuck)) == ("pass", ["pass"])
    assert GAME.forced_move(at("I2 I3 L3 I4 I1", **room_for_one_cell)) is None
    assert GAME.forced_move(at("I1", blue="e2")) == "pass"


@pytest.mark.rule("blockspace.pass")
def test_the_server_records_a_forced_pass_with_the_move_before_it():
    contest = contest_at(GAME, at("I1 I1 I1 I1 I1", orange="d19"))
    moves = play(contest, 0, 0, "0:e20", AT)[-1].progress.moves
    assert list(moves) == ["0:e20", "pass", "pass"]


@pytest.mark.rule("blockspace.fuse")
def test_only_blitz_has_the_fuse():
    fuses = {mode: GAME.setup(mode, bytes(32), GameSettings())["fuse"] for mode in GAME.modes}
    assert fuses == {"blitz": True, "rapid": False, "correspondence": False}
    unlit = after(GAME, start(), "pass pass")
    assert (ladder(unlit), shown(unlit, "fuse_in")) == ("I3 L3 I4 O4 T4", None)


@pytest.mark.rule("blockspace.fuse")
def test_the_fuse_drops_the_oldest_after_every_second_turn_and_a_pass_then_drops_two():
    position, seen = start(fuse=True), []
    for move in ("1:e2,f2", "1:e19,e20,e21", "pass", "pass"):
        position = after(GAME, position, move)
        seen.append((ladder(position), shown(position, "fuse_in")))
    assert seen == [("I1 I3 L3 I4 O4", 1), ("L3 I4 O4 T4 L4", 2), ("I4 O4 T4 L4 S4", 1), ("T4 L4 S4 F5 I5", 2)]


@pytest.mark.rule("blockspace.end")
@pytest.mark.parametrize(("blue_yield", "places"), [(4, (1, 2)), (5, (1, 1)), (6, (2, 1))])
def test_an_empty_ladder_ends_the_game_for_the_higher_yield(blue_yield, places):
    assert GAME.outcome(after(GAME, at("I1", yields=(0, blue_yield)), "0:e2")) == Outcome(places, "empty-ladder")


@pytest.mark.rule("blockspace.end")
def test_fourteen_passes_in_a_row_end_the_game():
    assert GAME.outcome(after(GAME, start(), "pass " * 14)) == Outcome((1, 1), "passes")
    interrupted = after(GAME, start(), "pass " * 13 + "0:d20,e20,f20,d21,e21")
    assert GAME.outcome(after(GAME, interrupted, "pass " * 14)) == Outcome((2, 1), "passes")


@pytest.mark.rule("blockspace.takeback")
def test_no_move_that_revealed_a_transaction_can_be_taken_back():
    one_hidden = at("I1 I2 I3 L3 I4 O4")
    assert not GAME.can_take_back(start())
    assert not GAME.can_take_back(one_hidden)
    assert GAME.can_take_back(after(GAME, one_hidden, "0:e2"))
    assert GAME.takeback_rule.id == "blockspace.takeback"


def test_the_view_has_no_hint_of_where_a_piece_fits():
    assert set(GAME.view(start(), 0)) == {
        "turn",
        "stones",
        "ladder",
        "yields",
        "hidden",
        "passes",
        "passes_to_end",
        "fuse_in",
    }


def test_the_numbers_come_from_the_setup():
    numbers = {"copies": 1, "ladder": 3, "top_rung": 1, "fuse_turns": 3, "passes": 4}
    position = start(SHAPES, fuse=True, **{f"blockspace_{name}": value for name, value in numbers.items()})
    assert [rung["sat"] for rung in shown(position, "ladder")] == [1 + 1, 2 + 0, 3 + 0]
    assert [shown(after(GAME, position, "pass " * turns), "hidden") for turns in range(4)] == [18, 17, 16, 14]
    assert GAME.outcome(after(GAME, position, "pass " * 4)) == Outcome((1, 1), "passes")
