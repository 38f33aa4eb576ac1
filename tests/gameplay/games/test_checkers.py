from dataclasses import replace

import pytest

from league_gameplay.games.checkers.board import SQUARES
from league_gameplay.games.checkers.game import Checkers
from league_gameplay.games.protocol import Outcome
from tests.gameplay.games.playing import after, agreed_draw, refusal, seeded_setup, wander

GAME = Checkers()


def at(white, black, turn=0, **settings):
    """A capital letter marks a king."""
    pieces = tuple(sum(SQUARES[name.lower()] for name in names.split()) for names in (white, black))
    kings = sum(SQUARES[name.lower()] for name in f"{white} {black}".split() if name[0].isupper())
    start = GAME.start(seeded_setup(GAME, 0, **settings))
    return replace(start, pieces=pieces, kings=kings, turn=turn, history=((pieces, kings, turn),))


def board(position):
    view = GAME.view(position, None)
    return tuple(" ".join([*view["men"][side], *map(str.upper, view["kings"][side])]) for side in (0, 1))


def legal(position):
    return set(GAME.legal_moves(position))


def king_slides(position):
    view = GAME.view(position, None)
    return [move for move in view["legal"] if "-" in move and move[:2] in view["kings"][view["turn"]]]


@pytest.mark.rule("checkers.men")
def test_twelve_men_each_start_on_the_dark_squares_and_white_moves_first():
    start = GAME.start({})
    assert board(start) == ("a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3", "b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8")
    assert set(GAME.view(start, None)["legal"]) == {"a3-b4", "c3-b4", "c3-d4", "e3-d4", "e3-f4", "g3-f4", "g3-h4"}


@pytest.mark.rule("checkers.men")
def test_a_man_steps_one_square_diagonally_forward():
    assert legal(at("d4", "f8")) == {"d4-c5", "d4-e5"}
    assert legal(at("d4", "f8", turn=1)) == {"f8-e7", "f8-g7"}


@pytest.mark.rule("checkers.men")
@pytest.mark.parametrize(
    "move", ["d4-c3", "d4-f6", "d4-d5", "d4-d6", "d4-c5", "d4-d4", "f8-e7", "a1-b2", "d4xb6", "d4xf6", "d4xe5", "d4e5"]
)
def test_a_man_moves_in_no_other_way(move):
    assert refusal(GAME, at("d4 c5", "f8"), move).rule == "checkers.men"


@pytest.mark.rule("checkers.men")
def test_a_man_captures_an_adjacent_piece_in_all_four_directions():
    position = at("d4", "c3 e3 c5 e5")
    assert legal(position) == {"d4xb2", "d4xf2", "d4xb6", "d4xf6"}
    assert board(after(GAME, position, "d4xb2")) == ("b2", "e3 c5 e5")
    assert refusal(GAME, at("d4", "f6"), "d4xg7").rule == "checkers.men"
    assert refusal(GAME, at("d4", "e5 f6"), "d4xf6").rule == "checkers.men"


@pytest.mark.rule("checkers.must-capture")
def test_a_capture_must_be_made_and_continued_as_one_move():
    position = at("c3 g1", "d4 d6 h8")
    assert legal(position) == {"c3xe5xc7"}
    for move in ("g1-h2", "c3-b4", "c3-e5", "c3xe5"):
        assert refusal(GAME, position, move).rule == "checkers.must-capture"
    captured = after(GAME, position, "c3xe5xc7")
    assert (board(captured), GAME.turn(captured)) == (("g1 c7", "h8"), 1)


@pytest.mark.rule("checkers.must-capture", "checkers.king")
def test_a_king_must_capture_from_afar_too():
    position = at("A1 h2", "d4 g3 f4 c7 b6")
    assert refusal(GAME, position, "a1-b2").rule == "checkers.must-capture"
    assert refusal(GAME, position, "a1xe5").rule == "checkers.must-capture"
    assert legal(position) == {"a1xe5xb8"}


@pytest.mark.rule("checkers.free-choice")
def test_any_capture_may_be_chosen():
    position = at("c3 H2", "b4 d4 f6 g3")
    assert legal(position) == {"c3xa5", "c3xe5xg7", "h2xf4"}
    assert board(after(GAME, position, "c3xa5")) == ("a5 H2", "g3 d4 f6")
    assert board(after(GAME, position, "h2xf4")) == ("c3 F4", "b4 d4 f6")


@pytest.mark.rule("checkers.crowning")
def test_a_man_is_crowned_on_the_far_rank_only():
    assert board(after(GAME, at("c7", "f2"), "c7-d8 f2-g1")) == ("D8", "G1")
    assert board(after(GAME, at("c3", "b2 h8"), "c3xa1")) == ("a1", "h8")


@pytest.mark.rule("checkers.crowning")
def test_crowning_stops_a_capture():
    position = at("b6", "c7 e7")
    assert legal(position) == {"b6xd8"}
    assert refusal(GAME, position, "b6xd8xf6").rule == "checkers.crowning"
    assert board(after(GAME, position, "b6xd8")) == ("D8", "e7")
    assert board(after(GAME, at("B6", "c7 e7 h2"), "b6xd8xf6")) == ("F6", "h2")


@pytest.mark.rule("checkers.king")
def test_a_king_slides_any_distance_over_empty_squares():
    position = at("D4 f6", "b8")
    targets = {move[3:] for move in legal(position) if move.startswith("d4")}
    assert targets == {"e5", "c5", "b6", "a7", "c3", "b2", "a1", "e3", "f2", "g1"}
    for move in ("d4-f6", "d4-g7", "d4-d6", "d4-e4"):
        assert refusal(GAME, position, move).rule == "checkers.king"


@pytest.mark.rule("checkers.king")
def test_a_king_captures_one_piece_and_lands_immediately_behind_it():
    assert legal(at("A1", "e5")) == {"a1xf6"}
    assert refusal(GAME, at("A1", "e5"), "a1xg7").rule == "checkers.king"
    assert refusal(GAME, at("A1", "d4 e5"), "a1xf6").rule == "checkers.king"
    assert refusal(GAME, at("A1", "d4 e5"), "a1xe5").rule == "checkers.king"
    assert refusal(GAME, at("A1 b2", "e5"), "a1xf6").rule == "checkers.king"


@pytest.mark.rule("checkers.removal")
def test_no_piece_is_jumped_twice():
    assert refusal(GAME, at("c3", "d4"), "c3xe5xc3").rule == "checkers.removal"
    ring = at("c3", "d4 d6 b6 b4 h8")
    assert legal(ring) == {"c3xe5xc7xa5xc3", "c3xa5xc7xe5xc3"}
    assert refusal(GAME, ring, "c3xe5xc7xa5xc3xe5").rule == "checkers.removal"
    assert board(after(GAME, ring, "c3xe5xc7xa5xc3")) == ("c3", "h8")


@pytest.mark.rule("checkers.removal")
def test_a_captured_piece_blocks_until_the_move_is_complete():
    position = at("D4", "b2 f6")
    assert legal(position) == {"d4xa1", "d4xg7"}
    assert refusal(GAME, position, "d4xg7xa1").rule == "checkers.removal"


@pytest.mark.rule("checkers.loss")
def test_a_side_without_pieces_or_without_a_move_loses():
    lost = after(GAME, at("c3", "d4"), "c3xe5")
    assert GAME.outcome(lost) == Outcome((1, 2), "no-pieces")
    assert GAME.outcome(after(GAME, at("a3", "b4 d6", turn=1), "d6-c5")) == Outcome((2, 1), "no-move")
    assert GAME.outcome(after(GAME, at("a3", "b4 d6", turn=1), "d6-e5")) is None


@pytest.mark.rule("checkers.draws")
def test_a_draw_can_be_agreed():
    assert agreed_draw(GAME) == Outcome((1, 1), "agreement")


@pytest.mark.rule("checkers.draws")
def test_the_third_occurrence_with_the_same_side_to_move_draws():
    twice = after(GAME, at("C1", "B8"), "c1-d2 b8-a7 d2-c1 a7-b8")
    drawn = after(GAME, twice, "c1-a3 b8-h2 a3-c1 h2-b8")
    assert GAME.outcome(drawn) == Outcome((1, 1), "repetition")
    assert GAME.view(drawn, None)["legal"] == []
    other_side_to_move = after(GAME, twice, "c1-a3 b8-h2 a3-b2 h2-b8 b2-c1")
    assert (board(other_side_to_move), GAME.outcome(other_side_to_move)) == (("C1", "B8"), None)


@pytest.mark.rule("checkers.draws")
@pytest.mark.parametrize(
    ("black", "opening"), [("B8", ""), ("B8", "c1-d2 b8-a7 h2-g3"), ("B8 E7", "c1-a3 b8-a7 a3xf8")]
)
def test_twenty_five_king_moves_each_draw_counted_from_a_capture_or_a_move_of_a_man(black, opening):
    position = after(GAME, at("C1 h2", black), opening)
    assert GAME.outcome(wander(GAME, position, 50, king_slides)) == Outcome((1, 1), "quiet-moves")


@pytest.mark.rule("checkers.draws")
def test_a_win_outranks_a_draw_by_the_same_move():
    cornered = after(GAME, at("G3", "G1 F4 E5 H4", checkers_quiet_moves=1), "g3-h2")
    assert GAME.outcome(after(GAME, cornered, "h4-d8")) == Outcome((1, 1), "quiet-moves")
    assert GAME.outcome(after(GAME, cornered, "h4-g3")) == Outcome((2, 1), "no-move")


def test_the_repetition_count_comes_from_the_setup():
    position = at("C1", "B8", checkers_repetitions=2)
    assert GAME.outcome(after(GAME, position, "c1-d2 b8-a7 d2-c1 a7-b8")) == Outcome((1, 1), "repetition")
