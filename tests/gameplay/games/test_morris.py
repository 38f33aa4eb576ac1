from dataclasses import replace

import pytest

from league_gameplay.games.morris.board import POINTS
from league_gameplay.games.morris.game import Morris
from league_gameplay.games.protocol import Outcome
from tests.gameplay.games.playing import after, refusal, seeded_setup, wander

GAME = Morris()
START = GAME.start({})
PLACINGS_WITHOUT_A_MILL = "a1 d1 g1 b2 d2 f2 d3 c3 a4 e3 c4 b4 e4 f4 d5 c5 b6 a7"


def at(white, black, in_hand=(0, 0), turn=0, **settings):
    men = tuple(sum(POINTS[name] for name in names.split()) for names in (white, black))
    start = GAME.start(seeded_setup(GAME, 0, **settings))
    return replace(start, men=men, in_hand=in_hand, turn=turn, history=((men, turn),))


def men(position):
    return [set(names) for names in GAME.view(position, None)["men"]]


def moves_from(position, prefix):
    return {move.removeprefix(prefix) for move in GAME.legal_moves(position) if move.startswith(prefix)}


def slides(position):
    return [move for move in GAME.legal_moves(position) if "x" not in move]


@pytest.mark.rule("morris.phases")
def test_each_side_places_nine_men_in_turn_on_empty_points():
    assert len(GAME.legal_moves(START)) == 24
    position = after(GAME, START, "d2")
    view = GAME.view(position, None)
    assert (view["men"], view["in_hand"], view["turn"], len(view["legal"])) == ([["d2"], []], [8, 9], 1, 23)
    assert refusal(GAME, position, "d2").rule == "morris.phases"
    assert refusal(GAME, after(GAME, position, "d6"), "d2-d3").rule == "morris.phases"
    placed = after(GAME, START, PLACINGS_WITHOUT_A_MILL)
    assert [len(side) for side in men(placed)] == [9, 9]
    assert refusal(GAME, placed, "g7").rule == "morris.phases"
    assert "g4" in men(after(GAME, placed, "g1-g4"))[0]


@pytest.mark.rule("morris.phases")
def test_a_man_slides_to_an_adjacent_empty_point():
    position = at("d2 c4 a1 g7", "d1 f6 e5 a7")
    assert moves_from(position, "d2-") == {"b2", "f2", "d3"}
    assert moves_from(position, "c4-") == {"b4", "c3", "c5"}
    assert men(after(GAME, position, "d2-d3"))[0] == {"d3", "c4", "a1", "g7"}


@pytest.mark.rule("morris.phases")
@pytest.mark.parametrize(
    "move", ["d2-d1", "a1-b2", "c4-e4", "c4-d4", "g7-g1", "d1-g1", "b2-b4", "d2-d2", "d2d3", "D2-D3"]
)
def test_any_other_slide_is_refused(move):
    assert refusal(GAME, at("d2 c4 a1 g7", "d1 f6 e5 a7"), move).rule == "morris.phases"


@pytest.mark.rule("morris.flying")
def test_three_men_fly_to_any_empty_point():
    position = at("a1 d2 c5", "d1 a4 f6 g7")
    assert len(GAME.legal_moves(position)) == 3 * (24 - 7)
    assert refusal(GAME, position, "a1-g7").rule == "morris.flying"
    flown = after(GAME, position, "a1-e4")
    assert men(flown)[0] == {"e4", "d2", "c5"}
    assert refusal(GAME, flown, "d1-b6").rule == "morris.phases"


@pytest.mark.rule("morris.flying")
def test_three_men_do_not_fly_with_another_in_hand():
    assert refusal(GAME, at("a1 d2 c5", "d1 a4 f6", in_hand=(1, 1)), "a1-e4").rule == "morris.phases"


@pytest.mark.rule("morris.mill")
@pytest.mark.parametrize(
    ("white", "in_hand", "way"),
    [("a1 d1", (3, 3), "g1"), ("a1 d1 g4 c3", (0, 0), "g4-g1"), ("a1 d1 c5", (0, 0), "c5-g1")],
)
def test_a_mill_removes_one_enemy_man(white, in_hand, way):
    position = at(white, "b6 d7 e5 f2", in_hand)
    assert moves_from(position, way) == {"xb6", "xd7", "xe5", "xf2"}
    assert men(after(GAME, position, f"{way}xd7"))[1] == {"b6", "e5", "f2"}
    for removal in ("", "xa1", "xa7", "xd4", "xb6xd7"):
        assert refusal(GAME, position, way + removal).rule == "morris.mill"


@pytest.mark.rule("morris.mill")
def test_two_mills_at_once_remove_just_one():
    position = at("a1 d1 g4 g7", "b6 d7 e5", in_hand=(3, 3))
    assert moves_from(position, "g1") == {"xb6", "xd7", "xe5"}
    assert refusal(GAME, position, "g1xb6xd7").rule == "morris.mill"


@pytest.mark.rule("morris.mill")
@pytest.mark.parametrize("move", ["d1-g1xb6", "c3-c4xb6"])
def test_no_mill_no_removal(move):
    assert refusal(GAME, at("a1 d1 c3 f4", "b6 d7 e5 f2"), move).rule == "morris.mill"


@pytest.mark.rule("morris.protected")
def test_men_in_a_mill_are_removed_only_when_all_are_in_mills():
    one_outside = at("a1 d1", "a7 d7 g7 e5", in_hand=(3, 3))
    assert moves_from(one_outside, "g1") == {"xe5"}
    assert refusal(GAME, one_outside, "g1xd7").rule == "morris.protected"
    all_inside = at("a1 d1", "a7 d7 g7 d6 d5", in_hand=(3, 3))
    assert moves_from(all_inside, "g1") == {"xa7", "xd7", "xg7", "xd6", "xd5"}
    assert "d7" not in men(after(GAME, all_inside, "g1xd7"))[1]


@pytest.mark.rule("morris.loss")
def test_two_men_lose_counting_those_in_hand():
    lost = after(GAME, at("a1 d1 g4 c3", "b6 d7 e5"), "g4-g1xb6")
    assert GAME.outcome(lost) == Outcome((1, 2), "two-men")
    assert GAME.view(lost, None)["legal"] == []
    assert GAME.outcome(after(GAME, at("a1 d1", "b6 d7 e5", in_hand=(1, 1)), "g1xb6")) is None
    assert GAME.outcome(after(GAME, at("a1 d1", "b6 d7", in_hand=(1, 1)), "g1xb6")) == Outcome((1, 2), "two-men")


@pytest.mark.rule("morris.loss", "morris.flying")
def test_a_side_without_a_move_loses_but_three_hemmed_in_men_fly():
    assert GAME.outcome(after(GAME, at("a1 g1 a7 g7", "d1 a4 g4 d6", turn=1), "d6-d7")) == Outcome((2, 1), "no-move")
    assert GAME.outcome(after(GAME, at("a1 g1 a7", "d1 a4 g4 d6", turn=1), "d6-d7")) is None


@pytest.mark.rule("morris.draws")
def test_the_third_occurrence_of_a_position_draws():
    twice = after(GAME, START, f"{PLACINGS_WITHOUT_A_MILL} g1-g4 a7-d7 g4-g1 d7-a7")
    assert GAME.outcome(after(GAME, twice, "b6-d6 a7-d7 d6-b6 d7-a7")) == Outcome((1, 1), "repetition")


@pytest.mark.rule("morris.draws")
def test_the_same_board_with_the_other_side_to_move_is_another_position():
    # A flying man comes home in three moves or in two, so the turn can change hands.
    again = after(GAME, at("a1 d2 c5", "g7 f4 b6"), "a1-e3 g7-d7 e3-a1 d7-g7 a1-e3 g7-d7 e3-g1 d7-g7 g1-a1")
    assert men(again) == [{"a1", "d2", "c5"}, {"g7", "f4", "b6"}]
    assert GAME.outcome(again) is None


@pytest.mark.rule("morris.draws")
def test_fifty_moves_each_without_a_mill_draw_counted_from_the_last_placing():
    placed = after(GAME, START, PLACINGS_WITHOUT_A_MILL)
    assert GAME.outcome(wander(GAME, placed, 100, slides)) == Outcome((1, 1), "quiet-moves")


@pytest.mark.rule("morris.draws")
def test_a_mill_restarts_the_count():
    position = after(GAME, at("a1 d1 g4 c3", "b6 d7 e5 f2 b4", morris_quiet_moves=2), "c3-c4 d7-a7 g4-g1xb4")
    assert GAME.outcome(wander(GAME, position, 4, slides)) == Outcome((1, 1), "quiet-moves")


@pytest.mark.rule("morris.draws")
def test_a_win_outranks_a_draw_by_the_same_move():
    position = at("a1 g1 a7 d7", "d1 a4 g4 d6", morris_quiet_moves=1)
    assert GAME.outcome(after(GAME, position, "d7-g7 d6-d7")) == Outcome((2, 1), "no-move")


def test_the_other_numbers_come_from_the_setup():
    assert GAME.view(GAME.start({"morris_men": 6}), None)["in_hand"] == [6, 6]
    assert "a1-e4" in GAME.legal_moves(at("d2 c4 a1 g7", "d1 f6 e5 a7", morris_flying_men=4))
    position = at("d2 c4 a1 g7", "d1 f6 e5 a7", morris_repetitions=2)
    assert GAME.outcome(after(GAME, position, "d2-d3 f6-f4 d3-d2 f4-f6")) == Outcome((1, 1), "repetition")
