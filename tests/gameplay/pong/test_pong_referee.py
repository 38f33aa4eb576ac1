"""Times are in milliseconds. A serve flies for 1,116, after a countdown of 3,000, and the grace is 1,000."""

import pytest

from league_gameplay.games.pong.game import PONG
from league_gameplay.games.protocol import Outcome
from league_gameplay.refereed import rallies
from league_gameplay.refereed.presence import Presence
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from tests.gameplay.contests import begin
from tests.support.pong import NUMBERS, place, seed_with

ARRIVAL, DEADLINE = 4_116, 5_116


class Table:
    """Does what the hall does: the deadline comes before every command."""

    def __init__(self, event=None, served=True, **numbers):
        self.contest = begin(PONG, "live", seed=seed_with(event), **numbers)
        self.presence = Presence(NUMBERS, 0, False)
        if served:
            self.paddles(0, 0, 1)

    def apply(self, change):
        self.contest = change[-1] if change else self.contest
        return change

    def wait(self, ms):
        self.apply(rallies.expire(self.contest, self.presence, at := Instant(ms, ms)))
        return at

    def paddles(self, ms, *sides):
        at = self.wait(ms)
        for side in sides:
            self.presence.hear(side, ms)
        self.apply(rallies.serve(self.contest, self.presence, at))

    def report(self, ms, side, y=None, ply=None):
        at, position = self.wait(ms), self.contest.position
        y, ply = place(position, side) if y is None else y, position.contacts[side] if ply is None else ply
        self.presence.hear(side, ms)
        return self.apply(rallies.report(self.contest, side, ply, str(y), self.presence, at))

    def refusal(self, *report):
        with pytest.raises(Refusal) as refused:
            self.report(*report)
        return refused.value.status, refused.value.rule

    @property
    def last(self):
        return self.contest.progress.last

    @property
    def paused(self):
        return rallies.is_paused(self.contest.progress)

    @property
    def score(self):
        return self.contest.position.score


def left_at_0():
    """Side 0 has gone, and side 1 stays."""
    table = Table()
    table.paddles(DEADLINE - 1, 1)
    table.wait(DEADLINE)
    return table


@pytest.mark.rule("pong.referee")
def test_a_place_that_the_paddle_cannot_have_reached_is_refused_and_changes_nothing():
    for table, furthest in [(Table(), 36_000), (Table(pong_paddle_speed=100), 6_700)]:
        before = table.contest
        for y in (furthest + 1, -furthest - 1, "1.5", "", "x", "+1", "007", "9" * 50, "1:0"):
            assert table.refusal(ARRIVAL, 0, y) == (422, "pong.referee")
        assert table.contest is before
        assert table.report(ARRIVAL, 0, furthest)


@pytest.mark.rule("pong.referee")
def test_reach_runs_from_the_last_contact_and_waiting_adds_none():
    table = Table(pong_paddle_speed=300)
    assert table.refusal(DEADLINE - 1, 0, 67 * 300 + 1) == (422, "pong.referee")
    table = Table("pizza-day", pong_paddle_speed=300, pong_ball_speed_step=1_000, pong_half_length=20_000)
    y = place(table.contest.position, 0)
    for side in (0, 1):
        table.report(ARRIVAL, side, y)
    # 133,600 at 2,000 a tick.
    assert table.contest.position.reach(0) == (max(-25_000, y - 67 * 300), min(25_000, y + 67 * 300))


@pytest.mark.rule("pong.referee")
def test_nobody_reports_for_their_opponent_ahead_of_their_turn_or_twice():
    table = Table()
    assert table.refusal(ARRIVAL, 1, 0) == table.refusal(ARRIVAL, 0, 0, 1) == (409, "pong.referee")
    hit = place(table.contest.position, 0)
    far = -36_000 if hit > 0 else 36_000
    table.presence.hear(1, ARRIVAL)
    table.report(ARRIVAL, 0, far)
    judged = table.contest
    assert table.report(ARRIVAL + 1, 0, far, 0) == ()
    assert table.refusal(ARRIVAL + 1, 0, hit, 0) == table.refusal(ARRIVAL + 1, 0, hit, -1) == (409, "pong.referee")
    assert (table.contest, table.score) == (judged, (0, 1))


@pytest.mark.rule("pong.referee")
@pytest.mark.parametrize(("reported_ms", "begins_ms"), [(10, ARRIVAL), (ARRIVAL + 300, ARRIVAL + 300), (5_115, 5_115)])
def test_neither_an_early_nor_a_late_report_takes_time_from_the_opponent(reported_ms, begins_ms):
    table = Table()
    table.report(reported_ms, 0)
    # 127 ticks at 1,060.
    assert (table.score, table.last.since_ms, table.last.deadline_ms) == ((0, 0), begins_ms, begins_ms + 2_116 + 1_000)


@pytest.mark.rule("pong.referee")
def test_silence_is_a_miss_and_a_report_after_the_deadline_does_not_undo_it():
    table = Table()
    hit = place(table.contest.position, 0)
    assert table.refusal(DEADLINE, 0, hit, 0) == (409, "pong.referee")
    assert (table.score, table.contest.progress.moves) == ((0, 1), ("0:x",))


@pytest.mark.rule("pong.referee", "pong.pizza-day")
def test_with_two_balls_one_report_does_not_extend_the_others_deadline():
    table = Table("pizza-day")
    table.report(DEADLINE - 1, 1)
    assert table.last.deadline_ms == DEADLINE
    assert table.refusal(DEADLINE - 1, 1, 0) == (409, "pong.referee")
    table.wait(DEADLINE)
    assert (table.score, table.last.since_ms, table.paused) == ((0, 1), DEADLINE, False)
    both_silent = Table("pizza-day")
    both_silent.wait(DEADLINE)
    assert (both_silent.score, both_silent.paused) == ((1, 1), True)


@pytest.mark.rule("pong.events")
def test_an_event_is_shown_for_three_seconds_before_its_serve():
    table, breaks = Table(), set()
    while not table.contest.outcome:
        due_ms, rally = table.last.deadline_ms - 1_000, table.contest.position.rally.number
        table.paddles(due_ms, 0, 1)
        side = table.last.turn
        table.report(due_ms, side, -36_000 if place(table.contest.position, side) > 0 else 36_000)
        if (view := PONG.view(table.contest.position, None))["rally"] > rally:
            breaks.add((view["event"] is not None, table.last.since_ms - due_ms))
    assert breaks == {(True, 3_000), (False, 1_200)}


@pytest.mark.rule("pong.invite")
def test_a_match_starts_when_both_are_there_and_is_called_off_after_a_minute_without_a_serve():
    table = Table(served=False)
    table.paddles(1_000, 0)
    table.paddles(45_000, 1)
    assert table.paused
    assert table.refusal(45_000, 1, 0) == (409, "pong.absence")
    table.paddles(59_999, 0, 1)
    assert (table.paused, table.last.since_ms) == (False, 62_999)
    table = Table(served=False)
    table.paddles(59_999, 0)
    table.paddles(60_000, 1)
    assert table.contest.outcome == Outcome((), "no-serve")


@pytest.mark.rule("pong.absence")
def test_play_pauses_for_a_player_who_is_away_and_after_30_seconds_they_lose():
    table = left_at_0()
    table.paddles(29_999, 1)
    assert (table.paused, table.score, table.contest.outcome) == (True, (0, 1), None)
    assert rallies.absences(table.contest, table.presence, Instant(29_999, 29_999)) == {0: 30_000}
    table.paddles(30_000, 0, 1)
    assert table.contest.outcome == Outcome.win(1, "disconnect")


@pytest.mark.rule("pong.absence")
def test_coming_back_restarts_play_and_leaving_again_does_not_stop_the_ball():
    table = left_at_0()
    table.paddles(29_999, 0, 1)
    assert (table.paused, table.last.since_ms) == (False, 32_999)
    table.wait(table.last.deadline_ms)
    assert table.contest.progress.moves[1] == "0:x"


@pytest.mark.rule("pong.absence")
def test_whoever_leaves_between_rallies_is_waited_for_once_and_loses_no_point():
    table = Table()
    table.paddles(ARRIVAL, 0, 1)
    table.report(ARRIVAL, 0, place(table.contest.position, 0) + 15_000)
    assert (table.paused, table.score) == (False, (0, 1))
    table.paddles(table.last.deadline_ms, 1)
    assert (table.paused, table.score) == (True, (0, 1))
    table.paddles(20_000, 0, 1)
    table.paddles(table.last.deadline_ms, 1)
    assert table.contest.progress.moves[1] == "0:x"


@pytest.mark.rule("pong.absence")
def test_whoever_left_first_loses_although_the_other_has_gone_too():
    table = left_at_0()
    table.wait(100_000)
    assert table.contest.outcome == Outcome.win(1, "disconnect")


@pytest.mark.rule("league.outage")
def test_after_an_outage_the_flight_is_flown_again_and_an_absence_counts_from_a_minute_later():
    def interrupted():
        table = Table()
        table.report(ARRIVAL, 0)
        table.presence.await_return(5_000 + 60_000)
        table.apply(rallies.interrupt(table.contest, table.presence, 1, Instant(5_000, 5_000)))
        return table

    table = interrupted()
    table.paddles(94_999, 0, 1)
    assert (table.score, table.last.since_ms, table.last.deadline_ms) == ((0, 0), 97_999, 97_999 + 2_116 + 1_000)
    table = interrupted()
    table.wait(95_000)
    assert table.contest.outcome == Outcome((), "abandoned")
    # One came back and left again. The other wins only by coming back too.
    for returns, outcome in [((), Outcome((), "abandoned")), ((1,), Outcome.win(1, "disconnect"))]:
        table = interrupted()
        table.paddles(7_000, 0)
        table.paddles(90_000, *returns)
        table.wait(95_000)
        assert table.contest.outcome == outcome


def test_resigning_loses_from_the_first_contact_on_even_for_a_side_that_has_had_none():
    table = Table()
    assert rallies.resign(table.contest, 1, Instant(0, 0))[-1].outcome == Outcome((), "resignation")
    assert rallies.resign(left_at_0().contest, 1, Instant(0, 0))[-1].outcome == Outcome.win(0, "resignation")
