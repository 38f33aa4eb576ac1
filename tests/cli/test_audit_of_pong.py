import pytest

from league_cli.audit.findings import Disagreement
from league_cli.audit.games import check_game
from league_gameplay.games.pong.game import PONG
from league_gameplay.games.settings import PongNumbers
from tests.rating.records import result
from tests.support.pong import random_match, seed_with

SETUP = {"pong_points": 5, "seed": seed_with("pizza-day")}
*CONTACTS, (END, _, _) = random_match(SETUP["seed"], PongNumbers(pong_points=5))
MOVES = tuple(f"{side}:{'x' if y is None else y}" for _, side, y in CONTACTS)
WON, LOST = ("1-0", "0-1") if PONG.outcome(END).places == (1, 2) else ("0-1", "1-0")


def match(outcome=WON, moves=MOVES, **fields):
    usual = {"game": "pong", "mode": "live", "reason": "points", "setup": SETUP}
    usual["first_mover_moves"] = sum(move[0] == "0" for move in moves)
    return result("m", outcome, moves=moves, **usual | fields)


def test_each_way_in_which_a_match_can_end_agrees():
    check_game(match())
    for reason in ("resignation", "disconnect"):
        check_game(match(LOST, ("1:x",), reason=reason))
    for reason, moves in [("no-serve", ()), ("resignation", ()), ("abandoned", MOVES[:3])]:
        check_game(match("aborted", moves, reason=reason))


@pytest.mark.parametrize(
    ("forged", "finding"),
    [
        (match(LOST), "but the moves give"),
        (match(moves=MOVES[:-1]), "cannot follow from these moves"),
        (match(moves=("0:36001", *MOVES[1:])), "at ply 0 is not legal"),
        (match(moves=("0:0", "0:0")), "at ply 1 is not legal"),
        (match(moves=(), reason="disconnect"), "cannot follow"),
        (match("aborted", MOVES[:3], reason="no-serve"), "cannot follow"),
        (match("1/2-1/2", MOVES[:3], reason="agreement"), "cannot follow"),
        (match(kind="rated"), "outside all seasons"),
        (match(setup={}), "no game can start"),
    ],
)
def test_a_forged_match_is_found(forged, finding):
    with pytest.raises(Disagreement, match=finding):
        check_game(forged)
