"""Expected values are the rulebook's. The paddles' faces are 68,000 from the middle."""

from collections import Counter
from itertools import pairwise

import pytest

from league_gameplay.games.pong.flight import Ball, fly, obstacle
from league_gameplay.games.pong.game import PONG
from league_gameplay.games.pong.rally import EVENTS, rally_of
from league_gameplay.games.protocol import Outcome
from league_gameplay.games.settings import PongNumbers
from tests.support.pong import NUMBERS, due_sides, missed, opening, random_match, returned


def speeds(position, hits):
    for _ in range(hits):
        yield abs(position.flights[0].start.vx)
        position = returned(position)


def point_for(side, score, event=None):
    position = opening(event)._replace(score=score, served_at=score)
    return missed(returned(position) if side == 0 else position)


def shot(event, y, tick=0, returns=0):
    """A level ball from side 0's paddle, at 1,000 a tick."""
    return fly(opening(event).rally, 0, Ball(tick, -66_800, y, 1_000, 0, returns=returns))


@pytest.mark.rule("pong.physics")
def test_the_ball_starts_at_1000_a_tick_and_gains_60_a_hit_up_to_2600():
    assert list(speeds(opening(), 30)) == [min(1_000 + 60 * hits, 2_600) for hits in range(30)]
    (serve,) = opening().flights
    assert (serve.path[0], serve.path[1][0], serve.arrival.x, serve.arrival.tick) == ((0, 0), -1_000, -66_800, 67)


@pytest.mark.rule("pong.physics")
def test_the_ball_rebounds_from_the_edges_and_the_paddle_stays_on_the_field():
    flight = fly(opening().rally, 0, Ball(0, 0, 43_000, 1_000, 500))
    assert [y for _, y in flight.path[:4]] == [43_000, 43_500, 43_600, 43_100]
    assert opening().reach(0) == (-36_000, 36_000)
    assert opening(pong_paddle_speed=100).reach(0) == (-6_700, 6_700)
    assert opening(pong_ball_speed=10_000, pong_ball_top_speed=10_000).reach(0) == (-7 * 2_400, 7 * 2_400)


@pytest.mark.rule("pong.physics")
def test_the_angle_follows_where_the_paddle_was_hit():
    slopes = [returned(opening(), off).flights[0].start.vy for off in (0, 5_100, -5_100, 10_200, -10_200)]
    assert slopes == [0, 530, -530, 1_060, -1_060]
    assert returned(opening(), 10_201).score == returned(opening(), -10_201).score == (0, 1)


@pytest.mark.rule("pong.score")
@pytest.mark.parametrize(
    ("before", "winner"), [((19, 0), None), ((20, 19), 0), ((20, 20), None), ((20, 21), None), ((25, 24), 0)]
)
def test_the_first_to_21_wins_with_a_lead_of_2(before, winner):
    assert PONG.outcome(point_for(0, before)) == (None if winner is None else Outcome.win(0, "points"))
    assert PONG.outcome(point_for(1, before[::-1])) == (None if winner is None else Outcome.win(1, "points"))


@pytest.mark.rule("pong.score")
def test_the_loser_of_a_rally_receives_and_a_match_cannot_go_on_for_ever():
    assert [point_for(side, (3, 3)).flights[0].defender for side in (0, 1)] == [1, 0]
    for score, places in [((0, 0), (1, 1)), ((2, 3), (2, 1))]:
        position = opening(pong_most_contacts=10)._replace(score=score)
        for _ in range(10):
            position = returned(position)
        assert PONG.outcome(position) == Outcome(places, "too-long")


@pytest.mark.rule("pong.events")
def test_any_21_rallies_have_each_event_once():
    orders = {tuple(rally_of(NUMBERS, seed, number).event for number in range(42)) for seed in range(20)}
    assert len(orders) == 20
    for order in orders:
        for first in range(21):
            assert Counter(order[first : first + 21]) == {None: 12} | dict.fromkeys(EVENTS, 1)
    assert len(EVENTS) == 9


def points_lost(position, *distances):
    """By a paddle that is each of these distances from the ball, toward the middle of the field."""
    way = 1 if position.flights[0].arrival.y > 0 else -1
    return [sum(returned(position, way * distance).score) for distance in distances]


@pytest.mark.rule("pong.halving")
def test_halving_has_a_ball_of_half_the_size_and_counts_twice():
    position = opening("halving")
    assert (position.rally.radius, position.flights[0].arrival.x) == (600, -67_400)
    assert points_lost(position, 9_600, 9_601) == [0, 2]
    assert PONG.outcome(point_for(0, (19, 19), "halving")) == Outcome.win(0, "points")


@pytest.mark.rule("pong.brrr")
def test_brrr_is_half_as_fast_again():
    assert list(speeds(opening("brrr"), 30)) == [speed * 3 // 2 for speed in speeds(opening(), 30)]


@pytest.mark.rule("pong.pizza-day")
def test_pizza_day_serves_a_ball_to_each_side_and_both_score():
    position = opening("pizza-day")
    left, right = position.flights
    assert [(-x, y) for x, y in left.path] == right.path
    assert (missed(missed(position)).score, missed(missed(position)).rally.number) == ((1, 1), 1)
    one_left = returned(missed(position, 0), side=1)
    assert (one_left.score, one_left.rally.number, due_sides(one_left)) == ((0, 1), 0, [0])
    assert missed(one_left).score == (0, 2)


@pytest.mark.rule("pong.pizza-day", "pong.events")
def test_with_two_balls_it_does_not_matter_who_reports_first():
    position = opening("pizza-day")._replace(score=(20, 19), served_at=(20, 19))
    assert missed(missed(position, 0), 1) == missed(missed(position, 1), 0)
    assert PONG.outcome(missed(position, 1)) is PONG.outcome(missed(missed(position, 1), 0)) is None
    assert returned(returned(position, 700, 0), -90, 1) == returned(returned(position, -90, 1), 700, 0)
    assert due_sides(returned(position, side=0)) == [1]


@pytest.mark.rule("pong.difficulty")
def test_difficulty_adjustment_shortens_both_paddles():
    for position in (opening("difficulty"), returned(opening("difficulty"))):
        assert points_lost(position, 7_200, 7_201) == [0, 1]


@pytest.mark.rule("pong.tax")
def test_the_tax_office_moves_along_the_centre_line_and_deflects_the_ball():
    middles = [obstacle(opening("tax").rally, tick, 0)[0] for tick in range(361)]
    assert (min(middles), max(middles)) == (-36_000, 36_000)
    assert {after - before for before, after in pairwise(middles)} == {400, -400}
    # The ball is at its face after 62 ticks, and the office then at 24,800.
    deflected = shot("tax", 24_800 + 5_100)
    assert (deflected.defender, deflected.path[62], deflected.path[63]) == (0, (-5_200, 29_900), (-6_200, 30_400))
    assert [shot("tax", 24_800 - off).defender for off in (10_200, 10_201)] == [0, 1]
    assert [shot("tax", 24_800, returns=returns).arrival.returns for returns in range(4)] == [1, 2, 3, 0]
    # One ball passes just ahead of the office, which runs into it, and the other behind.
    ahead, behind = shot("tax", 24_800 + 10_300), shot("tax", 24_800 - 10_300)
    assert (ahead.defender, ahead.path[63], ahead.path[64]) == (1, (-3_800, 35_100), (-2_800, 35_900))
    assert {y for _, y in behind.path} == {14_500}


@pytest.mark.rule("pong.capital-controls")
def test_the_wall_returns_any_ball_that_misses_its_moving_gap():
    # The ball is at the wall after 65 ticks, and the gap then reaches from 8,000 to 44,000.
    defenders = [shot("capital-controls", y).defender for y in (-40_000, 9_199, 9_200, 42_800, 42_801)]
    assert defenders == [0, 0, 1, 1, 0]
    assert shot("capital-controls", 0).path[65:67] == [(-2_200, 0), (-3_200, 0)]
    assert shot("capital-controls", 0, tick=70).defender == 1
    assert shot("capital-controls", -43_800, returns=18).defender == 1


@pytest.mark.rule("pong.proof-of-work")
def test_a_paddle_grows_with_each_of_its_own_hits():
    position, lengths = opening("proof-of-work"), []
    for _ in range(16):
        position = returned(position)
        lengths.append([paddle.half_length for paddle in position.paddles])
    assert lengths[:3] == [[10_500, 9_000], [10_500, 10_500], [12_000, 10_500]]
    assert lengths[11:] == [[18_000, 18_000]] * 5
    assert points_lost(position, 19_200, 19_201) == [0, 1]
    assert missed(position).paddles[0].half_length <= 9_000


@pytest.mark.rule("pong.job-centre")
def test_at_the_job_centre_the_ball_waits_one_second_on_the_centre_line():
    flight = shot("job-centre", 500)
    assert flight.path[66:129] == [(-800, 500), *[(0, 500)] * 61, (1_000, 500)]
    assert flight.arrival.tick == shot(None, 500).arrival.tick + 60


def test_the_most_extreme_settings_keep_ball_and_paddles_on_the_field():
    fast = {"pong_ball_speed": 10_000, "pong_ball_top_speed": 10_000, "pong_brrr_percent": 300}
    large = {f"pong_{name}_length": 25_000 for name in ("tax_half", "gap_half", "work_half")}
    numbers = PongNumbers(pong_width=100_000, pong_height=60_000, pong_paddle_speed=100, **fast, **large)
    for seed in range(5):
        for position, _, _ in random_match(seed, numbers):
            assert all(abs(x) <= 38_000 and abs(y) <= 30_000 for each in position.flights for x, y in each.path)
            assert all(abs(paddle.y) + paddle.half_length <= 30_000 for paddle in position.paddles)
            assert position.due_tick > position.tick or not position.flights
