"""The results that a director can enter."""

import pytest

from league_contracts.tournament_play_pb2 import EnterResultRequest
from league_runtime.refusal import Refusal
from league_tournaments.conduct.entered import result_of
from league_tournaments.conduct.game import StoredGame
from league_tournaments.formats.engine import GameId
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import Result, Spot
from league_tournaments.tournament import Terms, Tournament

SERIES = {"game": "rocket-league"}
HEAT = {"game": "tmnf", "stage": "heat", "players": (1, 4, 5, 8)}


def entered(game="chess", form="swiss", stage="rounds", players=(7, 2), **fields):
    terms = Terms(game, "", form, "players", Options(), 8, best_of=3)
    tournament = Tournament("id", "Open", "", terms, "running", None, "UTC", 0, 0)
    stored = StoredGame(GameId("spot", 1), Spot("spot", stage, 1, "Spot"), players)
    return result_of(EnterResultRequest(**{"seeds": players} | fields), tournament, stored)


@pytest.mark.parametrize(
    ("fields", "result"),
    [
        ({"places": [2, 2]}, Result((1, 1))),
        ({}, Result((), (7, 2))),
        ({"absent": [7]}, Result((2, 1), (7,))),
        ({"absent": [2, 7], "places": [1, 1]}, Result((), (7, 2))),
        (SERIES | {"places": [2, 1], "score": [1, 2]}, Result((2, 1), score=(1, 2))),
        (SERIES | {"form": "chips", "places": [1, 1]}, Result((1, 1))),
        ({"game": "blockli", "places": [1, 1], "race": [300, 450]}, Result((1, 1), race=(300, 450))),
        (HEAT | {"places": [1, 2, 2, 3], "absent": [1]}, Result((4, 1, 1, 3), (1,))),
    ],
)
def test_a_result_is_read_as_it_was_meant(fields, result):
    assert entered(**fields) == result


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"seeds": [2, 7], "places": [1, 2]}, "other entries"),
        ({"places": [1]}, "each of the 2 entries"),
        ({"places": [0, 1]}, "from 1 to 2"),
        ({"absent": [3]}, "Only an entry of this game"),
        ({"places": [1, 2], "absent": [7]}, "did not appear loses"),
        ({"places": [1, 2], "score": [1, 0]}, "Only a series"),
        ({"places": [1, 1], "race": [1, 2]}, "Blockli"),
        (SERIES | {"places": [1, 1]}, "no draw"),
        (SERIES | {"places": [1, 2], "score": [0, 2]}, "different winners"),
        (SERIES | {"places": [1, 2], "score": [3, 0]}, "from 0 to 2"),
        (SERIES | {"absent": [2], "score": [2, 0]}, "two sides played"),
        (HEAT | {"absent": [1]}, "those who came"),
    ],
)
def test_a_result_that_the_game_cannot_have_is_refused_with_the_cause(fields, complaint):
    with pytest.raises(Refusal, match=complaint):
        entered(**fields)
