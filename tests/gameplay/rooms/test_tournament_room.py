"""A room on a tournament's terms."""

from dataclasses import replace

import pytest

from league_contracts.tournament_matches_pb2 import StartTournamentMatchRequest, TournamentSide
from league_gameplay.matches.record import Ruling
from league_gameplay.matches.tournament_news import ended_event
from league_gameplay.rooms.machine.commands import ClaimNoShow, Decline, Delay, Direct, DoStep, PickRoster, Propose
from league_gameplay.rooms.machine.room import Wish
from league_gameplay.rooms.machine.terms import duel_terms
from league_gameplay.rooms.messages import record_of
from league_gameplay.rooms.settings import RoomSettings
from league_gameplay.tournaments.asked import room_of
from league_runtime.instant import Instant
from league_runtime.refusal import Refusal
from tests.gameplay.rooms.desk import DAY, HOUR, MINUTE, OPENED, START, A, B, Desk

SOLO = [TournamentSide(player_ids=[each]) for each in (A, B)]
MIXED = [TournamentSide(player_ids=[each, f"{each}2"]) for each in (A, B)]
LINEUP = TournamentSide(player_ids=[A, "a2", "a3"], captain_ids=[A], lineup_id="reds", clan_id="red")
SERIES = {"best_of": 3, "no_show_ms": 20 * MINUTE, "report_ms": 2 * HOUR, "answer_ms": 30 * MINUTE}


def asked(**changes):
    usual = {"game": "rocket-league", "mode": "1v1", "sides": SOLO, "reminders_ms": [30 * MINUTE, 5 * MINUTE]}
    request = StartTournamentMatchRequest(id="r1", tournament_id="t", start_ms=START, **usual | SERIES | changes)
    return room_of(request, 0, Instant(OPENED, OPENED), RoomSettings())


def opened(**changes):
    room = asked(**changes)
    return Desk(room.game, room.terms, room.parties, room.kind, room.start_ms)


def started(**changes):
    return opened(**changes).wait_until(START)


def ends_after(desk, ms):
    assert desk.wait(ms - 1).outcome is None
    return desk.wait(1).outcome


def absent(desk):
    return ended_event(record_of(desk.room), 0).absent


def reminders(desk):
    """Who was reminded, and how many minutes ago."""
    return [(who, (desk.now_ms - at_ms) / MINUTE) for at_ms, who, kind in desk.told if kind == "room-reminder"]


def directed(desk, places, **more):
    return desk.run(Direct(Ruling("director", "So decided.", False, desk.now_ms, True), places, **more))


@pytest.mark.rule("tournament.series-times", "tournament.one-day", "tournament.both-missing")
def test_a_side_that_has_not_checked_in_20_minutes_after_the_start_is_absent():
    one, none = started().step(B), started()
    assert (ends_after(one, 20 * MINUTE), absent(one)) == (("finished", "no-show", 1, True), [0])
    assert (ends_after(none, 20 * MINUTE), absent(none)) == (("void", "no-show", None, False), [0, 1])


@pytest.mark.rule("tournament.series-times", "tournament.league-decides")
def test_a_match_that_is_unreported_2_hours_after_its_start_counts_as_both_missing():
    desk = started().wait(10 * MINUTE).playing().games(0)
    assert (ends_after(desk, 110 * MINUTE), absent(desk)) == (("void", "unreported", None, False), [0, 1])


@pytest.mark.rule("tournament.series-times", "tournament.one-day", "tournament.league-decides")
@pytest.mark.parametrize(("minutes", "before"), [(120, [30, 5]), (30, [5]), (10, [5]), (4, [])])
def test_an_unanswered_report_is_confirmed_and_a_claim_upheld_after_the_reminders_that_fit(minutes, before):
    reported = opened(answer_ms=minutes * MINUTE).playing().report(A, 2, 1)
    assert ends_after(reported, minutes * MINUTE) == ("finished", "unanswered", 0, False)
    assert (reminders(reported), absent(reported)) == ([(B, each) for each in before], [])
    claimed = started(answer_ms=minutes * MINUTE).step(A, B).wait(5 * MINUTE).act(B, ClaimNoShow())
    assert ends_after(claimed, minutes * MINUTE) == ("finished", "no-show", 1, True)
    assert (reminders(claimed), absent(claimed)) == ([(A, each) for each in before], [0])


@pytest.mark.rule("tournament.league-decides")
def test_a_corrected_report_has_its_own_wait_and_reminders():
    desk = opened().playing().report(A, 2, 1).wait(26 * MINUTE).report(A, 2, 0)
    assert desk.notices[B] == "room-report"
    assert ends_after(desk, 30 * MINUTE)
    assert (reminders(desk), desk.room.ending.score) == ([(B, 31), (B, 5)], (2, 0))


@pytest.mark.rule("cup.casual")
def test_a_cups_room_is_a_casual_1v1_that_cannot_be_moved_and_has_no_rematch():
    usual, room = duel_terms("rocket-league", RoomSettings()), asked(cup=True)
    assert room.kind == "casual"
    assert replace(room.terms, tournament=False, reminders_ms=()) == replace(usual, rematch_ms=None)
    desk = opened(cup=True).wait_until(START - 10 * MINUTE).step(A)
    assert (ends_after(desk, 20 * MINUTE), desk.forfeits) == (("finished", "no-show", 0, True), [])


@pytest.mark.parametrize("cup", [False, True])
@pytest.mark.parametrize("wish", [Wish("cancel"), Wish("move", START + HOUR), Wish("end")])
def test_its_players_cannot_cancel_move_or_end_it(cup, wish):
    desk = opened(cup=cup)
    assert (desk.choices(0), desk.refused(A, Propose(wish)).status) == ([], 409)
    assert desk.playing().refused(A, Propose(wish)).status == 409


@pytest.mark.rule("fair.correction")
def test_a_dispute_waits_for_the_director_whose_decision_is_final():
    desk = opened().playing().report(A, 2, 0).dispute(B).wait(30 * DAY)
    assert (desk.outcome, desk.disputes, desk.notices[A]) == (None, [True], "room-director")
    directed(desk, (2, 1), score=(1, 2))
    assert (desk.outcome, desk.room.ending.score) == (("finished", "ruling", 1, False), (1, 2))
    assert (desk.disputes, desk.notices[A], desk.choices(0)) == ([True, False], "game-decided", [])


@pytest.mark.rule("fair.correction")
def test_a_disputed_result_is_changed_by_the_director_alone():
    desk = opened().playing().report(A, 2, 0).accept(B, 2, 0).dispute(B)
    assert "report" not in desk.choices(0) + desk.choices(1)
    assert (directed(desk, (1, 2)).room.revision, desk.room.ending.score, desk.disputes) == (1, (2, 0), [True, False])
    assert (directed(desk, (2, 1), forfeit=True).room.revision, absent(desk)) == (2, [0])


@pytest.mark.rule("tournament.control")
@pytest.mark.parametrize(
    ("reach", "left_ms"),
    [
        (started, 20 * MINUTE),
        (lambda: opened().playing(), 2 * HOUR),
        (lambda: opened().playing().report(A, 2, 0), 30 * MINUTE),
        (lambda: started().step(A, B).wait(5 * MINUTE).act(B, ClaimNoShow()), 30 * MINUTE),
    ],
)
def test_each_deadline_stands_still_in_a_pause_and_takes_an_extension_once(reach, left_ms):
    desk = reach().wait(MINUTE).run(Delay(True, 0)).wait(DAY).run(Delay(True, HOUR)).wait(DAY)
    assert ends_after(desk.run(Delay(False, HOUR)).run(Delay(False, HOUR)), left_ms - MINUTE + HOUR)


@pytest.mark.rule("tournament.control")
def test_a_pause_over_the_start_leaves_the_whole_check_in_and_players_may_go_on_in_it():
    desk = opened().run(Delay(True, 5 * MINUTE)).wait(2 * DAY).step(A)
    assert ends_after(desk.run(Delay(False, 5 * MINUTE)), 35 * MINUTE) == ("finished", "no-show", 0, True)


@pytest.mark.rule("survival.decline")
def test_a_side_can_decline_until_it_has_checked_in():
    desk = started(survival=True).step(A)
    assert desk.refused(A, Decline()).rule == started().refused(A, Decline()).rule == "survival.decline"
    desk.act(B, Decline()).act(B, Decline())
    assert (desk.outcome, absent(desk), desk.room.seated) == (("finished", "declined", 0, True), [1], frozenset())


@pytest.mark.rule("vote.end")
def test_both_votes_end_a_survival_match_without_a_winner():
    desk = opened(survival=True).playing().propose(A, "end").propose(A, "end")
    assert desk.outcome is None
    assert (record_of(desk.propose(B, "end").room).places, absent(desk)) == ((1, 1), [])


def test_a_mixed_team_meets_a_lineup_and_each_acts_through_its_captain():
    desk = started(mode="2v2", sides=[LINEUP, MIXED[1]])
    assert desk.refused("b2", DoStep("check-in")).status == 403
    assert "roster" not in desk.choices(1)
    desk.act(A, PickRoster(("a2", "a3"), None)).playing().report(B, 0, 2).accept(A, 0, 2)
    sides = record_of(desk.room).sides
    assert [(each.player_ids, each.lineup_id) for each in sides] == [(("a2", "a3"), "reds"), ((B, "b2"), None)]


@pytest.mark.parametrize(
    "changes",
    [
        {"mode": "5v5"},
        {"mode": "2v2"},
        {"sides": MIXED},
        {"sides": SOLO[:1]},
        {"sides": SOLO[:1] * 2},
        {"best_of": 4},
        {"answer_ms": 0},
    ],
)
def test_a_room_that_cannot_be_played_is_refused(changes):
    with pytest.raises(Refusal) as refusal:
        asked(**changes)
    assert refusal.value.status == 422


def test_a_room_that_was_void_before_it_began_keeps_its_times_when_it_is_decided_later():
    desk = directed(opened(), ())
    void = record_of(desk.room)
    decided = record_of(directed(desk.wait(HOUR), (1, 2)).room)
    assert (decided.revision, decided.started_ms, decided.finished_ms) == (2, void.started_ms, void.finished_ms)
