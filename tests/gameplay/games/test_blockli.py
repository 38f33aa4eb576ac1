from dataclasses import replace

import pytest

from league_gameplay.games.blockli.game import Blockli
from league_gameplay.games.blockli.maze import SQUARES
from league_gameplay.games.protocol import Outcome
from tests.gameplay.games.playing import after, agreed_draw, refusal, seeded_setup, wander

GAME = Blockli()
START = GAME.start({})
THERE_AND_BACK = "d1 d9 e1 e9 "


def at(white, black, blocks="", turn=0, **settings):
    """The blocks are set by each side in turn."""
    built = after(GAME, GAME.start(seeded_setup(GAME, 0, **settings)), blocks)
    pawns = SQUARES[white], SQUARES[black]
    return replace(built, pawns=pawns, turn=turn, history=((pawns, turn),))


def shown(position, key):
    return GAME.view(position, None)[key]


def pawn_moves(position):
    return shown(position, "pawn_moves")


@pytest.mark.rule("blockli.goal")
def test_the_first_pawn_on_the_far_rank_wins():
    assert (shown(START, "pawns"), GAME.turn(START)) == (["e1", "e9"], 0)
    won = after(GAME, at("a8", "i2"), "a9")
    assert (GAME.outcome(won), pawn_moves(won)) == (Outcome((1, 2), "goal"), [])
    assert GAME.outcome(after(GAME, at("a8", "i2"), "b8 i1")) == Outcome((2, 1), "goal")
    assert GAME.outcome(after(GAME, START, "e2 e8 e1 e9")) is None


@pytest.mark.rule("blockli.turn")
def test_a_turn_is_one_pawn_move_or_one_block():
    assert GAME.view(after(GAME, START, "e2 c3v"), None) == {
        "turn": 0,
        "pawns": ["e2", "e9"],
        "blocks": [[], ["c3v"]],
        "in_hand": [10, 9],
        "pawn_moves": ["e1", "d2", "f2", "e3"],
        "race": [7 - 15, 8 - 13.5],
        "repetition_warning": False,
    }
    for move in ("pass", "e2,c3v", "e1-e2", "e3x", "E2"):
        assert refusal(GAME, START, move).rule == "blockli.turn"


@pytest.mark.rule("blockli.turn")
def test_there_is_no_eleventh_block():
    blocks = [f"{file}{rank}h" for file in "ac" for rank in range(2, 7)]
    position = after(GAME, START, " ".join(f"{b} {reply}" for b, reply in zip(blocks, ["f9", "e9"] * 5, strict=True)))
    assert shown(position, "in_hand") == [0, 10]
    assert set(GAME.legal_moves(position)) == {"d1", "f1", "e2"}
    assert refusal(GAME, position, "g5h").rule == "blockli.turn"
    assert shown(after(GAME, position, "e2 g5h"), "in_hand") == [0, 9]


@pytest.mark.rule("blockli.step")
def test_a_pawn_steps_one_square_orthogonally():
    assert set(pawn_moves(at("e5", "e9"))) == {"e4", "e6", "d5", "f5"}
    assert set(pawn_moves(at("i1", "e9"))) == {"h1", "i2"}
    for move in ("e5", "e7", "f6", "j5", "e0", "e10"):
        assert refusal(GAME, at("e5", "e9"), move).rule == "blockli.step"


@pytest.mark.rule("blockli.step", "blockli.blocks")
@pytest.mark.parametrize(
    ("block", "one", "other"), [("e3h", "e3", "e4"), ("e3h", "f3", "f4"), ("e3v", "e3", "f3"), ("e3v", "e4", "f4")]
)
def test_a_block_bars_two_squares_of_a_groove_both_ways(block, one, other):
    for here, there in (one, other), (other, one):
        position = at(here, "e9", block)
        assert len(pawn_moves(position)) == 3
        assert refusal(GAME, position, there).rule == "blockli.step"


@pytest.mark.rule("blockli.jump")
@pytest.mark.parametrize(
    ("black", "blocks", "allowed", "refused"),
    [
        ("e6", "", "d5 f5 e4 e7", "e6 d6 f6"),
        ("d5", "", "c5 f5 e4 e6", "d5 d4 d6"),
        ("e6", "e6h", "d5 f5 e4 d6 f6", "e6 e7"),
        ("e6", "e6h d6v", "d5 f5 e4 f6", "e7 d6"),
        ("e6", "e6h d6v e5v", "d5 e4", "e7 d6 f6"),
        ("e6", "e5h", "d5 f5 e4", "e7 d6 f6"),
    ],
)
def test_a_pawn_jumps_straight_and_sideways_only_when_straight_is_barred(black, blocks, allowed, refused):
    position = at("e5", black, blocks)
    assert set(pawn_moves(position)) == set(allowed.split())
    for move in refused.split():
        assert refusal(GAME, position, move).rule == "blockli.jump"


@pytest.mark.rule("blockli.jump", "blockli.goal")
def test_the_edge_behind_the_other_pawn_allows_a_side_jump_which_can_win():
    position = at("e8", "e9")
    assert set(pawn_moves(position)) == {"d8", "e7", "f8", "d9", "f9"}
    assert {move for move in pawn_moves(position) if GAME.outcome(after(GAME, position, move))} == {"d9", "f9"}
    assert set(pawn_moves(at("b5", "a5"))) == {"b4", "b6", "c5", "a4", "a6"}
    assert set(pawn_moves(at("e1", "e2", turn=1))) == {"d2", "e3", "f2", "d1", "f1"}


@pytest.mark.rule("blockli.blocks")
@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        ("e3h", "e3v", "crosses"),
        ("e3h", "f3h", "overlaps"),
        ("e3h", "d3h", "overlaps"),
        ("e3h", "e3h", "overlaps"),
        ("e3v", "e4v", "overlaps"),
        ("e3h", "i3h", "board"),
        ("e3h", "a9v", "board"),
    ],
)
def test_a_block_may_not_cross_overlap_or_leave_the_board(first, second, why):
    refused = refusal(GAME, after(GAME, START, first), second)
    assert refused.rule == "blockli.blocks"
    assert why in refused.detail


@pytest.mark.rule("blockli.blocks")
def test_blocks_may_meet_end_to_end_and_pass_between_two_others():
    assert shown(after(GAME, START, "e3h g3h f3v"), "blocks") == [["e3h", "f3v"], ["g3h"]]


@pytest.mark.rule("blockli.blocks")
@pytest.mark.parametrize(("walls", "lid", "whom"), [("d1v f1v", "e2h", "White"), ("d8v f8v", "e7h", "Black")])
def test_a_block_may_cut_off_neither_pawn(walls, lid, whom):
    position = after(GAME, START, walls)
    refused = refusal(GAME, position, lid)
    assert (refused.rule, whom in refused.detail) == ("blockli.blocks", True)
    assert lid not in GAME.legal_moves(position)


@pytest.mark.rule("blockli.blocks")
def test_a_pawn_in_the_only_way_out_is_no_obstacle():
    assert shown(after(GAME, at("a1", "a3", "a1v"), "a3v"), "blocks") == [["a1v", "a3v"], []]


@pytest.mark.rule("blockli.draws")
def test_a_draw_can_be_agreed():
    assert agreed_draw(GAME) == Outcome((1, 1), "agreement")


@pytest.mark.rule("blockli.draws")
def test_the_twentieth_occurrence_warns_and_the_twenty_first_draws():
    nineteenth = after(GAME, START, THERE_AND_BACK * 18)
    twentieth = after(GAME, nineteenth, THERE_AND_BACK)
    assert [shown(position, "repetition_warning") for position in (nineteenth, twentieth)] == [False, True]
    assert GAME.outcome(after(GAME, twentieth, THERE_AND_BACK)) == Outcome((1, 1), "repetition")


@pytest.mark.rule("blockli.draws")
def test_the_same_board_with_the_other_side_to_move_is_another_position():
    # The jump covers two squares in one move, so the pawns come back after an odd number of plies.
    twice = after(GAME, at("e4", "e5", blockli_repetitions=3), "d4 d5 e4 e5")
    again = after(GAME, twice, "e6 d5 e5 d4 e4 d5 d4 e5 e4")
    assert (shown(again, "pawns"), GAME.turn(again), GAME.outcome(again)) == (["e4", "e5"], 1, None)
    assert GAME.outcome(after(GAME, twice, "d4 d5 e4 e5")) == Outcome((1, 1), "repetition")


@pytest.mark.rule("blockli.draws")
@pytest.mark.parametrize("opening", ["", "e2 e8 a1h"])
def test_a_hundred_moves_each_since_the_last_block_draw(opening):
    position = after(GAME, START, opening)
    assert GAME.outcome(wander(GAME, position, 200, pawn_moves)) == Outcome((1, 1), "quiet-moves")


@pytest.mark.rule("blockli.draws")
def test_a_win_outranks_a_draw_by_the_same_move():
    position = at("a5", "i2", blockli_quiet_moves=1)
    assert GAME.outcome(after(GAME, position, "a6 h2")) == Outcome((1, 1), "quiet-moves")
    assert GAME.outcome(after(GAME, position, "a6 i1")) == Outcome((2, 1), "goal")


@pytest.mark.rule("blockli.race")
def test_the_race_count_is_the_shortest_path_less_one_and_a_half_a_block():
    assert shown(START, "race") == [8 - 15, 8 - 15]
    assert shown(after(GAME, START, "e2 e8 e7h"), "race") == [8 - 13.5, 8 - 15]
    assert shown(at("e4", "e5"), "race") == [5 - 15, 4 - 15]
    assert shown(GAME.start({"blockli_blocks": 3, "blockli_race_weight": 2}), "race") == [8 - 6, 8 - 6]
