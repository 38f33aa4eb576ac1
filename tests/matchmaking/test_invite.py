"""The invite's state machine, and the terms of a rematch."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league_contracts.gameplay_pb2 import Match
from league_matchmaking.invites.invite import (
    Accept,
    Cancel,
    Deadline,
    Decline,
    Settle,
    Terms,
    Withdraw,
    create,
    decide,
    start_of,
)
from league_matchmaking.invites.terms import rematch_terms
from league_matchmaking.reasons import ALREADY_PLAYING, NOT_OFFERED, SENDER_PLAYING
from league_matchmaking.settings import Settings
from league_matchmaking.starts.start import Refused
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal

DIRECT = Terms("ann", "bob", "chess", "blitz", "casual")
OPEN = Terms("ann", None, "chess", "blitz", "casual")
ACCEPT = Accept("bob", "m1")


def at(play_ms, outages_ms=0):
    return Instant(play_ms + outages_ms, play_ms)


def after(terms, *commands):
    invite = create("i1", terms, at(0), Settings()).state
    for command in commands:
        invite = decide(invite, command, at(1)).state
    return invite


def refusal(invite, command, play_ms=1):
    with pytest.raises(Refusal) as raised:
        decide(invite, command, at(play_ms))
    return raised.value.status, raised.value.rule


def seated(*players):
    return Settle(Refused(ALREADY_PLAYING, frozenset(players)))


@pytest.mark.rule("invite.live", "invite.open")
@pytest.mark.parametrize(
    ("terms", "deadline_ms", "rule"), [(DIRECT, 120_000, "invite.live"), (OPEN, 1_800_000, "invite.open")]
)
def test_an_invite_can_be_accepted_until_its_deadline_whether_or_not_the_timer_has_fired(terms, deadline_ms, rule):
    invite = after(terms)
    assert decide(invite, ACCEPT, at(deadline_ms - 1)).state.status == "starting"
    assert refusal(invite, ACCEPT, deadline_ms) == (409, rule)
    assert decide(invite, Deadline(), at(deadline_ms)).state.status == "lapsed"


@pytest.mark.rule("league.outage")
def test_an_outage_extends_the_deadline():
    step = decide(after(DIRECT), Deadline(), at(119_999, outages_ms=90_000))
    assert step.state.status == "pending"
    assert [(timer.due_ms, timer.pausable) for timer in step.timers] == [(120_000, True)]


def test_an_invite_accepted_in_time_does_not_lapse_while_its_match_starts():
    starting = decide(after(DIRECT, ACCEPT), Deadline(), at(500_000)).state
    assert decide(starting, Settle(None), at(500_000)).state.status == "accepted"


def test_accepting_again_keeps_the_first_match():
    assert after(DIRECT, ACCEPT, Accept("bob", "m2"), Settle(None), Accept("bob", "m3")).match_id == "m1"


@pytest.mark.parametrize(
    ("terms", "command", "status"),
    [
        (DIRECT, Accept("ann", "m"), 403),
        (DIRECT, Decline("ann"), 403),
        (DIRECT, Withdraw("bob"), 403),
        (DIRECT, Accept("eve", "m"), 404),
        (DIRECT, Decline("eve"), 404),
        (DIRECT, Withdraw("eve"), 404),
        (OPEN, Decline("eve"), 403),
        (OPEN, Withdraw("eve"), 403),
    ],
)
def test_each_answer_belongs_to_one_party(terms, command, status):
    assert refusal(after(terms), command)[0] == status


def test_an_acceptor_who_is_seated_leaves_the_challenge_open_for_the_next():
    invite = after(OPEN, ACCEPT, seated("bob"), Accept("cy", "m2"))
    assert (invite.status, invite.acceptor_id, invite.match_id) == ("starting", "cy", "m2")


def test_a_challenge_that_reopens_after_its_deadline_has_lapsed():
    assert decide(after(OPEN, ACCEPT), seated("bob"), at(1_800_000)).state.status == "lapsed"


@pytest.mark.parametrize(
    ("verdict", "reason"),
    [(seated("ann"), SENDER_PLAYING), (Settle(Refused(NOT_OFFERED, frozenset({"ann", "bob"}))), NOT_OFFERED)],
)
def test_an_invite_whose_sender_cannot_play_is_withdrawn_and_says_why(verdict, reason):
    invite = after(DIRECT, ACCEPT, verdict)
    assert (invite.status, invite.ended, invite.match_id) == ("withdrawn", reason, None)
    assert refusal(invite, ACCEPT) == (409, reason.rule)


PLAYERS = st.sampled_from(["ann", "bob", "cy"])
COMMANDS = st.one_of(
    st.builds(Accept, PLAYERS, st.uuids().map(str)),
    st.builds(Decline, PLAYERS),
    st.builds(Withdraw, PLAYERS),
    st.sampled_from([Deadline(), Cancel(SENDER_PLAYING), Settle(None), seated("ann"), seated("bob"), seated()]),
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.sampled_from([DIRECT, OPEN]), st.lists(st.tuples(COMMANDS, st.sampled_from([0, 1, 60_000, 900_000]))))
def test_whatever_happens_an_ending_is_final_and_a_pending_invite_has_its_timer(terms, script):
    step, now_ms = create("i1", terms, at(0), Settings()), 0
    (timer,) = step.timers
    for command, pause_ms in script:
        before, now_ms = step.state, now_ms + pause_ms
        with suppress(Refusal):
            step = decide(before, command, at(now_ms))
            (timer,) = step.timers or [timer]
        invite = step.state
        assert invite == before or before.status in ("pending", "starting")
        assert (timer.due_ms is not None) == (invite.status == "pending")
        assert (invite.match_id is not None) == (invite.status in ("starting", "accepted"))
        assert invite.acceptor_id in ((None, "bob") if terms is DIRECT else (None, "bob", "cy"))


def finished(kind="casual"):
    return Match(id="m0", game="chess", mode="rapid", kind=kind, status="finished", players=["ann", "bob"])


@pytest.mark.rule("game.rematch")
@pytest.mark.parametrize(("sender", "acceptor"), [("ann", "bob"), ("bob", "ann")])
def test_a_rematch_swaps_the_colours_whoever_offers_it(sender, acceptor):
    start = start_of(after(rematch_terms(sender, finished()), Accept(acceptor, "m1")))
    assert (start.player_ids, start.keep_order, start.mode) == (("bob", "ann"), True, "rapid")
    assert (start.origin_kind, start.origin_id) == ("rematch", "m0")


@pytest.mark.parametrize(("played", "asked"), [("rated", "rated"), ("friendly", "friendly"), ("tournament", "casual")])
def test_a_rematch_keeps_the_kind_but_is_no_tournament_game(played, asked):
    assert rematch_terms("ann", finished(played)).kind == asked


def test_an_ordinary_invite_leaves_the_colours_to_the_league():
    assert not start_of(after(DIRECT, ACCEPT)).keep_order
