import pytest
from hypothesis import given
from hypothesis import strategies as st

from league_rating.fold.elo import rating_change

pytestmark = pytest.mark.rule("elo.formula")


@pytest.mark.parametrize(
    ("k", "score", "opponent_lead", "change"),
    [
        (32, "win", 0, 16),
        (32, "loss", 0, -16),
        (40, "draw", 0, 0),
        (32, "win", 400, 29),  # 32 × 10/11
        (32, "win", -400, 3),  # 32 × 1/11
        (32, "draw", 250, 10),  # 32 × (0.5 − 0.192)
        (32, "win", -4000, 0),
        (32, "loss", -4000, -32),
    ],
)
def test_the_change_is_k_times_score_less_expected(k, score, opponent_lead, change):
    assert rating_change(k, score, opponent_lead, 400) == change


@pytest.mark.parametrize(
    ("k", "score", "opponent_lead", "change"),
    [(25, "win", 0, 13), (25, "loss", 0, -13), (1, "win", 0, 1), (11, "draw", 400, 5), (11, "draw", -400, -5)],
)
def test_halves_go_away_from_zero(k, score, opponent_lead, change):
    assert rating_change(k, score, opponent_lead, 400) == change


@given(st.integers(1, 400), st.integers(-3000, 3000), st.sampled_from([("win", "loss", 1), ("draw", "draw", 0.5)]))
def test_with_equal_k_one_side_gains_what_the_other_loses(k, lead, scores):
    own, other, points = scores
    change = rating_change(k, own, lead, 400)
    assert change == -rating_change(k, other, -lead, 400)
    assert abs(change - k * (points - 1 / (1 + 10 ** (lead / 400)))) <= 0.5 + 1e-9
