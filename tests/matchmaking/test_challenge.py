"""The state machine of a challenge with proposed times."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_matchmaking.challenges.challenge import Actor, Side
from league_matchmaking.challenges.machine import (
    BOOKING_ERRAND,
    TIMES_PASSED_TIMER,
    UNANSWERED_TIMER,
    Accept,
    Cancel,
    ChangeCaptains,
    Deadline,
    Decline,
    Settle,
    Withdraw,
    create,
    decide,
)
from league_matchmaking.challenges.terms import Terms
from league_matchmaking.reasons import NOT_OFFERED, Reason
from league_matchmaking.settings import Settings
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

MINUTE, DAY = 60_000, 86_400_000
SOON, LATE = DAY, 10 * DAY
SERIES = Terms("series", "aoe2", "2v2", "rated", 3, between_clans=True, times_ms=(SOON, LATE))
TEAM = Terms("team-match", "chess", "rapid", "rated", 0, 2, True, (SOON, 2 * DAY), 30 * MINUTE)
SIDES = Side("home", ("ann", "amy")), Side("away", ("bob", "bea"))
ANN, AMY = Actor("ann", "home", leads=True), Actor("amy", "home", leads=True)
BOB, BEA = Actor("bob", "away", leads=True), Actor("bea", "away", leads=True)
ACCEPT = Accept(BOB, LATE, "m1")
CLASH = Reason("team.limit", "Too close to another.")


def at(play_ms, outages_ms=0):
    return Instant(play_ms + outages_ms, play_ms)


def first_step(terms=SERIES):
    return create("c1", terms, SIDES, "ann", at(0), Settings())


def after(*commands, terms=SERIES):
    challenge = first_step(terms).state
    for command in commands:
        challenge = decide(challenge, command, at(1)).state
    return challenge


def refusal(challenge, command, when=None):
    with pytest.raises(Refusal) as caught:
        decide(challenge, command, when or at(1))
    return caught.value


def told(step):
    return {event.player_id: event.notice.kind for event in step.events}


def timers(step):
    return {timer.kind: (timer.due_ms, timer.pausable) for timer in step.timers if timer.due_ms is not None}


@pytest.mark.rule("series.challenge")
def test_the_other_captain_accepts_one_of_the_times_or_declines():
    booked = after(ACCEPT, Settle("m1", None))
    assert (booked.status, booked.start_ms, booked.match_id) == ("accepted", LATE, "m1")
    assert after(Decline(BEA)).status == "declined"
    assert refusal(after(), Accept(BOB, LATE + 1, "m1")).status == 422
    assert refusal(after(Decline(BEA)), ACCEPT).rule == "series.challenge"


@pytest.mark.rule("series.challenge")
def test_it_can_be_answered_for_seven_days_of_play_time():
    assert timers(first_step()) == {UNANSWERED_TIMER: (7 * DAY, True), TIMES_PASSED_TIMER: (LATE, False)}
    assert decide(after(), ACCEPT, at(7 * DAY - 1, outages_ms=DAY)).state.status == "booking"
    for late in (ACCEPT, Decline(BOB)):
        assert "lapsed" in refusal(after(), late, at(7 * DAY)).detail
    early = decide(after(), Deadline(), at(7 * DAY - 1))
    assert (early.state.status, timers(early), told(early)) == ("pending", timers(first_step()), {})
    due = decide(after(), Deadline(), at(7 * DAY))
    assert (due.state.status, timers(due)) == ("lapsed", {})
    assert told(due) == dict.fromkeys(["ann", "amy", "bob", "bea"], "fixture-lapsed")


@pytest.mark.parametrize(("terms", "lead", "rule"), [(SERIES, 0, "series.challenge"), (TEAM, 30 * MINUTE, "team.lock")])
def test_a_time_can_be_accepted_until_it_comes_or_its_lineups_lock(terms, lead, rule):
    accept = Accept(BOB, SOON, "m1")
    assert decide(after(terms=terms), accept, at(SOON - lead - 1)).state.status == "booking"
    assert refusal(after(terms=terms), accept, at(SOON - lead)).rule == rule


def test_it_lapses_with_its_last_time_which_no_outage_moves():
    closes = 2 * DAY - 30 * MINUTE
    assert decide(after(terms=TEAM), Deadline(), at(closes - 1001, 1000)).state.status == "pending"
    assert decide(after(terms=TEAM), Deadline(), at(closes - 1000, 1000)).state.status == "lapsed"


@pytest.mark.rule("series.challenge")
def test_only_those_who_lead_the_right_clan_now_can_act():
    demoted, outsider, promoted = Actor("bob", "away"), Actor("bob", "third", True), Actor("new", "away", True)
    for actor, status in [(ANN, 403), (demoted, 403), (outsider, 404), (Actor("bob"), 404)]:
        assert refusal(after(), Accept(actor, LATE, "m1")).status == refusal(after(), Decline(actor)).status == status
    assert refusal(after(), Withdraw(BOB)).status == refusal(after(), Withdraw(Actor("ann", "home"))).status == 403
    assert [after().actions_of(each) for each in (promoted, demoted, AMY)] == [["accept", "decline"], [], ["withdraw"]]


@pytest.mark.rule("series.challenge")
def test_in_a_1v1_series_each_player_is_their_own_captain():
    terms, sides = replace(SERIES, mode="1v1", between_clans=False), (Side("ann", ("ann",)), Side("bob", ("bob",)))
    challenge = create("c1", terms, sides, "ann", at(0), Settings()).state
    assert decide(challenge, Accept(Actor("bob"), LATE, "m1"), at(1)).state.status == "booking"
    assert refusal(challenge, Accept(BEA, LATE, "m1")).status == 404


def test_the_first_answer_stands_and_repeating_it_changes_nothing():
    booking = after(ACCEPT)
    assert decide(booking, Accept(BEA, LATE, "m2"), at(9 * DAY)).state == booking
    for other in (Accept(BEA, SOON, "m2"), Decline(BEA), Withdraw(ANN)):
        assert "already been accepted" in refusal(booking, other).detail
    assert after(Decline(BOB), Decline(BEA), Withdraw(ANN)) == after(Decline(BOB))


def test_an_acceptance_is_retried_by_an_errand_until_gameplay_answers():
    assert list(timers(decide(after(), ACCEPT, at(1)))) == [BOOKING_ERRAND]
    assert timers(decide(after(ACCEPT), Settle("m1", None), at(8 * DAY))) == {}


def test_a_refusal_that_can_be_avoided_leaves_it_pending_and_a_lasting_one_ends_it():
    step = decide(after(ACCEPT), Settle("m1", CLASH), at(2))
    assert (step.state, timers(step)) == (replace(after(), reason=CLASH), timers(first_step()))
    assert told(step) == {"bob": "fixture-unbooked", "bea": "fixture-unbooked"}
    again = after(ACCEPT, Settle("m1", CLASH), Accept(BOB, SOON, "m2"), Settle("m1", CLASH))
    assert (again.status, again.match_id, again.reason) == ("booking", "m2", None)
    assert refusal(after(ACCEPT, Settle("m1", NOT_OFFERED)), ACCEPT).rule == "league.offer"
    assert decide(after(ACCEPT), Settle("m1", CLASH), at(7 * DAY)).state.status == "lapsed"


def test_a_cancellation_during_the_booking_holds_only_if_gameplay_refuses():
    assert after(ACCEPT, Cancel(NOT_OFFERED), Settle("m1", None)) == after(ACCEPT, Settle("m1", None))
    assert after(ACCEPT, Cancel(NOT_OFFERED), Settle("m1", CLASH)) == after(Cancel(NOT_OFFERED))


def test_all_captains_hear_of_it_and_of_the_answer_except_whoever_gave_it():
    assert told(first_step()) == {"bob": "fixture-challenge", "bea": "fixture-challenge"}
    assert told(decide(after(ACCEPT), Settle("m1", None), at(2))) == {"bob": "", "bea": ""}
    accepted = told(decide(after(Accept(BOB, SOON, "m1"), terms=TEAM), Settle("m1", None), at(2)))
    assert accepted == dict.fromkeys(["ann", "amy", "bea"], "fixture-accepted") | {"bob": ""}
    declined = told(decide(after(), Decline(BOB), at(2)))
    assert declined == {"ann": "fixture-declined", "amy": "fixture-declined", "bob": "", "bea": ""}
    assert told(decide(after(), Withdraw(AMY), at(2))) == {"bob": "", "bea": ""}
    assert told(decide(after(), ChangeCaptains("away", ("bob", "new")), at(2))) == {
        "new": "fixture-challenge",
        "bea": "",
    }


COMMANDS = [ACCEPT, Accept(BEA, SOON, "m2"), Decline(BOB), Withdraw(ANN), Cancel(NOT_OFFERED), Deadline()]
COMMANDS += [Settle(match_id, refused) for match_id in ("m1", "m2") for refused in (None, CLASH, NOT_OFFERED)]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(COMMANDS), st.integers(0, 2 * DAY)), max_size=12))
def test_whatever_happens_an_open_challenge_has_a_timer_and_an_ended_one_stays_as_it_is(moves):
    step, now_ms = first_step(), 0
    challenge, running = step.state, timers(step)
    for command, wait_ms in moves:
        now_ms += wait_ms
        with suppress(Refusal):
            step = decide(challenge, command, at(now_ms))
            assert challenge.status in ("pending", "booking") or (step.state, told(step)) == (challenge, {})
            challenge, running = step.state, timers(step) if step.timers else running
        assert bool(running) == (challenge.status in ("pending", "booking"))
        assert bool(challenge.match_id) == (challenge.status in ("booking", "accepted"))
