import pytest

from league_gameplay.rooms.machine.commands import (
    ClaimNoShow,
    DoStep,
    DropProposal,
    EnterGame,
    Muster,
    Object,
    PickRoster,
    Propose,
    RemoveGame,
    RestartGame,
    SendScore,
    Settle,
)
from league_gameplay.rooms.machine.room import WhyCasual, Wish
from league_gameplay.rooms.messages import record_of, room_message
from league_gameplay.rooms.settings import RoomSettings
from league_runtime.caller import NOBODY
from tests.gameplay.rooms.desk import DAY, HOUR, MINUTE, START, A, B, duel, series

UNTRUSTED = WhyCasual("trust.gate", "a3 is not Trusted.")


def shown(desk):
    message = room_message(desk.room, NOBODY, desk.at, RoomSettings())
    return list(message.score), message.provisional


@pytest.mark.rule("series.roster")
def test_the_captain_picks_a_full_roster_from_the_lineup():
    desk = series()
    assert desk.act(A, PickRoster(("a2", "a3"))).room.parties[0].roster == ("a2", "a3")
    assert desk.refused("a2", PickRoster(("a", "a2"))).status == 403
    for wrong in (("a",), ("a", "a"), ("a", "a2", "a3"), ("a", "b3")):
        assert desk.refused(A, PickRoster(wrong)).rule == "series.roster"
    assert record_of(desk.playing().report(A, 3, 0).accept(B, 3, 0).room).players == ["a2", "a3", "b", "b2"]


@pytest.mark.rule("series.roster")
def test_a_player_who_has_left_the_lineup_is_replaced_or_holds_up_the_check_in():
    desk = series().wait_until(START).run(Muster(0, ("a", "a3"), ("a",)))
    assert desk.room.parties[0].roster == ("a", "a3")
    assert desk.run(Muster(0, ("a",), ("a",))).refused(A, DoStep("check-in")).rule == "series.roster"
    assert desk.run(Muster(0, ("a", "a4"), ("a4",))).refused(A, DoStep("check-in")).status == 403
    assert desk.step("a4").room.seated == {"a", "a4"}


@pytest.mark.rule("series.room")
def test_captains_check_in_and_the_challenger_has_five_minutes_to_host():
    desk = series().wait_until(START - 10 * MINUTE - 1)
    assert desk.refused(A, DoStep("check-in")).rule == "series.room"
    assert desk.wait(1).refused("a2", DoStep("check-in")).status == 403
    assert desk.step(B, A).room.awaited == (0,)
    assert desk.wait(5 * MINUTE - 1).refused(B, ClaimNoShow()).until_ms == desk.now_ms + 1
    assert desk.wait(1).act(B, ClaimNoShow()).step(A).room.stage == "play"


@pytest.mark.rule("series.room")
def test_a_series_moves_only_by_agreement_and_check_in_begins_again():
    desk, later = series().wait_until(START).step(A), START + DAY
    for wrong in (START - 1, START + 14 * DAY + 1, None):
        assert desk.refused(A, Propose(Wish("move", wrong))).status == 422
    assert desk.propose(A, "move", later).propose(A, "move", later).room.start_ms == START
    assert desk.act(B, DropProposal()).propose(B, "move", later).propose(A, "move", later + 1).room.start_ms == START
    desk.propose(B, "move", later + 1)
    assert (desk.room.start_ms, desk.room.stage, desk.room.seated) == (later + 1, "scheduled", set())
    assert desk.notices["b2"] == "room-moved"
    assert "until it has begun" in desk.playing().refused(A, Propose(Wish("move", later + DAY))).detail


@pytest.mark.rule("series.room")
def test_a_series_is_cancelled_only_by_agreement_and_before_its_first_game():
    assert series().propose(A, "cancel").outcome is None
    assert series().playing().propose(A, "cancel").propose(B, "cancel").outcome == ("aborted", "cancelled", None, False)
    begun = series().playing().propose(A, "cancel").games(0)
    assert (begun.room.proposal, begun.refused(B, Propose(Wish("cancel"))).rule) == (None, "series.room")


@pytest.mark.rule("series.room")
def test_players_are_swapped_between_games_and_all_who_played_share_the_result():
    desk = series(best_of=3).playing().games(0).act(A, PickRoster(("a", "a3")))
    assert desk.room.seated == {"a", "a3", "b", "b2"}
    # b3 sits down, but no game of theirs is played.
    desk.games(1).act(B, PickRoster(("b", "b3"))).act(B, PickRoster(("b", "b2"))).games(0)
    assert desk.refused(B, PickRoster(("b", "b3"))).rule == "series.room"
    assert record_of(desk.report(A, 2, 1).accept(B, 2, 1).room).players == ["a", "a2", "a3", "b", "b2"]


@pytest.mark.rule("series.room")
def test_a_side_brings_on_three_substitutes_at_most():
    desk = series().playing().run(Muster(0, ("a", "a2", "a3", "a4", "a5", "a6"), ("a",)))
    desk.games(0).act(A, PickRoster(("a3", "a4"))).games(1)
    assert "3 substitutes" in desk.refused(A, PickRoster(("a5", "a6"))).detail
    assert desk.act(A, PickRoster(("a5", "a"))).room.parties[0].roster == ("a5", "a")


@pytest.mark.rule("series.room", "season.kind-fixed")
def test_once_a_series_is_rated_only_those_who_may_play_rated_are_swapped_in():
    assert series(kind="rated").act(A, PickRoster(("a", "a3"), UNTRUSTED)).room.parties[0].roster == ("a", "a3")
    assert series(kind="rated").playing().refused(A, PickRoster(("a", "a3"), UNTRUSTED)).rule == "trust.gate"


@pytest.mark.rule("series.roster", "trust.gate")
def test_a_late_side_gets_no_unvetted_player_into_a_rated_series_by_changing_its_lineup():
    desk = series(kind="rated").wait_until(START + 20 * MINUTE).step(B).act(B, ClaimNoShow()).run(Settle(None))
    assert desk.run(Muster(0, ("a", "a3"), ("a",))).refused(A, DoStep("check-in")).rule == "series.roster"
    assert desk.refused(A, PickRoster(("a", "a3"), UNTRUSTED)).rule == "trust.gate"
    assert desk.act(A, PickRoster(("a", "a3"))).step(A).room.stage == "host"


@pytest.mark.rule("season.kind-fixed")
def test_nothing_happens_and_no_time_is_charged_until_rating_has_answered():
    desk = series(kind="rated").wait_until(START).step(A, B).wait(30 * HOUR)
    assert (desk.refused(A, DoStep("host")).status, desk.room.stage) == (503, "host")
    desk.run(Settle(UNTRUSTED)).run(Settle(None))
    assert (desk.room.kind, desk.room.why_casual) == ("casual", UNTRUSTED)
    assert desk.refused(B, ClaimNoShow()).until_ms == desk.now_ms + 5 * MINUTE


@pytest.mark.rule("series.room")
@pytest.mark.parametrize("came", [(), (A,), (A, B), (A, B, A)])
def test_with_no_final_score_a_day_after_the_start_it_goes_to_the_admins(came):
    desk = series().wait_until(START + MINUTE).step(*came)
    assert desk.wait_until(START + DAY - 1).room.dispute is None
    assert (desk.wait(1).room.stage, desk.room.dispute.cause, desk.room.seated) == ("admins", "unreported", set())


@pytest.mark.rule("series.majority")
@pytest.mark.parametrize(("best_of", "winners"), [(3, (0, 0)), (3, (0, 1, 1)), (5, (1, 1, 1)), (5, (0, 1, 0, 1, 0))])
def test_a_series_is_over_at_more_than_half_of_its_games(best_of, winners):
    desk = series(best_of).playing().games(*winners)
    assert desk.refused(B, EnterGame(len(winners) + 1, 0)).rule == "series.majority"


@pytest.mark.rule("series.majority")
def test_only_a_majority_is_a_final_score():
    desk = series(best_of=5).playing()
    for score in ((3, 3), (2, 2), (2, 1), (4, 1), (3, -1), (0, 0)):
        refusal = desk.refused(A, SendScore(score))
        assert (refusal.status, refusal.rule) == (422, "series.majority")
    assert "best of 5" in refusal.detail
    assert desk.games(0, 0, 1, 1).refused(A, EnterGame(3, 0)).rule == "series.majority"
    assert series(best_of=1, game="fc26").playing().report(A, 0, 1).accept(B, 0, 1).outcome[2] == 1


@pytest.mark.rule("series.no-show", "fair.no-show")
def test_twenty_minutes_after_the_start_the_side_that_came_can_claim():
    desk = series().wait_until(START + 20 * MINUTE - 1)
    assert "Do your step first" in desk.refused(B, ClaimNoShow()).detail
    assert desk.step(B).refused(B, ClaimNoShow()).rule == "series.no-show"
    assert desk.wait(1).act(B, ClaimNoShow()).wait(5 * MINUTE - 1).outcome is None
    assert desk.wait(1).outcome == ("finished", "no-show", 1, True)


@pytest.mark.rule("series.no-show")
def test_a_late_side_can_still_check_in_or_contest():
    def claimed():
        return series().wait_until(START + HOUR).step(B).act(B, ClaimNoShow()).wait(5 * MINUTE - 1)

    assert claimed().step(A).wait(MINUTE).room.stage == "host"
    assert claimed().dispute(A, evidence=False).room.dispute.cause == "contest"


@pytest.mark.rule("series.provisional")
def test_games_are_entered_one_by_one_and_are_provisional_until_both_agree():
    desk = series(best_of=3).playing()
    assert desk.refused(A, EnterGame(2, 0)).rule == "series.provisional"
    assert shown(desk.act(A, EnterGame(1, 0)).act(B, EnterGame(1, 0))) == ([1, 0], True)
    assert shown(desk.games(0).act(B, EnterGame(2, 1))) == ([1, 1], True)
    assert desk.refused(A, RemoveGame(1)).rule == "series.provisional"
    assert shown(desk.act(A, RemoveGame(2)).games(0)) == ([2, 0], True)
    assert (shown(desk.report(A, 2, 0)), desk.outcome) == (([2, 0], True), None)
    assert shown(desk.accept(B, 2, 0)) == ([2, 0], False)


@pytest.mark.rule("series.final")
@pytest.mark.parametrize(("one", "other"), [(A, B), (B, A)])
def test_either_captain_sends_the_score_and_the_other_agrees_or_objects_with_evidence(one, other):
    def reported():
        return series().playing().report(one, 3, 1)

    assert reported().accept(other, 3, 1).outcome == ("finished", "agreement", 0, False)
    assert reported().report(other, 3, 1).outcome == ("finished", "agreement", 0, False)
    assert "Agree to that, or object" in reported().refused(other, SendScore((1, 3))).detail
    assert reported().refused(other, Object("score", "We won.", has_evidence=False)).rule == "series.final"
    assert reported().dispute(other).room.dispute.cause == "objection"


@pytest.mark.rule("series.unanswered")
def test_a_score_unanswered_for_two_hours_goes_to_the_admins():
    desk = series().playing().wait(23 * HOUR).report(A, 3, 0)
    assert desk.wait(2 * HOUR - 1).room.stage == "answer"
    assert (desk.wait(1).room.dispute.cause, desk.wait(30 * DAY).outcome) == ("unanswered", None)
    assert desk.accept(B, 3, 0).outcome == ("finished", "agreement", 0, False)


@pytest.mark.rule("series.problem")
@pytest.mark.parametrize(("one", "other"), [(A, B), (B, A)])
def test_until_the_admins_decide_a_corrected_score_settles_it_if_accepted(one, other):
    def corrected():
        return series().playing().report(A, 3, 0).dispute(B).report(one, 2, 3).wait(30 * DAY)

    assert (corrected().room.stage, corrected().notices[other]) == ("admins", "room-report")
    settled = corrected().accept(other, 2, 3)
    assert (settled.outcome, settled.room.dispute) == (("finished", "agreement", 1, False), None)
    assert "admin has ruled" in corrected().rule(0).refused(other, SendScore((2, 3))).detail


@pytest.mark.rule("aoe2.restart")
def test_an_early_disconnect_allows_one_restart_a_game_and_any_other_takes_both():
    desk = series(best_of=3, game="aoe2").playing()

    def restarts():
        return [(each.game_number, each.agreed) for each in desk.room.restarts]

    desk.act(A, RestartGame(1, 1, early=True)).act(B, RestartGame(1, 1, early=True))
    assert restarts() == [(1, False)]
    desk.act(A, RestartGame(1, 2, early=True)).act(A, RestartGame(1, 2, early=True))
    assert (restarts(), desk.room.proposal.wish.kind) == ([(1, False)], "restart")
    desk.act(B, RestartGame(1, 2, early=False)).games(0).act(A, RestartGame(2, 1, early=False))
    assert restarts() == [(1, False), (1, True)]
    # Refused, so the game is lost.
    desk.act(B, DropProposal()).games(1).act(B, RestartGame(3, 1, early=True))
    assert restarts() == [(1, False), (1, True), (3, False)]
    assert desk.refused(A, RestartGame(2, 1, early=True)).rule == "aoe2.restart"
    assert duel("aoe2").playing().act(A, RestartGame(1, 1, early=True)).room.restarts
    assert duel("fc26").playing().refused(A, RestartGame(1, 1, early=True)).rule == "aoe2.restart"


def test_a_side_cannot_fill_the_log_but_can_always_end_the_match():
    desk = series().playing()
    for winner in (0, 1) * 49:
        desk.act(A, EnterGame(1, winner))
    assert desk.refused(A, EnterGame(1, 0)).status == 429
    assert desk.report(A, 3, 1).accept(B, 3, 1).outcome[0] == "finished"
