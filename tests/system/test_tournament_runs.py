"""Whole tournaments on two copies of the service, which are killed between rounds."""

from functools import partial

import pytest

from tests.support.matchmaking import at_once
from tests.support.tournament_play import IN_ROOMS, Running, result

COPIES = ("tournaments", "tournaments-2")
MINUTE_S = 60


@pytest.fixture(scope="module")
def league(module_league):
    return module_league(copies={"tournaments": 2})


def hosted_matches(run):
    select = "SELECT id FROM league_gameplay.matches WHERE origin_kind = 'tournament' AND origin_id = $1"
    return sorted(row[0] for row in run.league.sql(select, run.id))


@pytest.mark.rule("format.swiss", "format.double-elimination", "survival.lives")
def test_three_tournaments_reach_their_champions_although_the_service_is_killed_between_rounds(league):
    swiss = Running(league, 5)
    bracket = Running(league, 4, format="double-elimination", **IN_ROOMS)
    survival = Running(league, 3, format="survival", options={"lives": 2}, mode="rapid")
    runs = (swiss, bracket, survival)

    def winner(run, game):
        # The lower bracket's winner takes the grand final, and then its replay.
        return max(game["seeds"]) if run is bracket and game["pairing"]["stage"] == "final" else min(game["seeds"])

    rounds = 0
    while due := [(run, game) for run in runs for game in run.open_games()]:
        rounds += 1
        # Half of a round's results are being worked on at the kill, and the others come while nobody listens.
        for run, game in due[::2]:
            run.win(game, winner(run, game))
        for name in COPIES if rounds <= 3 else ():
            league.kill(name)
        for run, game in due[1::2]:
            run.win(game, winner(run, game))
        if rounds == 2:
            # With results yet to be told, and the next round about to be ordered.
            league.kill("gameplay")
        league.wait_ready()

    assert [run.now()["status"] for run in runs] == ["finished"] * 3
    assert [[each["seed"] for each in run.now()["champions"]] for run in runs] == [[1], [2], [1]]
    assert (len(swiss.games()), len(bracket.games()), bracket.places()) == (6, 7, {2: 1, 1: 2, 3: 3, 4: 4})
    for run in runs:
        assert hosted_matches(run) == sorted(game["match_id"] for game in run.games())
        assert not any(game["absent"] for game in run.games())


@pytest.mark.rule("format.swiss")
def test_a_deadline_and_directors_that_end_round_1_at_once_open_round_2_once(league):
    run = Running(league, 4)
    first, second = run.open_games()
    for game in (first, second):
        run[game["seeds"][0]].move({"id": game["match_id"]}, 0, "e2e4")
    league.advance(9 * MINUTE_S)
    entries = [partial(league.admin.send, "PUT", g["path"], **result(g, g["seeds"][0])) for g in (first, second) * 2]
    _, *answers = at_once(partial(league.advance, MINUTE_S), *entries)
    assert {answer.status_code for answer in answers} <= {200, 409}

    live = [game for game in run.games() if game["pairing"]["round"] == 2]
    assert [game["status"] for game in live] == ["playing"] * 2
    for game in live:
        assert [[match["id"] for match in run[seed].playing()] for seed in game["seeds"]] == [[game["match_id"]]] * 2
    assert len(hosted_matches(run)) == 4
