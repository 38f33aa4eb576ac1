import pytest

from league_gameplay.rooms.machine.choices import rematch_until_play_ms
from league_gameplay.rooms.machine.commands import AcceptScore, ClaimNoShow, DoStep, EnterGame, Object, SendScore, Tick
from tests.gameplay.rooms.desk import DAY, HOUR, MINUTE, START, A, B, duel, series, solo

CLAIM = ClaimNoShow()


@pytest.mark.rule("duel.host", "duel.no-show")
def test_the_host_has_five_minutes_before_the_guest_can_claim():
    desk = duel().wait(5 * MINUTE - 1)
    early = desk.refused(B, CLAIM)
    assert (early.rule, early.until_ms) == ("duel.no-show", desk.now_ms + 1)
    assert desk.refused(B, DoStep("host")).rule == "duel.host"
    assert desk.wait(1).refused(A, CLAIM).rule == "duel.no-show"
    assert desk.act(B, CLAIM).room.claim.side == 1


@pytest.mark.rule("duel.join", "duel.no-show")
def test_the_guests_ten_minutes_start_when_the_host_is_done():
    desk = duel()
    assert desk.refused(B, DoStep("join")).rule == "duel.join"
    desk.wait(4 * MINUTE).step(A).wait(10 * MINUTE - 1)
    assert desk.refused(A, CLAIM).until_ms == desk.now_ms + 1
    assert desk.wait(1).act(A, CLAIM).notices[B] == "room-claim"


@pytest.mark.rule("duel.no-show", "fair.no-show")
def test_a_claim_left_unanswered_for_five_minutes_is_a_forfeit():
    desk = duel().wait(5 * MINUTE).act(B, CLAIM).wait(MINUTE).act(B, CLAIM)
    assert desk.wait(4 * MINUTE - 1).outcome is None
    assert desk.wait(1).outcome == ("finished", "no-show", 1, True)


@pytest.mark.rule("duel.no-show")
def test_a_claim_is_answered_by_doing_the_step_or_by_contesting():
    def claimed():
        return duel().wait(5 * MINUTE).act(B, CLAIM).wait(5 * MINUTE - 1)

    done = claimed().step(A).wait(9 * MINUTE)
    assert (done.room.stage, done.room.claim) == ("join", None)
    contested = claimed().dispute(A, evidence=False).wait(100 * HOUR)
    assert (contested.room.stage, contested.room.dispute.cause, contested.outcome) == ("admins", "contest", None)


@pytest.mark.rule("duel.no-show", "duel.report", "duel.confirm")
def test_the_deadline_decides_although_its_timer_is_late():
    claimed = duel().wait(5 * MINUTE).act(B, CLAIM).skip(5 * MINUTE)
    assert "did not appear" in claimed.refused(A, DoStep("host")).detail
    assert "void" in duel().playing().skip(HOUR).refused(A, SendScore((1, 0))).detail
    unanswered = duel().playing().report(A, 1, 0).skip(30 * MINUTE)
    assert "league confirmed" in unanswered.refused(B, SendScore((0, 1))).detail
    # An objection that comes too late disputes a result which stands.
    assert unanswered.dispute(B).outcome == ("finished", "unanswered", 0, False)


@pytest.mark.rule("duel.report")
def test_without_a_report_in_an_hour_the_match_is_void():
    def nearly():
        return duel().wait(4 * MINUTE).step(A).wait(9 * MINUTE).step(B).wait(HOUR - 1)

    assert nearly().report(B, 0, 1).room.stage == "answer"
    assert nearly().wait(1).outcome == ("void", "unreported", None, False)


@pytest.mark.rule("duel.report")
@pytest.mark.parametrize(("done", "minutes"), [((), 5), ((A,), 10)])
def test_a_missed_step_that_nobody_claims_within_the_hour_is_void(done, minutes):
    def nearly():
        return duel().step(*done).wait(minutes * MINUTE + HOUR - 1)

    assert nearly().outcome is None
    assert nearly().wait(1).outcome == ("void", "unreported", None, False)
    assert nearly().act(A if done else B, CLAIM).wait(5 * MINUTE).outcome[1] == "no-show"


@pytest.mark.rule("duel.confirm")
def test_the_league_confirms_a_report_after_thirty_minutes():
    def nearly():
        return duel().playing().wait(50 * MINUTE).report(A, 1, 0).wait(30 * MINUTE - 1)

    assert nearly().refused(A, AcceptScore((1, 0))).rule == "duel.confirm"
    assert nearly().accept(B, 1, 0).outcome == ("finished", "agreement", 0, False)
    assert nearly().dispute(B, evidence=False).wait(HOUR).room.stage == "admins"
    assert nearly().wait(1).outcome == ("finished", "unanswered", 0, False)


@pytest.mark.rule("duel.confirm")
def test_a_changed_report_is_not_confirmed_unseen_and_gives_the_time_afresh():
    desk = duel().playing().report(A, 0, 1).wait(29 * MINUTE).report(A, 1, 0)
    assert "Look at it again" in desk.refused(B, AcceptScore((0, 1))).detail
    assert desk.wait(30 * MINUTE - 1).outcome is None
    desk.report(A, 0, 1).report(A, 1, 0).report(A, 0, 1)
    assert "5 scores" in desk.refused(A, SendScore((1, 0))).detail


def test_the_loser_cannot_take_up_a_wish_to_cancel_from_before_the_game():
    desk = duel().propose(B, "cancel").playing().wait(20 * MINUTE).propose(A, "cancel")
    assert desk.outcome is None
    assert desk.report(B, 0, 1).wait(30 * MINUTE).outcome == ("finished", "unanswered", 1, False)


@pytest.mark.rule("fair.no-show")
def test_an_absent_side_cannot_take_up_a_wish_to_cancel_from_before_the_claim():
    desk = duel().propose(B, "cancel").wait(5 * MINUTE).act(B, CLAIM).propose(A, "cancel")
    assert desk.wait(5 * MINUTE).outcome == ("finished", "no-show", 1, True)


@pytest.mark.rule("duel.always-casual")
def test_a_duel_is_one_game_with_a_winner():
    desk = duel().playing()
    assert [desk.refused(A, SendScore(score)).status for score in ((0, 0), (1, 1), (2, 0), (1,), (1, -1))] == [422] * 5
    assert "one game" in desk.refused(A, EnterGame(1, 0)).detail


@pytest.mark.rule("duel.scheduled")
def test_check_in_runs_from_ten_minutes_before_to_ten_minutes_after():
    desk = duel(start_ms=START).wait_until(START - 10 * MINUTE - 1)
    early = desk.refused(A, DoStep("check-in"))
    assert (early.rule, early.until_ms) == ("duel.scheduled", START - 10 * MINUTE)
    assert desk.wait(1).notices == {A: "room-check-in", B: "room-check-in"}
    assert desk.step(A).room.seated == {A}
    assert desk.wait_until(START + 10 * MINUTE - 1).step(B).room.stage == "host"


@pytest.mark.rule("duel.scheduled", "fair.no-show")
@pytest.mark.parametrize(
    ("came", "outcome"),
    [
        ((A,), ("finished", "no-show", 0, True)),
        ((B,), ("finished", "no-show", 1, True)),
        ((), ("void", "no-show", None, False)),
    ],
)
def test_whoever_does_not_check_in_forfeits(came, outcome):
    desk = duel(start_ms=START).wait_until(START).step(*came)
    assert desk.wait(10 * MINUTE - 1).outcome is None
    assert desk.wait(1).outcome == outcome


@pytest.mark.rule("duel.pause", "fair.no-show")
def test_only_the_loser_of_a_casual_forfeit_has_a_no_show_and_a_ruling_takes_it_back():
    assert duel().wait(5 * MINUTE).act(B, CLAIM).wait(DAY).rule(None).forfeits == [(1, A), (2, "")]
    assert duel(start_ms=START).wait_until(START).step(A).wait(DAY).forfeits == [(1, B)]
    assert duel(start_ms=START).wait(2 * DAY).forfeits == []
    assert duel().playing().report(A, 1, 0).wait(DAY).forfeits == []
    assert series(party=solo).playing().rule(0, forfeit=True).forfeits == []


@pytest.mark.rule("duel.rematch")
def test_the_rematch_is_offered_for_fifteen_minutes_from_the_result():
    desk = duel().playing().report(A, 1, 0).wait(MINUTE)
    assert rematch_until_play_ms(desk.room) is None
    assert rematch_until_play_ms(desk.accept(B, 1, 0).room) == desk.now_ms + 15 * MINUTE


@pytest.mark.rule("league.outage")
def test_an_outage_extends_a_rooms_deadlines():
    desk = duel().playing().report(A, 1, 0).wait(20 * MINUTE).outage(HOUR)
    assert desk.wait(10 * MINUTE - 1).outcome is None
    assert desk.wait(1).outcome[1] == "unanswered"


@pytest.mark.rule("league.outage")
def test_an_agreed_time_does_not_move_unless_it_was_missed_in_an_outage():
    earlier = duel(start_ms=START).outage(HOUR).wait_until(START)
    assert earlier.due_ms == START + 10 * MINUTE
    missed = duel(start_ms=START).wait_until(START - HOUR).outage(3 * HOUR).run(Tick())
    assert (missed.room.stage, missed.due_ms) == ("check-in", missed.now_ms + 20 * MINUTE)


def test_only_the_two_players_act_and_repeating_an_action_changes_nothing():
    desk = duel()
    assert desk.refused("outsider", DoStep("host")).status == 403
    actions = [(A, DoStep("host")), (B, DoStep("join")), (A, SendScore((1, 0))), (B, Object("", "No.", False))]
    for player, action in (*actions, (B, AcceptScore((1, 0)))):
        once = desk.act(player, action).room
        assert desk.wait(1_000).act(player, action).room == once
