import json
import sys
from collections import Counter

import pytest

from league_cli.main import main
from league_tournaments.catalogue import FORMATS


@pytest.fixture
def run(monkeypatch, capsys):
    """Gives the exit status or message, and what was printed."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["league", "simulate", "tournament", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, capsys.readouterr().out

    return run


@pytest.fixture
def simulate(run):
    def simulate(form, players, seed=1):
        status, printed = run("--format", form, "--players", players, "--seed", seed, "--json")
        assert status == 0
        return json.loads(printed)

    return simulate


def losses(played):
    return Counter(each for match in played["matches"] for each in match["players"] if each != match["winner"])


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_is_played_to_its_end_as_the_seed_says(simulate, form):
    played = simulate(form, 7)
    assert set(played) == {"matches", "standings"}
    for match in played["matches"]:
        assert set(match) == {"round", "players", "winner"}
        assert match["winner"] in match["players"]
        assert len(set(match["players"])) == len(match["players"])
    rounds = [match["round"] for match in played["matches"]]
    assert rounds[0] == 1
    assert rounds == sorted(rounds)
    places = [each["place"] for each in played["standings"]]
    assert places == [1 + sum(other < place for other in places) for place in sorted(places)]
    assert sorted(each["player"] for each in played["standings"]) == [1, 2, 3, 4, 5, 6, 7]
    assert simulate(form, 7) == played != simulate(form, 7, seed=2)


def test_a_bye_has_one_player_and_those_who_go_out_together_share_a_place(simulate):
    played = simulate("single-elimination", 7)
    assert played["matches"][0] == {"round": 1, "players": [1], "winner": 1}
    assert [each["place"] for each in played["standings"]] == [1, 2, 3, 3, 5, 5, 5]


def test_the_options_are_the_defaults(simulate):
    played = simulate("survival", 5)
    champion, *others = (losses(played)[each["player"]] for each in played["standings"])
    assert champion < 3
    assert others == [3, 3, 3, 3]


def test_each_game_of_a_series_is_listed_but_a_carried_game_only_once(simulate):
    played = simulate("gsl", 2)
    games = [match for match in played["matches"] if len(match["players"]) == 2]
    assert games[0]["round"] == 2
    assert Counter(game["winner"] for game in games)[played["standings"][0]["player"]] == 3


def test_without_json_it_prints_tables(run, simulate):
    winner = simulate("single-elimination", 2, seed=0)["standings"][0]["player"]
    assert run("--format", "single-elimination", "--players", 2) == (
        0,
        f"Round  Players  Winner\n1      1 v 2    {winner}\n\nPlace  Player\n1      {winner}\n2      {3 - winner}\n",
    )


@pytest.mark.parametrize(
    ("form", "players", "cause"),
    [
        ("knockout", 8, "There is no format 'knockout'. Choose one of: swiss, "),
        ("swiss", 1, "at least 2 entries"),
        ("gsl", -4, "at least 2 entries"),
        ("clones", 65, "at most 64 entries, not 65"),
        ("swiss", 10**12, "4,096 entries at most"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(run, form, players, cause):
    message, printed = run("--format", form, "--players", players, "--json")
    assert cause in message
    assert not printed
