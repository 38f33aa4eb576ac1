import pytest

from league_gameplay.refereed import contest as rules
from league_runtime.refusal import Refusal
from tests.gameplay.contests import at, begin, ending, move, played

WHITE_WINS, BLACK_WINS, DRAW = (1, 2), (2, 1), (1, 1)
CASTLES = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"


@pytest.mark.rule("chess.moves")
@pytest.mark.parametrize(
    ("spelling", "stored"),
    [(each, "e1g1") for each in ("e1g1", "e1h1", "O-O", "0-0", "o-o")]
    + [(each, "e1c1") for each in ("e1c1", "e1a1", "O-O-O", "0-0-0", "o-o-o")],
)
def test_every_spelling_of_castling_is_stored_alike(spelling, stored):
    contest = move(begin(fen=CASTLES), spelling)
    assert contest.progress.moves == (stored,)
    assert contest.position.board.board_fen() == f"4k3/8/8/8/8/8/8/{'R4RK1' if stored == 'e1g1' else '2KR3R'}"


@pytest.mark.rule("chess.moves")
def test_a_rook_on_e1_goes_to_h1_as_a_rook():
    contest = move(begin(fen="3k4/8/8/8/8/8/8/K3R3 w - - 0 1"), "e1h1")
    assert contest.progress.moves == ("e1h1",)
    assert contest.position.board.board_fen() == "3k4/8/8/8/8/8/8/K6R"


@pytest.mark.rule("chess.moves")
def test_san_is_stored_as_uci():
    contest = played("e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nbd7 bxa8=N")
    assert " ".join(contest.progress.moves) == "e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 b8d7 b7a8n"


@pytest.mark.rule("chess.moves")
@pytest.mark.parametrize("text", ["0000", "--", "Z0", "@@@@", "", "e2e5", "e7e5", "e2e4q", "Q@e4", "O-O", "e2e2", "♞"])
def test_null_illegal_and_unreadable_moves_are_refused(text):
    with pytest.raises(Refusal) as refused:
        move(begin(), text)
    assert (refused.value.status, refused.value.rule) == (422, "chess.moves")


@pytest.mark.rule("chess.moves")
@pytest.mark.parametrize(
    ("fen", "text"),
    [
        ("4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1", "e2c3"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O"),
        ("4k3/8/8/8/8/8/8/R3K2R w Q - 0 1", "e1h1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1", "e5d6"),
        ("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a7a8"),
        ("4k3/8/8/8/8/8/P7/1N2KN2 w - - 0 1", "Nd2"),
    ],
    ids=["pinned", "through check", "right lost", "late en passant", "no promotion piece", "ambiguous"],
)
def test_the_laws_of_chess_are_checked(fen, text):
    with pytest.raises(Refusal) as refused:
        move(begin(fen=fen), text)
    assert refused.value.rule == "chess.moves"


@pytest.mark.rule("chess.endings")
@pytest.mark.parametrize(
    ("fen", "moves", "places", "reason"),
    [
        (None, "f3 e5 g4 Qh4", BLACK_WINS, "checkmate"),
        ("7k/8/5K2/6Q1/8/8/8/8 w - - 0 1", "Qg6", DRAW, "stalemate"),
        ("4k3/8/8/8/8/8/3r4/2B1K3 w - - 0 1", "Kxd2", DRAW, "insufficient-material"),
        (None, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", DRAW, "repetition"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "Ra2 Kd8", DRAW, "fifty-moves"),
        ("4k3/8/4K3/8/8/8/8/R7 w - - 99 80", "Ra8", WHITE_WINS, "checkmate"),
    ],
)
def test_a_game_ends_at_once_and_not_a_move_sooner(fen, moves, places, reason):
    *before, last = moves.split()
    contest = played(" ".join(before), begin(fen=fen) if fen else begin())
    assert contest.outcome is None
    assert ending(move(contest, last)) == (places, reason)


@pytest.mark.rule("chess.endings")
def test_a_lost_castling_right_makes_a_position_new():
    contest = played("Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8", begin(fen=CASTLES))
    assert contest.outcome is None
    assert ending(move(contest, "Rh2")) == (DRAW, "repetition")


@pytest.mark.rule("chess.endings")
@pytest.mark.parametrize("text", ["a3", "Rxh5"])
def test_a_pawn_move_or_capture_restarts_the_fifty_moves(text):
    assert move(begin(fen="4k3/8/8/7n/8/8/P7/4K2R w - - 99 80"), text).outcome is None


@pytest.mark.rule("chess.flag-draw")
@pytest.mark.parametrize(
    ("fen", "places"),
    [
        ("8/8/4k3/8/8/8/3Q4/4K3 w - - 0 1", DRAW),
        ("8/8/4k3/4n3/8/8/P7/4K3 w - - 0 1", BLACK_WINS),
        ("8/8/4k3/4n3/8/8/3Q4/4K3 w - - 0 1", DRAW),
    ],
)
def test_a_flag_or_claim_is_a_draw_against_no_mating_material(fen, places):
    contest = played("Kf1 Kf6 Ke1 Ke6", begin(fen=fen))
    assert ending(rules.expire(contest, at(303))) == (places, "timeout")
    assert ending(rules.claim(contest, 1, at(60), claimable_ms=60_000)) == (places, "disconnect")
