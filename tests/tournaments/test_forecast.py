import asyncio
from itertools import permutations
from random import Random

import pytest

from league_contracts.tournaments_pb2 import TournamentPlan
from league_runtime.refusal import Refusal
from league_runtime.units import DAY_MS
from league_runtime.workers import Workers
from league_tournaments import catalogue
from league_tournaments.forecast import estimate, model, questions
from league_tournaments.forecast.handlers import Forecaster
from league_tournaments.formats.options import Options
from league_tournaments.formats.play import Game

MINUTE_MS = 60_000


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(estimate, "BUDGET_GAMES", 100)


def question(form, entries, game="fc27", **plan):
    return questions.question(TournamentPlan(game=game, **plan), form, entries, Options())


def forecast(form, entries, **plan):
    return estimate.forecast(question(form, entries, **plan))


def test_the_stronger_of_two_wins_as_often_as_elo_says_and_a_longer_series_helps():
    # The quartiles of a spread of 200 are 270 Elo apart: 82.5 % of games, and 91.9 % of series of three.
    one, three = forecast("single-elimination", 2), forecast("single-elimination", 2, best_of=3)
    assert abs(one.strongest_wins - 0.825) < one.margin < 0.05
    assert abs(three.strongest_wins - 0.919) < three.margin < 0.05
    assert one.duration_ms == pytest.approx(15 * MINUTE_MS, rel=0.05)
    assert three.duration_ms == pytest.approx(2.29 * 15 * MINUTE_MS, rel=0.05)


def test_a_knockout_of_four_is_forecast_to_within_two_points_of_the_exact_chance():
    def beats(one, other):
        return 1 / (1 + 10 ** ((other - one) / 400))

    best, *others = model.strengths(4)
    exact = sum(beats(best, first) * beats(a, b) * beats(best, a) for first, a, b in permutations(others)) / 3
    made = forecast("single-elimination", 4)
    assert abs(made.strongest_wins - exact) < made.margin < 0.02


def test_one_chess_game_in_ten_is_drawn():
    chance, chess = Random(1), model.Contest("chess", "blitz")
    results = [chess.play(Game((1, 2)), {1: 0, 2: 0}, chance)[0].places for _ in range(2_000)]
    assert results.count((1, 1)) == pytest.approx(200, abs=40)


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize(
    ("form", "options", "rounds", "games"),
    [
        ("single-elimination", {}, 3, (1, 1.75, 3)),
        ("swiss", {"rounds": 5}, 5, (5, 5, 5)),
        ("round-robin", {"cycles": 2}, 14, (14, 14, 14)),
    ],
)
def test_rounds_and_games_follow_the_format_and_its_options(form, options, rounds, games):
    made = forecast(form, 8, options=options)
    assert (made.rounds, made.most_rounds) == (rounds, rounds)
    assert (made.least_games, made.games, made.most_games) == games
    assert forecast(form, 8, options=options) == made


@pytest.mark.usefixtures("small_budget")
def test_a_round_lasts_as_long_as_its_longest_game_or_the_time_between_rounds():
    # Of 4 games of 7.5 to 22.5 minutes the longest takes 19.5, and there are 2 breaks of 3.
    assert forecast("swiss", 8).duration_ms == pytest.approx((3 * 19.5 + 6) * MINUTE_MS, rel=0.1)
    spaced = forecast("swiss", 8, round_interval_ms=DAY_MS).duration_ms
    assert 7.5 * MINUTE_MS < spaced - 2 * DAY_MS < 22.5 * MINUTE_MS
    assert forecast("leaderboard", 8, game="tmnf").duration_ms == 0


@pytest.mark.usefixtures("small_budget")
def test_a_larger_field_gets_fewer_trials_and_says_so_in_its_margin(monkeypatch):
    assert [forecast("single-elimination", entries).trials for entries in (4, 16, 128)] == [29, 6, 1]
    assert estimate.margin([0]) == pytest.approx(0.98)
    assert estimate.margin([0, 1] * 50) == pytest.approx(0.098, abs=0.001)

    monkeypatch.setattr(estimate, "LARGEST_SWISS", 32)
    largest = forecast("swiss", 4_096)
    assert (largest.rounds, largest.games, largest.trials, largest.margin) == (12, 12, 0, 1)


def test_another_formats_option_does_not_change_the_question():
    assert question("swiss", 8, options={"lives": 99}) == question("swiss", 8)
    assert question("survival", 8, options={"lives": 5}) != question("survival", 8)


@pytest.mark.parametrize(
    ("form", "entries", "plan", "cause"),
    [
        ("swiss", 8, {"game": "go"}, "Choose a game"),
        ("swiss", 8, {"mode": "blitz"}, "Choose a mode of EA Sports FC 27: 1v1, 2v2."),
        ("swiss", 8, {"best_of": 1_000_001}, "best of 1 or 3"),
        ("swiss", 8, {"round_interval_ms": -1}, "between rounds"),
        ("survival", 8, {"options": {"lives": 0}}, "The option lives cannot be 0."),
        ("round-robin", 65, {}, "at most 64 entries, not 65"),
        ("clones", 9, {"options": {"slots": 8}}, "at most 8 entries, not 9"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(form, entries, plan, cause):
    with pytest.raises(Refusal, match=cause):
        question(form, entries, **plan)


@pytest.mark.long
@pytest.mark.parametrize("form", catalogue.PAIRED_FORMATS)
def test_the_largest_field_with_the_longest_options_has_a_forecast(form):
    options = {"rounds": 30, "cycles": 3, "group_size": 8, "lives": 10, "chips": 1_000, "streak_limit": 3}
    made = forecast(form, catalogue.FORMATS[form].max_entries, game="blockli", options=options | {"round_limit": 100})
    assert made.least_games <= made.games <= made.most_games
    assert made.duration_ms > 0


async def test_a_forecast_that_is_not_done_in_time_is_kept_for_the_next_request(monkeypatch):
    done, begun = asyncio.Event(), []

    async def slowly(_, work, question):
        begun.append(question)
        await done.wait()
        return f"the answer to {question}"

    monkeypatch.setattr(Workers, "run", slowly)
    forecaster, now = Forecaster(None), asyncio.get_running_loop().time
    assert await forecaster.answer_by(now() - 1, "swiss") is None
    assert begun == []
    waiting = asyncio.create_task(forecaster.answer("swiss"))
    assert await forecaster.answer_by(now() + 0.01, "swiss") is None
    done.set()
    assert await waiting == await forecaster.answer_by(now() - 1, "swiss") == "the answer to swiss"
    assert begun == ["swiss"]
