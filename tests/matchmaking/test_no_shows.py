import pytest

from league_matchmaking.duels.no_shows import pause_refusal, paused_until
from league_matchmaking.settings import Settings

pytestmark = pytest.mark.rule("duel.pause")

MINUTE = 60_000
DAY = 24 * 60 * MINUTE


def test_the_second_no_show_pauses_for_thirty_minutes():
    assert paused_until([0], 1, Settings()) is None
    assert paused_until([0, MINUTE], 31 * MINUTE - 1, Settings()) == 31 * MINUTE
    assert paused_until([0, MINUTE], 31 * MINUTE, Settings()) is None


def test_no_shows_count_together_within_any_24_hours():
    assert paused_until([DAY // 2, DAY * 3 // 2 - 1], DAY * 3 // 2, Settings()) == DAY * 3 // 2 - 1 + 30 * MINUTE
    assert paused_until([DAY // 2, DAY * 3 // 2], DAY * 3 // 2, Settings()) is None


def test_a_third_no_show_pauses_again_in_whatever_order_the_news_came():
    assert paused_until([90 * MINUTE, 0, MINUTE], 90 * MINUTE, Settings()) == 120 * MINUTE


def test_the_refusal_says_who_and_until_when():
    own, other = pause_refusal(90 * MINUTE + 1, own=True), pause_refusal(90 * MINUTE, own=False)
    assert (own.rule, own.until_ms) == ("duel.pause", 90 * MINUTE + 1)
    assert own.detail.startswith("You are paused from casual 1v1 until 01:31 UTC")
    assert other.detail.startswith("This player is paused from casual 1v1 until 01:30 UTC")
