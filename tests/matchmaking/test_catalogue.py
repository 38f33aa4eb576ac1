"""What may be searched, for games that matchmaking has never heard of."""

import pytest

from league_contracts.gameplay_pb2 import Game, Mode
from league_matchmaking.catalogue import Catalogue
from league_runtime.refusal import Refusal

FAST, SLOW, POSTAL = Mode(id="fast", live=True), Mode(id="slow", live=True), Mode(id="postal")
GAMES = Catalogue(
    [
        Game(id="go", modes=[FAST, SLOW, POSTAL], offered=True),
        Game(id="shogi", modes=[POSTAL], offered=True),
        Game(id="hex", modes=[FAST]),
    ]
)


@pytest.mark.rule("queue.either")
@pytest.mark.parametrize("asked", [["either"], ["slow", "fast"], ["fast", "either", "fast"]])
def test_either_is_every_live_mode_however_it_is_spelt(asked):
    assert GAMES.modes_to_search("go", asked) == ("fast", "slow")


@pytest.mark.parametrize(
    ("game", "modes", "status", "named"),
    [
        ("go", ["postal"], 422, "fast, slow"),
        ("go", [], 422, "fast, slow"),
        ("shogi", ["either"], 422, "no live mode"),
        ("halma", ["fast"], 422, "go, shogi."),
        ("hex", ["fast"], 409, "does not offer"),
    ],
)
def test_a_refusal_names_the_cause(game, modes, status, named):
    with pytest.raises(Refusal, match=named) as raised:
        GAMES.modes_to_search(game, modes)
    assert raised.value.status == status
