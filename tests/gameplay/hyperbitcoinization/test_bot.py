import json
from random import Random

import pytest
from typer.testing import CliRunner

from league_cli.main import build_app
from league_gameplay.games.hyperbitcoinization.moves import apply
from league_gameplay.games.hyperbitcoinization.view import board_in
from league_gameplay.games.settings import HyperNumbers
from league_gameplay.practice import choose_in
from league_gameplay.practice.hyperbitcoinization import choose
from tests.gameplay.hyperbitcoinization.positions import GAME, M, setup_of, world


def simulate(*options):
    done = CliRunner().invoke(build_app("simulate"), ["simulate", "seats", "--json", *options])
    return json.loads(done.output)["tables"]


def test_it_plays_every_kind_of_move_and_needs_only_its_own_view():
    position, kinds = GAME.start(setup_of(4, teams=True, round_limit=8)), set()
    while not GAME.outcome(position):
        ply, turn = position.board.moves, GAME.turn(position)
        move, view = choose_in(GAME.id, position, ply, 0), GAME.view(position, turn)
        assert choose(board_in(view, HyperNumbers()), view["own"]["hand"], Random(f"0 {ply}")) == move
        apply(position, move)
        kinds.add(move.partition(":")[0])
    assert kinds >= {"pleb", "maxi", "asic", "card", "blitz", "occupy", "fortify"}


@pytest.mark.parametrize(
    ("own", "terms", "sensible"),
    [
        ({"canada": 9}, {"phase": "attack"}, "blitz:canada:us-east"),
        ({"alaska": 3}, {"phase": "attack"}, "next"),
        ({"canada": 1}, {"hand": ["51-attack"]}, "card:51-attack:us-east"),
        ({"canada": 5, "greenland": 1}, {"sats": 3 * M}, "asic:canada:1"),
        ({"new-zealand": 6, "east-australia": 1}, {"phase": "fortify"}, "fortify:new-zealand:east-australia:5,0,0"),
    ],
)
def test_it_sees_the_obvious(own, terms, sensible):
    position = world(
        own, {"us-east": 2, "kamchatka": 8, "italy": 1}, neutral={} if "canada" in own else {"canada": 9}, **terms
    )
    assert choose_in(GAME.id, position, 0, 0) == sensible


def test_the_simulation_of_seats_repeats_and_gives_rates_with_margins():
    tables = simulate("--players", "3", "--games", "5")
    assert tables == simulate("--players", "3", "--games", "5")
    assert sum(each["win_percent"] for each in tables["3"]) == 100
    assert {(each["win_percent"], each["margin_percent"]) for each in tables["3"]} <= {
        *((0, 0), (20, 35.1), (40, 42.9), (60, 42.9), (80, 35.1), (100, 0))
    }


@pytest.mark.long
@pytest.mark.rule("hyper.seats")
@pytest.mark.parametrize("players", range(2, 7))
def test_all_seats_win_about_equally_often(players):
    rates = [each["win_percent"] for each in simulate("--players", str(players))[str(players)]]
    assert max(rates) - min(rates) <= 3
